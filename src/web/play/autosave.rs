//! The run in progress, kept in local storage so that it outlives the page.
//!
//! Every tab shares two slots. A page writes only a run that it has moved on, and a campaign that
//! it is not playing is never written over: that one waits, and the title offers it.

use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::cldc::{FRAMES_PER_SECOND, Frames};
use crate::formats::{ReplayError, read_replay, write_replay};
use crate::game::{App, Replay, Screen};
use crate::web::dom::window;
use crate::web::storage::{set_aside, storage, stored};

const CAMPAIGN_SLOT: &str = "kunlun.run";
/// For practice, and for a link's campaign while another is waiting. The last to write has it.
const PRACTICE_SLOT: &str = "kunlun.run.practice";
/// In the tab's own storage: which slot a reload is to go back to.
const LAST_SLOT: &str = "kunlun.run.slot";
/// A value is one of these marks, and then a replay file with a character for each byte.
const AT_FULL_SPEED: char = '=';
const SLOWED: char = '~';
/// The most that a crash can lose. A page that closes in good order loses nothing.
const INTERVAL: Frames = 10 * FRAMES_PER_SECOND;

const MOVED_ON: &str = "This campaign has gone on in another tab. Resume takes it up from there.";
const NO_SLOT: &str = "Another campaign is waiting, so this one is kept only until the next \
    practice or link.";

#[derive(Default)]
pub(super) struct Autosave {
    /// This page's run, as it was last read or written.
    own: Option<Entry>,
    /// The campaign that the app has been told is waiting.
    waiting: Option<Entry>,
}

struct Entry {
    slot: &'static str,
    text: String,
    /// Another seed is another run.
    seed: u64,
    frames: Frames,
    /// Until this page has written it, other tabs may be showing it too.
    is_claimed: bool,
}

impl Autosave {
    /// Takes up the run that this tab was playing, and says whether there was one.
    pub fn resume_last(&mut self, app: &mut App, notices: &mut Vec<String>) -> bool {
        let last = tab_storage().and_then(|it| it.get_item(LAST_SLOT).ok()?);
        let mut slots = [CAMPAIGN_SLOT, PRACTICE_SLOT].into_iter();
        let slot = slots.find(|&slot| last.as_deref() == Some(slot));
        slot.is_some_and(|slot| self.resume(slot, app, notices))
    }

    /// Takes up the stored campaign or else the stored practice, if there is either.
    pub fn resume_any(&mut self, app: &mut App, notices: &mut Vec<String>) {
        _ = self.resume(CAMPAIGN_SLOT, app, notices) || self.resume(PRACTICE_SLOT, app, notices);
    }

    /// Follows each frame.
    pub fn follow(&mut self, app: &mut App, notices: &mut Vec<String>) -> Result<(), JsValue> {
        let is_claimed = self.own.as_ref().is_some_and(|it| it.is_claimed);
        let can_wait = is_claimed && app.screen() == Screen::Fight;
        self.keep_after(if can_wait { INTERVAL } else { 1 }, app, notices)
    }

    /// Stores the run as it is now.
    pub fn keep(&mut self, app: &mut App, notices: &mut Vec<String>) -> Result<(), JsValue> {
        self.keep_after(1, app, notices)
    }

    /// Takes in what other tabs have done to the campaign.
    pub fn fetch(&mut self, app: &mut App, notices: &mut Vec<String>) {
        self.notice_resumption(app);
        let text = stored(CAMPAIGN_SLOT);
        let own = self.own.as_ref().filter(|it| it.slot == CAMPAIGN_SLOT);
        let others = text.filter(|text| own.is_none_or(|own| own.text != *text));
        let has_moved_on = own.is_some() && others.is_some();
        if others.as_ref() != self.waiting.as_ref().map(|it| &it.text) {
            let read = others.and_then(|text| Entry::read(CAMPAIGN_SLOT, text).ok());
            app.set_waiting(read.as_ref().map(|(it, run)| (run.clone(), it.is_slowed())));
            self.waiting = read.map(|(entry, _)| entry);
        }
        if has_moved_on {
            self.own = None;
            if app.unfinished().is_some() {
                app.hand_over();
                notices.push(MOVED_ON.into());
            }
        }
    }

    /// A run that cannot be read is set aside, since another version may be able to.
    fn resume(&mut self, slot: &'static str, app: &mut App, notices: &mut Vec<String>) -> bool {
        match stored(slot).map(|text| Entry::read(slot, text)) {
            Some(Ok((entry, replay))) => {
                app.resume(&replay, entry.is_slowed());
                self.adopt(entry);
            }
            Some(Err(error)) => {
                _ = set_aside(slot);
                notices.push(format!("Your last run was {error}."));
            }
            None => {}
        }
        app.has_run()
    }

    /// The waiting campaign becomes this page's own once the app has taken it.
    fn notice_resumption(&mut self, app: &App) {
        if let Some(entry) = self.waiting.take_if(|_| !app.has_waiting()) {
            self.adopt(entry);
        }
    }

    fn adopt(&mut self, entry: Entry) {
        if let Some(storage) = tab_storage() {
            _ = storage.set_item(LAST_SLOT, entry.slot);
        }
        self.own = Some(entry);
    }

    /// Stores the run if it is another, or has gone on by `frames`. With none, empties its slot.
    fn keep_after(
        &mut self,
        frames: Frames,
        app: &mut App,
        notices: &mut Vec<String>,
    ) -> Result<(), JsValue> {
        self.notice_resumption(app);
        let is_stored = match (app.unfinished(), &self.own) {
            (Some((run, _)), Some(own)) if run.setup().seed == own.seed => {
                (own.frames..own.frames + frames).contains(&run.frames())
            }
            (run, own) => run.is_none() && own.is_none(),
        };
        if is_stored {
            return Ok(());
        }
        // A tab that was frozen has heard of no change.
        self.fetch(app, notices);
        let before = self.own.take();
        let run = app.unfinished();
        let written = run.map(|(run, is_slowed)| self.write(run, is_slowed, &before, notices));
        written.transpose()?;
        // Its slot may hold another tab's practice by now, or the run that was just written.
        let is_left = |it: &Entry| {
            self.own.as_ref().is_none_or(|own| own.slot != it.slot)
                && stored(it.slot).as_ref() == Some(&it.text)
        };
        if let Some(left) = before.filter(is_left) {
            storage()?.remove_item(left.slot)?;
        }
        if let Some(storage) = tab_storage().filter(|_| self.own.is_none()) {
            storage.remove_item(LAST_SLOT)?;
        }
        Ok(())
    }

    fn write(
        &mut self,
        run: &Replay,
        is_slowed: bool,
        before: &Option<Entry>,
        notices: &mut Vec<String>,
    ) -> Result<(), JsValue> {
        let had_campaign_slot = before.as_ref().is_some_and(|it| it.slot == CAMPAIGN_SLOT);
        let is_campaign = run.setup().is_campaign();
        let slot = match is_campaign && (had_campaign_slot || stored(CAMPAIGN_SLOT).is_none()) {
            true => CAMPAIGN_SLOT,
            false => PRACTICE_SLOT,
        };
        if is_campaign && slot == PRACTICE_SLOT && before.is_none() {
            notices.push(NO_SLOT.into());
        }
        let mut text = String::from(if is_slowed { SLOWED } else { AT_FULL_SPEED });
        text.extend(write_replay(run).into_iter().map(char::from));
        let written = storage().and_then(|it| it.set_item(slot, &text));
        self.adopt(Entry {
            slot,
            // If that failed, what is still there must not be taken for another tab's work.
            text: match (&written, before) {
                (Err(_), Some(before)) => before.text.clone(),
                _ => text,
            },
            seed: run.setup().seed,
            frames: run.frames(),
            is_claimed: true,
        });
        written
    }
}

impl Entry {
    fn read(slot: &'static str, text: String) -> Result<(Self, Replay), ReplayError> {
        let file: Vec<_> = text.chars().skip(1).map(|it| it as u8).collect();
        let replay = read_replay(&file)?;
        let entry = Self {
            slot,
            text,
            seed: replay.setup().seed,
            frames: replay.frames(),
            is_claimed: false,
        };
        Ok((entry, replay))
    }

    fn is_slowed(&self) -> bool {
        self.text.starts_with(SLOWED)
    }
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}
