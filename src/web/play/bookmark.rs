//! The run in progress, kept in local storage so that it outlives the page.

use wasm_bindgen::JsValue;

use crate::cldc::{FRAMES_PER_SECOND, Frames};
use crate::formats::{read_replay, write_replay};
use crate::game::{App, SceneKind, Screen};
use crate::web::storage::storage;

/// A campaign begun from the menu has a key of its own, so that no link or practice can cost it.
const CAMPAIGN_KEY: &str = "kunlun.run";
const PRACTICE_KEY: &str = "kunlun.run.practice";
/// A value is one of these marks, and then a replay file with a character for each byte.
const AT_FULL_SPEED: char = '=';
const SLOWED: char = '~';
/// The most that a crash can lose. A page that closes in good order loses nothing.
const INTERVAL: Frames = 10 * FRAMES_PER_SECOND;

pub(super) struct Bookmark {
    key: &'static str,
    /// The length of the run that this page last stored, for as long as that run goes on.
    kept: Option<Frames>,
}

impl Bookmark {
    /// For a page whose address names a scene, or else for whichever run is waiting.
    pub fn new(is_link: bool) -> Self {
        let is_practice = is_link || stored(CAMPAIGN_KEY).is_none();
        Self {
            key: if is_practice {
                PRACTICE_KEY
            } else {
                CAMPAIGN_KEY
            },
            kept: is_link.then_some(Frames::MAX),
        }
    }

    /// Takes up the stored run, and says whether there was one.
    pub fn resume(&mut self, app: &mut App, notices: &mut Vec<String>) -> bool {
        let Some(text) = stored(self.key) else {
            return false;
        };
        let file: Vec<_> = text.chars().skip(1).map(|it| it as u8).collect();
        self.kept = Some(Frames::MAX);
        match read_replay(&file) {
            Ok(replay) => app.resume(&replay, text.starts_with(SLOWED)),
            Err(error) => notices.push(format!("Your last run was {error}.")),
        }
        app.run().is_some()
    }

    /// Follows each frame.
    pub fn follow(&mut self, app: &App) -> Result<(), JsValue> {
        let patience = if app.screen() == Screen::Fight {
            INTERVAL
        } else {
            1
        };
        let frames = app.unfinished().map(|(replay, _)| replay.frames());
        match frames.zip(self.kept) {
            Some((now, kept)) if now.checked_sub(kept).is_some_and(|it| it < patience) => Ok(()),
            _ => self.keep(app),
        }
    }

    /// Stores the run as it is now. With none, removes only what this page stored.
    pub fn keep(&mut self, app: &App) -> Result<(), JsValue> {
        let Some((replay, is_slowed)) = app.unfinished() else {
            return self
                .kept
                .take()
                .map_or(Ok(()), |_| storage()?.remove_item(self.key));
        };
        if self.kept.replace(replay.frames()).is_none() {
            let is_campaign = replay.setup().scene().kind() == SceneKind::Campaign;
            self.key = if is_campaign {
                CAMPAIGN_KEY
            } else {
                PRACTICE_KEY
            };
        }
        let mut text = String::from(if is_slowed { SLOWED } else { AT_FULL_SPEED });
        text.extend(write_replay(replay).into_iter().map(char::from));
        storage()?.set_item(self.key, &text)
    }
}

fn stored(key: &str) -> Option<String> {
    storage().ok()?.get_item(key).ok()?
}
