//! The run in progress, kept in local storage so that it outlives the page.
//!
//! Every tab shares three slots. A page writes only a run that it has moved on, and a campaign that
//! it is not playing is never written over: that one waits, and the title offers it.

use cldc::{FRAMES_PER_SECOND, Frames};
use formats::{Packing, ReplayError, read_replay, write_replay_packed};
use game::text;
use game::{App, Replay, Screen};
use handset::{RecordStore, StoreError};

use crate::web::notice::Notice;
use crate::web::storage::{Scoped, Storage};

const CAMPAIGN_SLOT: &str = "kunlun.run";
/// For a link's campaign while another is waiting. The last to write has it, as with practice.
const LINK_SLOT: &str = "kunlun.run.link";
const PRACTICE_SLOT: &str = "kunlun.run.practice";
/// In the order in which they are resumed.
const SLOTS: [&str; 3] = [CAMPAIGN_SLOT, LINK_SLOT, PRACTICE_SLOT];
/// A value is one of these marks, and then a replay file with a character for each byte.
const AT_FULL_SPEED: char = '=';
const SLOWED: char = '~';
/// The most that a crash can lose. A page that closes in good order loses nothing.
const INTERVAL: Frames = 10 * FRAMES_PER_SECOND;

pub(super) struct Autosave {
    /// This page's campaign has gone on in another tab, and it has had no run since.
    pub is_handed_over: bool,
    /// This page's run, as it was last read or written. The tab's own storage has a copy under the
    /// slot's name, for a reload to go back to.
    own: Option<Entry>,
    /// The campaign that the app has been told is waiting.
    waiting: Option<Entry>,
    shared: Scoped,
    tab: Scoped,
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
    /// Each game has slots of its own, whose names begin with `prefix`.
    pub fn new(prefix: &'static str) -> Self {
        Self {
            is_handed_over: false,
            own: None,
            waiting: None,
            shared: Storage::Shared.within(prefix),
            tab: Storage::Tab.within(prefix),
        }
    }

    /// Takes up the run that this tab was playing, and says whether there was one.
    pub fn resume_last(&mut self, app: &mut App, notices: &mut Vec<Notice>) -> bool {
        let last = SLOTS
            .into_iter()
            .find_map(|it| Some((it, self.tab.get(it)?)));
        let last = last.and_then(|(slot, text)| match slot {
            // Another tab may have played it on, or ended it.
            CAMPAIGN_SLOT => Some((slot, self.shared.get(slot)?)),
            _ => Some((slot, text)),
        });
        last.is_some_and(|(slot, text)| self.resume(slot, text, app, notices))
    }

    /// Takes up the first stored run, if there is any.
    pub fn resume_any(&mut self, app: &mut App, notices: &mut Vec<Notice>) {
        let shared = self.shared;
        let mut stored = SLOTS
            .into_iter()
            .filter_map(|it| Some((it, shared.get(it)?)));
        stored.any(|(slot, text)| self.resume(slot, text, app, notices));
    }

    /// Follows each frame.
    pub fn follow(&mut self, app: &mut App, notices: &mut Vec<Notice>) -> Result<(), StoreError> {
        let is_claimed = self.own.as_ref().is_some_and(|it| it.is_claimed);
        let can_wait = is_claimed && app.screen() == Screen::Fight;
        self.keep_after(if can_wait { INTERVAL } else { 1 }, app, notices)
    }

    /// Stores the run as it is now.
    pub fn keep(&mut self, app: &mut App, notices: &mut Vec<Notice>) -> Result<(), StoreError> {
        self.keep_after(1, app, notices)
    }

    /// Takes in what other tabs have done to the campaign.
    pub fn fetch(&mut self, app: &mut App) {
        self.notice_resumption(app);
        let own = self.own.as_mut().filter(|it| it.slot == CAMPAIGN_SLOT);
        let text = self.shared.get(CAMPAIGN_SLOT);
        let others = text.filter(|text| own.as_ref().is_none_or(|own| own.text != *text));
        if others.as_ref() == self.waiting.as_ref().map(|it| &it.text) {
            return;
        }
        let read = others.and_then(|text| Entry::read(CAMPAIGN_SLOT, text).ok());
        match (own, read) {
            // The first release stores whatever it has as it closes. It is written over again.
            (Some(own), Some((older, _)))
                if older.seed == own.seed && older.frames < own.frames =>
            {
                *own = older;
            }
            (own, read) => {
                let has_moved_on = own.is_some();
                app.set_waiting(read.as_ref().map(|(it, run)| (run.clone(), it.is_slowed())));
                self.waiting = read.map(|(entry, _)| entry);
                if has_moved_on {
                    self.hand_over(app);
                }
            }
        }
    }

    fn hand_over(&mut self, app: &mut App) {
        self.own = None;
        self.is_handed_over = app.unfinished().is_some();
        if self.is_handed_over {
            app.hand_over();
        }
    }

    /// A run that cannot be read is set aside, since another version may be able to.
    fn resume(
        &mut self,
        slot: &'static str,
        text: String,
        app: &mut App,
        notices: &mut Vec<Notice>,
    ) -> bool {
        match Entry::read(slot, text) {
            Ok((entry, replay)) => {
                app.resume(&replay, entry.is_slowed());
                self.set_own(Some(entry));
            }
            Err(error) => {
                _ = self.shared.set_aside(slot);
                notices.push(Notice::new(text::RUN_UNREADABLE, &[&error]));
            }
        }
        app.has_run()
    }

    /// The waiting campaign becomes this page's own once the app has taken it.
    fn notice_resumption(&mut self, app: &App) {
        if let Some(entry) = self.waiting.take_if(|_| !app.has_waiting()) {
            self.set_own(Some(entry));
        }
    }

    fn set_own(&mut self, entry: Option<Entry>) {
        for slot in SLOTS {
            _ = match entry.as_ref().filter(|it| it.slot == slot) {
                Some(entry) => self.tab.set(slot, &entry.text),
                None => self.tab.remove(slot),
            };
        }
        self.is_handed_over &= entry.is_none();
        self.own = entry;
    }

    /// Stores the run if it is another, or has gone on by `frames`. With none, empties its slot.
    fn keep_after(
        &mut self,
        frames: Frames,
        app: &mut App,
        notices: &mut Vec<Notice>,
    ) -> Result<(), StoreError> {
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
        self.fetch(app);
        let before = self.own.take();
        let had_campaign_slot = before.as_ref().is_some_and(|it| it.slot == CAMPAIGN_SLOT);
        let may_have_campaign_slot = had_campaign_slot || self.shared.get(CAMPAIGN_SLOT).is_none();
        let run = app.unfinished();
        let mut entry =
            run.map(|(run, is_slowed)| Entry::of(run, is_slowed, may_have_campaign_slot));
        let slot = entry.as_ref().map(|it| it.slot);
        if slot == Some(LINK_SLOT) && before.is_none() {
            notices.push(Notice::new(text::NO_SLOT, &[]));
        }

        let mut result = entry
            .iter()
            .try_for_each(|it| self.shared.set(it.slot, &it.text));
        match (before, &mut entry) {
            // What is still there must not be taken for another tab's work.
            (Some(before), Some(entry)) if result.is_err() => entry.text = before.text,
            // Unless another tab has had the slot since.
            (Some(left), _) if slot != Some(left.slot) && left.is_in_its_slot(self.shared) => {
                result = self.shared.remove(left.slot);
            }
            _ => {}
        }
        self.set_own(entry);
        result
    }
}

impl Entry {
    fn of(run: &Replay, is_slowed: bool, may_have_campaign_slot: bool) -> Self {
        let mut text = String::from(if is_slowed { SLOWED } else { AT_FULL_SPEED });
        text.extend(
            write_replay_packed(run, Packing::Quick)
                .into_iter()
                .map(char::from),
        );
        Self {
            slot: match run.setup().is_campaign() {
                true if may_have_campaign_slot => CAMPAIGN_SLOT,
                true => LINK_SLOT,
                false => PRACTICE_SLOT,
            },
            text,
            seed: run.setup().seed,
            frames: run.frames(),
            is_claimed: true,
        }
    }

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

    fn is_in_its_slot(&self, storage: Scoped) -> bool {
        storage.get(self.slot).as_ref() == Some(&self.text)
    }
}
