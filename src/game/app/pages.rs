//! What each screen says.

use alloc::string::String;

use cldc::{FRAMES_PER_SECOND, Named};
use handset::lcd::{StackString, stack_format};

use super::lessons::LESSONS;
use super::screen::Item;
use super::{App, Outcome, Screen};
use crate::campaign::Span;
use crate::view::{Page, Picture, Row, RowStyle};
use crate::{Difficulty, World};

const ENDING: &str = "The Queen Mother laughs, and picks you a peach three thousand years ripe. \
    Far below, the terraces catch the dawn.";

const DIFFICULTY_NOTES: [&str; 4] = [
    "Wide gaps and five lives.",
    "The climb as it is meant to be.",
    "Faster, thicker, little rest.",
    "Dense enough to sell a shield.",
];

impl App {
    /// Hands `read` the page that is on the screen.
    pub(super) fn with_page<T>(&self, read: impl FnOnce(&Page) -> T) -> T {
        let title = self.title();
        let note = self.note();
        let items = self.items().count();
        let rows = (0..).map_while(|index| self.row(index)).count();
        read(&Page {
            has_logotype: self.screen == Screen::Title,
            title: &title,
            picture: match self.screen {
                Screen::Briefing | Screen::Help => Some(LESSONS[self.cursor].picture),
                Screen::Scores if rows == 0 => Some(Picture::Climb),
                Screen::NameEntry => Some(Picture::Initials(
                    self.save.options.name,
                    self.chosen_letter(),
                )),
                _ => None,
            },
            rows,
            row: &|index| self.row(index).unwrap_or_else(|| Row::centred("")),
            cursor: (items > 0).then_some(self.cursor),
            note: &note,
            soft_keys: self.soft_keys(),
        })
    }

    /// The page in words, for a screen reader. Of a menu, only the chosen row.
    pub fn read_aloud(&self) -> String {
        self.with_page(|page| {
            let mut words = String::from(page.title);
            for index in (0..page.rows).filter(|&it| page.cursor.is_none_or(|at| at == it)) {
                let Row { label, value, .. } = (page.row)(index);
                words.extend(["\n", &label, " ", value.as_deref().unwrap_or_default()]);
            }
            words + "\n" + page.note
        })
    }

    fn title(&self) -> StackString {
        let world = self.shown().map(|it| it.world());
        StackString::from(match self.screen {
            Screen::Title | Screen::Demo | Screen::Fight => "",
            Screen::Difficulty => "Difficulty",
            Screen::Briefing | Screen::Help => LESSONS[self.cursor].title,
            Screen::Practice => "Practice",
            Screen::Scores => return stack_format!("← {} →", Difficulty::ALL[self.cursor].label()),
            Screen::Options => "Options",
            Screen::Paused => "Paused",
            Screen::Question => "End campaign?",
            Screen::StageResult => {
                return stack_format!("Stage {} clear", world.map_or(0, World::stage_number));
            }
            Screen::GameOver => "Game over",
            Screen::Ending => "The summit",
            Screen::Cleared => "Cleared",
            Screen::NameEntry => "Your name",
            Screen::ReplayEnd => "End of replay",
        })
    }

    fn soft_keys(&self) -> [&'static str; 2] {
        let is_on_setting = matches!(self.item(), Some(Item::Setting(_)));
        match self.screen {
            Screen::Title => ["Select", ""],
            Screen::Briefing => ["Start", "More"],
            Screen::Help if self.cursor + 1 == LESSONS.len() => ["Done", "Back"],
            Screen::Help | Screen::Scores => ["Next", "Back"],
            Screen::Paused => ["Select", "Resume"],
            Screen::StageResult | Screen::Ending => ["Next", ""],
            Screen::GameOver | Screen::Cleared => ["Retry", "Quit"],
            Screen::NameEntry => ["Done", "Later"],
            _ if is_on_setting => ["Change", "Back"],
            _ => ["Select", "Back"],
        }
    }

    fn note(&self) -> StackString {
        StackString::from(match (self.screen, self.item()) {
            (Screen::Briefing | Screen::Help, _) => {
                return (LESSONS[self.cursor].text)(&self.control_names);
            }
            (Screen::Ending, _) => ENDING,
            (Screen::Question, _) if self.has_run() => "Its score is kept, but it can't go on.",
            (Screen::Question, _) => "One is waiting. A new one ends it.",
            (Screen::NameEntry, _) => return self.scores_to_sign(),
            (Screen::Scores, _) if self.row(0).is_none() => "No one has set out yet.",
            (Screen::GameOver | Screen::Cleared | Screen::ReplayEnd, _) => return self.verdict(),
            (_, Some(Item::Begin(difficulty))) => DIFFICULTY_NOTES[difficulty as usize],
            (_, Some(Item::Practice(Span::Stage(_)))) => "The whole stage.",
            (_, Some(Item::Practice(span))) if self.is_flawless(span) => "Cleared without a slip.",
            (_, Some(Item::Practice(_))) => "One attack.",
            (_, Some(Item::Setting(setting))) => return self.setting(setting).2,
            _ => "",
        })
    }

    /// How the run went.
    fn verdict(&self) -> StackString {
        let Some(session) = self.shown() else {
            return "".into();
        };
        let tally = session.world().tally();
        let rank = self.score().and_then(|it| self.save.rank(&it));
        match (session.desync, self.frames_to_retry(), rank) {
            (Some(desync), ..) => stack_format!("Out of sync from frame {}.", desync.frame),
            (_, Some(frames), _) => {
                let seconds = frames.div_ceil(FRAMES_PER_SECOND).max(1);
                stack_format!("Hits {} · again in {seconds}", tally.hits)
            }
            _ if self.watched.is_some() => {
                let outcome = Outcome::of(session.world());
                stack_format!("{outcome}. Score {} · hits {}", tally.score, tally.hits)
            }
            (.., Some(rank)) => stack_format!("Score {} · rank {}", tally.score, rank + 1),
            _ => stack_format!("Score {} · hits {}", tally.score, tally.hits),
        }
    }

    fn row(&self, index: usize) -> Option<Row> {
        match self.screen {
            Screen::Scores => self.score_row(index),
            Screen::StageResult => self.result_row(index),
            _ => self.items().nth(index).map(|item| self.item_row(item)),
        }
    }

    fn item_row(&self, item: Item) -> Row {
        Row::centred(match item {
            Item::Open(Screen::Difficulty) => "Play",
            Item::Open(Screen::Practice) => "Practice",
            Item::Open(Screen::Scores) => "High scores",
            Item::Open(Screen::Options) => "Options",
            Item::Open(Screen::NameEntry) => "Sign your score",
            Item::Open(_) => "How to play",
            Item::Begin(difficulty) => {
                let progress = self.reached(self.save.stages_cleared[difficulty as usize]);
                return Row::pair(difficulty.label(), progress, RowStyle::Plain);
            }
            Item::Practice(span @ Span::Stage(index)) => {
                let label = stack_format!("{} {}", index + 1, self.campaign.scene_at(span).name);
                return Row::pair(&label, "".into(), RowStyle::Bright);
            }
            Item::Practice(span) => {
                let label = stack_format!("· {}", self.campaign.scene_at(span).name);
                let mark = if self.is_flawless(span) { "*" } else { "" };
                return Row::pair(&label, mark.into(), RowStyle::Plain);
            }
            Item::Setting(setting) => {
                let (label, value, _) = self.setting(setting);
                return Row::pair(label, value, RowStyle::Setting);
            }
            Item::Resume | Item::ResumeWaiting => "Resume",
            Item::Continue => {
                let left = self.shown().map_or(0, |it| it.world().continues_left());
                return Row::centred(&stack_format!("Continue ({left})"));
            }
            Item::Retry if self.watched.is_some() => "Watch again",
            Item::Retry => "Retry",
            Item::Watch => "Watch replay",
            Item::Leave => "Quit",
            Item::Answer(false) => "No, keep it",
            Item::Answer(true) => match self.question.map(|it| it.item) {
                Some(Item::Leave) => "Yes, quit",
                _ => "Yes, start again",
            },
        })
    }

    fn score_row(&self, index: usize) -> Option<Row> {
        let score = self.save.table(Difficulty::ALL[self.cursor]).nth(index)?;
        let label = stack_format!(
            "{} {} {}",
            index + 1,
            score.name,
            &*self.reached(score.stages_cleared)
        );
        let points = stack_format!("{}{}", if score.is_slowed { "~" } else { "" }, score.points);
        let is_own = score.name == self.save.options.name;
        Some(Row::pair(
            &label,
            points,
            if is_own {
                RowStyle::Bright
            } else {
                RowStyle::Plain
            },
        ))
    }

    fn result_row(&self, index: usize) -> Option<Row> {
        let session = self.shown()?;
        let now = session.world().tally();
        let before = session.before_stage;
        let figures = [
            ("Grazes", now.grazes - before.grazes),
            ("Flawless", now.flawless - before.flawless),
            ("Hits", now.hits - before.hits),
            ("Bonus", session.world().stage_bonus()),
            ("Score", now.score),
        ];
        let (label, figure) = figures.get(index)?;
        let style = if index + 1 == figures.len() {
            RowStyle::Bright
        } else {
            RowStyle::Plain
        };
        Some(Row::pair(label, stack_format!("{figure}"), style))
    }

    fn reached(&self, stages_cleared: u32) -> StackString {
        match self.campaign.stages.len() as u32 {
            all if stages_cleared >= all => "All".into(),
            all => stack_format!("{stages_cleared}/{all}"),
        }
    }

    fn is_flawless(&self, span: Span) -> bool {
        let attack = self.campaign.scene_at(span).id;
        self.save.is_flawless(self.save.options.difficulty, attack)
    }
}
