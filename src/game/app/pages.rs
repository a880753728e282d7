//! What each screen says.

use alloc::string::String;

use cldc::Named;
use handset::lcd::{StackString, stack_format};

use super::lessons::LESSONS;
use super::screen::Item;
use super::{App, Screen};
use crate::campaign::Span;
use crate::save::{Options, Record};
use crate::view::{Page, Picture, Row, RowStyle};
use crate::{Difficulty, Setup, World};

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
                Screen::Difficulty => Some(Picture::Riders(self.save.options.rider)),
                Screen::Hits => self
                    .hits()
                    .get(self.cursor)
                    .map(|it| Picture::Hit(it.position)),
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
            Screen::Question if self.shown().is_some_and(|it| !it.is_campaign()) => "End this run?",
            Screen::Question => "End campaign?",
            Screen::Challenges => "Challenges",
            Screen::Hits => "Hits",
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
            Screen::StageResult if !self.hits().is_empty() => ["Next", "Hits"],
            Screen::StageResult | Screen::Ending => ["Next", ""],
            Screen::Hits => ["Practise", "Back"],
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
            (Screen::Scores, _) => return self.table_note(),
            (Screen::Hits, _) => "→ shows it again.",
            (Screen::GameOver | Screen::Cleared | Screen::ReplayEnd, _) => return self.verdict(),
            (_, Some(Item::Begin(difficulty))) => DIFFICULTY_NOTES[difficulty as usize],
            (_, Some(Item::Start(span))) => return self.scene_note(span),
            (_, Some(Item::Setting(setting))) => return self.setting(setting).2,
            _ => "",
        })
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
            Item::Open(Screen::Challenges) => "Challenges",
            Item::Open(Screen::Hits) => "Your hits",
            Item::Open(Screen::Scores) => "High scores",
            Item::Open(Screen::Options) => "Options",
            Item::Open(Screen::NameEntry) => "Sign your score",
            Item::Open(_) => "How to play",
            Item::Begin(difficulty) => {
                let progress = self.reached(self.save.stages_cleared[difficulty as usize]);
                return Row::pair(difficulty.label(), progress, RowStyle::Plain);
            }
            Item::Start(span @ Span::Stage(index)) => {
                let label = stack_format!("{} {}", index + 1, self.campaign.scene_at(span).name);
                return Row::pair(&label, self.mark(span).into(), RowStyle::Bright);
            }
            Item::Start(span) if span.is_climb() => self.campaign.scene_at(span).name,
            Item::Start(span) => {
                let label = stack_format!("· {}", self.campaign.scene_at(span).name);
                return Row::pair(&label, self.mark(span).into(), RowStyle::Plain);
            }
            Item::Hit(index) => return self.hit_row(index),
            Item::Jump(stage, _) => return Row::centred(&stack_format!("Go to stage {stage}")),
            Item::Share => "Share result",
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
                Some(Item::Hit(_)) => "Yes, practise",
                _ => "Yes, start again",
            },
        })
    }

    pub(super) fn reached(&self, stages_cleared: u32) -> StackString {
        match self.campaign.stages.len() as u32 {
            all if stages_cleared >= all => "All".into(),
            all => stack_format!("{stages_cleared}/{all}"),
        }
    }

    /// Its grade, or a star if it was cleared flawlessly before there were grades.
    fn mark(&self, span: Span) -> &'static str {
        let attack = self.campaign.scene_at(span).id;
        match self.record(span).grade {
            Some(grade) => grade.name(),
            None if self.save.is_flawless(self.save.options.difficulty, attack) => "*",
            None => "",
        }
    }

    fn record(&self, span: Span) -> Record {
        let Options {
            difficulty, rider, ..
        } = self.save.options;
        self.save
            .record(difficulty, rider, self.campaign.scene_at(span).id)
    }

    fn scene_note(&self, span: Span) -> StackString {
        let Record {
            best,
            attempts,
            grade,
        } = self.record(span);
        let tries = if attempts == 1 { "try" } else { "tries" };
        match span {
            Span::Daily => self.daily_note(),
            Span::BossRush => "Every boss, and no continues.".into(),
            _ if grade.is_some() => stack_format!("Best {best} · {attempts} {tries}"),
            _ if attempts > 0 => stack_format!("Not cleared · {attempts} {tries}"),
            Span::Stage(_) => "The whole stage.".into(),
            _ => "One attack.".into(),
        }
    }

    fn daily_note(&self) -> StackString {
        let today = self.today;
        let rider = Setup::daily_rider(today.0.into()).label();
        let scores = self.save.scores().filter(|it| it.date == Some(today));
        match scores.map(|it| it.points).max() {
            Some(best) => stack_format!("{today}, as {rider}. Your best: {best}"),
            None => stack_format!("{today}, as {rider}. The same for everyone."),
        }
    }
}
