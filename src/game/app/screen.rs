//! The screens, and what each offers.

use cldc::{Frames, named_enum};

use super::App;
use super::settings::{OPTIONS, PRACTICE_SETTINGS, Setting};
use crate::Difficulty;
use crate::art::LandscapeVariant;
use crate::campaign::Span;
use crate::world::Status;

named_enum! {
    /// What the handset is showing.
    pub enum Screen {
        Title = "title",
        Demo = "demo",
        Difficulty = "difficulty",
        /// How to play, on the way into the first game.
        Briefing = "briefing",
        Help = "help",
        Practice = "practice",
        Scores = "scores",
        Options = "options",
        Fight = "fight",
        Paused = "paused",
        /// Before anything that would end a campaign.
        Question = "question",
        StageResult = "stage_result",
        GameOver = "game_over",
        Ending = "ending",
        Cleared = "cleared",
        NameEntry = "name_entry",
        ReplayEnd = "replay_end",
        /// The daily run and the boss rush.
        Challenges = "challenges",
        /// Where each of a run's hits came.
        Hits = "hits",
        /// A word with a boss.
        Story = "story",
    }
}

/// A row that can be chosen or turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Open(Screen),
    Begin(Difficulty),
    /// Starts anything but the campaign.
    Start(Span),
    /// Practises where the run took this hit.
    Hit(usize),
    /// Winds a replay to the start of this stage.
    Jump(u32, Frames),
    Share,
    Setting(Setting),
    Resume,
    /// Takes up the campaign that is waiting.
    ResumeWaiting,
    Continue,
    Retry,
    Watch,
    Leave,
    /// Yes or no, to the question.
    Answer(bool),
}

impl Screen {
    /// Frames for which keys do nothing, so that someone still dodging does not skip the screen.
    pub(super) fn lockout(self) -> Frames {
        match self {
            Self::StageResult | Self::GameOver | Self::Ending | Self::Cleared | Self::Story => 12,
            _ => 0,
        }
    }

    /// The same for taps, so that the second half of even a slow double click answers no question.
    pub(super) fn tap_lockout(self) -> Frames {
        match self {
            Self::Question => 15,
            _ => self.lockout(),
        }
    }

    /// Whether the title's landscape is behind it even while there is a run.
    pub(super) fn has_landscape_behind(self) -> bool {
        self == Self::Ending
    }

    pub(super) fn variant(self) -> LandscapeVariant {
        match self {
            Self::Title => LandscapeVariant::Title,
            Self::Ending => LandscapeVariant::Dawn,
            _ => LandscapeVariant::Menu,
        }
    }

    fn items(self) -> &'static [Item] {
        use Item::*;

        use super::settings::Setting as Chosen;
        match self {
            Self::Title => &[
                ResumeWaiting,
                Open(Self::Difficulty),
                Open(Self::Practice),
                Open(Self::Challenges),
                Open(Self::Scores),
                Open(Self::NameEntry),
                Open(Self::Options),
                Open(Self::Help),
            ],
            Self::Difficulty => &[
                Setting(Chosen::Rider),
                Begin(Difficulty::Easy),
                Begin(Difficulty::Normal),
                Begin(Difficulty::Hard),
                Begin(Difficulty::Original),
            ],
            Self::Challenges => &[
                Start(Span::Daily),
                Start(Span::BossRush),
                Setting(Chosen::Difficulty),
                Setting(Chosen::Rider),
            ],
            Self::Practice => PRACTICE_SETTINGS,
            Self::Options => OPTIONS,
            Self::Paused => &[Resume, Retry, Open(Self::Options), Leave],
            Self::GameOver | Self::Cleared => &[
                Continue,
                Retry,
                Share,
                Open(Self::Hits),
                Open(Self::NameEntry),
                Watch,
                Leave,
            ],
            Self::Question => &[Answer(false), Answer(true)],
            Self::ReplayEnd => &[Retry, Leave],
            _ => &[],
        }
    }
}

impl App {
    pub(super) fn items(&self) -> impl Iterator<Item = Item> {
        let scenes = self.campaign.scenes().map(|it| Item::Start(it.span));
        let fixed = self.screen.items().iter().copied();
        let hits = (0..self.hits().len()).map(Item::Hit);
        let stages = self.shown().and_then(|it| it.viewer());
        let stages = stages.into_iter().flat_map(|it| &it.stages);
        let jumps = stages.map(|&(number, frame)| Item::Jump(number, frame));
        let has_jumps = matches!(self.screen, Screen::Paused | Screen::ReplayEnd)
            && self.shown().is_some_and(|it| it.is_climb());
        fixed
            .filter(|&item| self.offers(item))
            .chain(scenes.filter(|_| self.screen == Screen::Practice))
            .chain(hits.filter(|_| self.screen == Screen::Hits))
            .chain(jumps.filter(move |_| has_jumps))
    }

    /// The item under the cursor.
    pub(super) fn item(&self) -> Option<Item> {
        self.items().nth(self.cursor)
    }

    /// Or on the first row, if `item` is not on offer.
    pub(super) fn put_cursor_on(&mut self, item: Item) {
        let row = self.items().position(|it| it == item);
        self.cursor = row.unwrap_or(0);
    }

    fn offers(&self, item: Item) -> bool {
        match item {
            Item::Continue => self
                .run()
                .is_some_and(|it| it.world().status == Status::Fallen),
            Item::ResumeWaiting => self.waiting.is_some(),
            Item::Open(Screen::Challenges) => !self.has_own_stages,
            Item::Open(Screen::NameEntry) => self.has_score_to_sign(),
            Item::Open(Screen::Hits) => !self.hits().is_empty(),
            Item::Share => self.result_to_share().is_some(),
            _ => true,
        }
    }
}
