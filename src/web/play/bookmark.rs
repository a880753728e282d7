//! The run in progress, kept in local storage so that it outlives the page.

use wasm_bindgen::JsValue;

use crate::cldc::{FRAMES_PER_SECOND, Frames};
use crate::formats::{read_replay, write_replay};
use crate::game::{App, Screen};
use crate::web::storage::storage;

/// A scene opened by a link has a key of its own, so that trying one cannot cost a campaign.
const KEY: &str = "kunlun.run";
const LINK_KEY: &str = "kunlun.run.link";
/// A value is one of these marks, and then a replay file with a character for each byte.
const AT_FULL_SPEED: char = '=';
const SLOWED: char = '~';
/// The most that a crash can lose. A page that closes in good order loses nothing.
const INTERVAL: Frames = 10 * FRAMES_PER_SECOND;

pub(super) struct Bookmark {
    key: &'static str,
    /// The length of the run that this page last stored.
    kept: Option<Frames>,
}

impl Bookmark {
    /// For a page whose address names a scene, or else for whichever run is waiting.
    pub fn new(is_link: bool) -> Self {
        let is_only_link = stored(KEY).is_none() && stored(LINK_KEY).is_some();
        Self {
            key: if is_link || is_only_link {
                LINK_KEY
            } else {
                KEY
            },
            kept: None,
        }
    }

    /// Takes up the stored run, and says whether there was one.
    pub fn resume(&mut self, app: &mut App, notices: &mut Vec<String>) -> bool {
        let Some(text) = stored(self.key) else {
            return false;
        };
        let file: Vec<_> = text.chars().skip(1).map(|it| it as u8).collect();
        self.kept = Some(0);
        match read_replay(&file) {
            Ok(replay) => app.resume(&replay, text.starts_with(SLOWED)),
            Err(error) => notices.push(format!("Your last run was {error}.")),
        }
        app.run().is_some()
    }

    /// Follows each frame.
    pub fn follow(&mut self, app: &App) -> Result<(), JsValue> {
        match (app.unfinished(), self.kept) {
            (Some((replay, _)), Some(kept))
                if app.screen() == Screen::Fight
                    && (kept..kept + INTERVAL).contains(&replay.frames()) =>
            {
                Ok(())
            }
            _ => self.keep(app),
        }
    }

    /// Stores the run as it is now. With none, removes only what this page stored.
    pub fn keep(&mut self, app: &App) -> Result<(), JsValue> {
        let run = app.unfinished();
        let frames = run.map(|(replay, _)| replay.frames());
        if std::mem::replace(&mut self.kept, frames) == frames {
            return Ok(());
        }
        let Some((replay, is_slowed)) = run else {
            return storage()?.remove_item(self.key);
        };
        let mut text = String::from(if is_slowed { SLOWED } else { AT_FULL_SPEED });
        text.extend(write_replay(replay).into_iter().map(char::from));
        storage()?.set_item(self.key, &text)
    }
}

fn stored(key: &str) -> Option<String> {
    storage().ok()?.get_item(key).ok()?
}
