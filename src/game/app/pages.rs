//! What each screen says.

use alloc::string::String;

use cldc::Named;
use handset::lcd::{StackString, stack_format};

use super::lessons::LESSONS;
use super::screen::Item;
use super::{App, Screen};
use crate::campaign::Span;
use crate::save::{Options, Record};
use crate::text::{self, Phrase};
use crate::view::{Page, Picture, Row, RowStyle};
use crate::{Difficulty, Setup, World};

const DIFFICULTY_NOTES: [Phrase; 4] = [
    text::EASY_NOTE,
    text::NORMAL_NOTE,
    text::HARD_NOTE,
    text::ORIGINAL_NOTE,
];

impl App {
    /// Hands `read` the page that is on the screen.
    pub(super) fn with_page<T>(&self, read: impl FnOnce(&Page) -> T) -> T {
        if let Some(speech) = self.speech() {
            return read(&Page {
                speaker: Some(speech.speaker),
                title: speech.name,
                note: speech.words,
                soft_keys: self.soft_keys(),
                ..Page::BLANK
            });
        }
        let title = self.title();
        let note = self.note();
        let items = self.items().count();
        let rows = (0..).map_while(|index| self.row(index)).count();
        read(&Page {
            has_logotype: self.screen == Screen::Title,
            title: &title,
            picture: match self.screen {
                Screen::Briefing | Screen::Help => Some(LESSONS[self.cursor].1),
                Screen::Ending => Some(self.homecoming().0),
                Screen::StageResult | Screen::Cleared => self.grade_seal(),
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
            speaker: None,
            counted: (self.screen == Screen::StageResult).then(|| self.age()),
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
            if let Some(Picture::Grade(grade, _)) = page.picture {
                words.extend(["\n", &self.fill(text::GRADE, &[&grade.name()])]);
            }
            words + "\n" + page.note
        })
    }

    fn title(&self) -> StackString {
        let world = self.shown().map(|it| it.world());
        let phrase = match self.screen {
            Screen::Title if self.has_own_stages => return (*self.campaign.stages[0].name).into(),
            Screen::Title | Screen::Demo | Screen::Fight | Screen::Story => return "".into(),
            Screen::Difficulty => text::DIFFICULTY,
            Screen::Briefing | Screen::Help => LESSONS[self.cursor].0,
            Screen::Practice => text::PRACTICE,
            Screen::Scores => {
                return stack_format!(
                    "← {} →",
                    self.language.name(Difficulty::ALL[self.cursor].label())
                );
            }
            Screen::Options => text::OPTIONS,
            Screen::Paused => text::PAUSED,
            Screen::Question if self.shown().is_some_and(|it| !it.is_campaign()) => text::END_RUN,
            Screen::Question => text::END_CAMPAIGN,
            Screen::Challenges => text::CHALLENGES,
            Screen::Hits => text::HITS,
            Screen::StageResult => text::STAGE_CLEAR,
            Screen::GameOver => text::GAME_OVER,
            Screen::Ending => text::HOME,
            Screen::Cleared => text::CLEARED,
            Screen::NameEntry => text::YOUR_NAME,
            Screen::ReplayEnd => text::END_OF_REPLAY,
        };
        self.fill(phrase, &[&world.map_or(0, World::stage_number)])
    }

    fn soft_keys(&self) -> [&'static str; 2] {
        let is_on_setting = matches!(self.item(), Some(Item::Setting(_)));
        let (left, right) = match self.screen {
            Screen::Title => (text::SELECT, None),
            Screen::Briefing => (text::START, Some(text::MORE)),
            Screen::Help if self.cursor + 1 == LESSONS.len() => (text::DONE, Some(text::BACK)),
            Screen::Help | Screen::Scores => (text::NEXT, Some(text::BACK)),
            Screen::Paused => (text::SELECT, Some(text::RESUME)),
            Screen::StageResult => (text::NEXT, self.hits().first().and(Some(text::HITS))),
            Screen::Story | Screen::Ending => (text::NEXT, Some(text::SKIP)),
            Screen::Hits => (text::PRACTISE, Some(text::BACK)),
            Screen::GameOver | Screen::Cleared => (text::RETRY, Some(text::QUIT)),
            Screen::NameEntry => (text::DONE, Some(text::LATER)),
            _ if is_on_setting => (text::CHANGE, Some(text::BACK)),
            _ => (text::SELECT, Some(text::BACK)),
        };
        [self.say(left), right.map_or("", |it| self.say(it))]
    }

    fn note(&self) -> StackString {
        let phrase = match (self.screen, self.item()) {
            (Screen::Briefing | Screen::Help, _) => return self.lesson(),
            (Screen::Ending, _) => self.homecoming().1,
            (Screen::Question, _) if self.has_run() => text::SCORE_IS_KEPT,
            (Screen::Question, _) => text::ONE_IS_WAITING,
            (Screen::NameEntry, _) => return self.scores_to_sign(),
            (Screen::Scores, _) => return self.table_note(),
            (Screen::Hits, _) => text::HIT_NOTE,
            (Screen::GameOver | Screen::Cleared | Screen::ReplayEnd, _) => return self.verdict(),
            (_, Some(Item::Begin(difficulty))) => DIFFICULTY_NOTES[difficulty as usize],
            (_, Some(Item::Start(span))) => return self.scene_note(span),
            (_, Some(Item::Setting(setting))) => return self.setting(setting).2,
            _ => return "".into(),
        };
        self.say(phrase).into()
    }

    fn row(&self, index: usize) -> Option<Row> {
        match self.screen {
            Screen::Scores => self.score_row(index),
            Screen::StageResult => self.result_row(index),
            _ => self.items().nth(index).map(|item| self.item_row(item)),
        }
    }

    fn item_row(&self, item: Item) -> Row {
        let name = |span| self.language.name(self.campaign.scene_at(span).name);
        Row::centred(self.say(match item {
            Item::Open(Screen::Difficulty) => text::PLAY,
            Item::Open(Screen::Practice) => text::PRACTICE,
            Item::Open(Screen::Challenges) => text::CHALLENGES,
            Item::Open(Screen::Hits) => text::YOUR_HITS,
            Item::Open(Screen::Scores) => text::HIGH_SCORES,
            Item::Open(Screen::Options) => text::OPTIONS,
            Item::Open(Screen::NameEntry) => text::SIGN,
            Item::Open(_) => text::HOW_TO_PLAY,
            Item::Begin(difficulty) => {
                let progress = self.reached(self.save.stages_cleared[difficulty as usize]);
                return Row::pair(
                    self.language.name(difficulty.label()),
                    progress,
                    RowStyle::Plain,
                );
            }
            Item::Start(span @ Span::Stage(index)) => {
                let label = stack_format!("{} {}", index + 1, name(span));
                return Row::pair(&label, self.mark(span).into(), RowStyle::Bright);
            }
            Item::Start(span) if span.is_climb() => return Row::centred(name(span)),
            Item::Start(span) => {
                let label = stack_format!("· {}", name(span));
                return Row::pair(&label, self.mark(span).into(), RowStyle::Plain);
            }
            Item::Hit(index) => return self.hit_row(index),
            Item::Jump(stage, _) => return Row::centred(&self.fill(text::GO_TO_STAGE, &[&stage])),
            Item::Share => text::SHARE,
            Item::Setting(setting) => {
                let (label, value, _) = self.setting(setting);
                return Row::pair(label, value, RowStyle::Setting);
            }
            Item::Resume | Item::ResumeWaiting => text::RESUME,
            Item::Continue => {
                let left = self.shown().map_or(0, |it| it.world().continues_left());
                return Row::centred(&self.fill(text::CONTINUE, &[&left]));
            }
            Item::Retry if self.watched.is_some() => text::WATCH_AGAIN,
            Item::Retry => text::RETRY,
            Item::Watch => text::WATCH,
            Item::Leave => text::QUIT,
            Item::Answer(false) => text::KEEP_IT,
            Item::Answer(true) => match self.question.map(|it| it.item) {
                Some(Item::Leave) => text::YES_QUIT,
                Some(Item::Hit(_)) => text::YES_PRACTISE,
                _ => text::YES_START_AGAIN,
            },
        }))
    }

    pub(super) fn reached(&self, stages_cleared: u32) -> StackString {
        match self.campaign.stages.len() as u32 {
            all if stages_cleared >= all => self.say(text::ALL_STAGES).into(),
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
        match (span, grade, attempts) {
            (Span::Daily, ..) => self.daily_note(),
            (Span::BossRush, ..) => self.say(text::BOSS_RUSH_NOTE).into(),
            (_, Some(_), 1) => self.fill(text::BEST_OF_ONE, &[&best]),
            (_, Some(_), _) => self.fill(text::BEST_OF_MANY, &[&best, &attempts]),
            (_, None, 1) => self.say(text::FAILED_ONCE).into(),
            (_, None, 2..) => self.fill(text::FAILED_OFTEN, &[&attempts]),
            (Span::Stage(_), ..) => self.say(text::STAGE_NOTE).into(),
            _ => self.say(text::ATTACK_NOTE).into(),
        }
    }

    fn daily_note(&self) -> StackString {
        let today = self.today;
        let rider = self
            .language
            .name(Setup::daily_rider(today.0.into()).label());
        let scores = self.save.scores().filter(|it| it.date == Some(today));
        match scores.map(|it| it.points).max() {
            Some(best) => self.fill(text::DAILY_BEST, &[&today, &rider, &best]),
            None => self.fill(text::DAILY_NOTE, &[&today, &rider]),
        }
    }
}
