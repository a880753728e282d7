//! What each screen says.

use alloc::string::String;

use super::screen::{Dial, Item};
use super::{App, Screen};
use crate::cldc::{FRAMES_PER_SECOND, Named};
use crate::game::campaign::Span;
use crate::game::save::Motion;
use crate::game::view::{Page, Picture, Row, Tone};
use crate::game::{Difficulty, World};
use crate::lcd::{Phrase, phrase};

pub(super) const LESSONS: [(&str, Picture, &str); 3] = [
    (
        "Dodge",
        Picture::Dodging,
        "Steer by arrows or by dragging. Only the dot at your heart can be hit. Hold 0 (Shift) to slow.",
    ),
    (
        "Golden Bell",
        Picture::Bell,
        "5 (X) or a second finger raises a shield for 2 coins. It works even just after a hit.",
    ),
    (
        "Rewards",
        Picture::Pickups,
        "Peaches widen your shot. Brush past bullets to score, and end an attack unhit for a bonus.",
    ),
];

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
        let (title, note) = (self.title(), self.note());
        let items = self.items().count();
        let rows = (0..).map_while(|index| self.row(index)).count();
        read(&Page {
            has_logotype: self.screen == Screen::Title,
            title: &title,
            picture: match self.screen {
                Screen::Briefing | Screen::Help => Some(LESSONS[self.cursor].1),
                Screen::Scores if rows == 0 => Some(Picture::Climb),
                Screen::NameEntry => Some(Picture::Initials(self.save.options.name, self.cursor)),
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

    fn title(&self) -> Phrase {
        let world = self.shown().map(|it| it.world());
        Phrase::from(match self.screen {
            Screen::Title | Screen::Demo | Screen::Fight => "",
            Screen::Difficulty => "Difficulty",
            Screen::Briefing | Screen::Help => LESSONS[self.cursor].0,
            Screen::Practice => "Practice",
            Screen::Scores => return phrase!("← {} →", Difficulty::ALL[self.cursor].label()),
            Screen::Options => "Options",
            Screen::Paused => "Paused",
            Screen::StageResult => {
                return phrase!("Stage {} clear", world.map_or(0, World::stage_number));
            }
            Screen::GameOver => "Game over",
            Screen::Ending => "The summit",
            Screen::Cleared => "Cleared",
            Screen::NameEntry => "Your name",
            Screen::ReplayEnd => "End of replay",
        })
    }

    fn soft_keys(&self) -> [&'static str; 2] {
        let is_on_dial = matches!(self.item(), Some(Item::Dial(_)));
        match self.screen {
            Screen::Title => ["Select", ""],
            Screen::Briefing => ["Start", "More"],
            Screen::Help if self.cursor + 1 == LESSONS.len() => ["Done", "Back"],
            Screen::Help | Screen::Scores => ["Next", "Back"],
            Screen::Paused => ["Select", "Resume"],
            Screen::StageResult | Screen::Ending => ["Next", ""],
            Screen::GameOver | Screen::Cleared => ["Retry", "Quit"],
            Screen::NameEntry => ["Done", ""],
            _ if is_on_dial => ["Change", "Back"],
            _ => ["Select", "Back"],
        }
    }

    fn note(&self) -> Phrase {
        Phrase::from(match (self.screen, self.item()) {
            (Screen::Briefing | Screen::Help, _) => LESSONS[self.cursor].2,
            (Screen::Ending, _) => ENDING,
            (Screen::Scores, _) if self.row(0).is_none() => "No one has set out yet.",
            (Screen::GameOver | Screen::Cleared | Screen::ReplayEnd, _) => return self.verdict(),
            (_, Some(Item::Begin(difficulty))) => DIFFICULTY_NOTES[difficulty as usize],
            (_, Some(Item::Rehearse(Span::Stage(_)))) => "The whole stage.",
            (_, Some(Item::Rehearse(span))) if self.is_flawless(span) => "Cleared without a slip.",
            (_, Some(Item::Rehearse(_))) => "One attack.",
            (_, Some(Item::Dial(dial))) => self.dial(dial).2,
            _ => "",
        })
    }

    /// How the run went.
    fn verdict(&self) -> Phrase {
        let Some(outing) = self.shown() else {
            return "".into();
        };
        let tally = outing.world().tally();
        let rank = self.score().and_then(|it| self.save.rank(&it));
        match (outing.desync, self.frames_to_retry(), rank) {
            (Some(desync), ..) => phrase!("Out of sync from frame {}.", desync.frame),
            (_, Some(frames), _) => {
                let seconds = frames.div_ceil(FRAMES_PER_SECOND).max(1);
                phrase!("Hits {} · again in {seconds}", tally.hits)
            }
            (.., Some(rank)) if self.feature.is_none() => {
                phrase!("Score {} · rank {}", tally.score, rank + 1)
            }
            _ => phrase!("Score {} · hits {}", tally.score, tally.hits),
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
                return Row::pair(difficulty.label(), progress, Tone::Plain);
            }
            Item::Rehearse(span @ Span::Stage(index)) => {
                let label = phrase!("{} {}", index + 1, self.campaign.scene_at(span).name);
                return Row::pair(&label, "".into(), Tone::Bright);
            }
            Item::Rehearse(span) => {
                let label = phrase!("· {}", self.campaign.scene_at(span).name);
                let mark = if self.is_flawless(span) { "*" } else { "" };
                return Row::pair(&label, mark.into(), Tone::Plain);
            }
            Item::Dial(dial) => {
                let (label, value, _) = self.dial(dial);
                return Row::pair(label, value, Tone::Dial);
            }
            Item::Resume => "Resume",
            Item::Continue => {
                let left = self.shown().map_or(0, |it| it.world().continues_left());
                return Row::centred(&phrase!("Continue ({left})"));
            }
            Item::Retry if self.feature.is_some() => "Watch again",
            Item::Retry => "Retry",
            Item::Watch => "Watch replay",
            Item::Leave => "Quit",
        })
    }

    /// Its label, its value and its note.
    fn dial(&self, dial: Dial) -> (&'static str, Phrase, &'static str) {
        let options = &self.save.options;
        let either = |flag: bool, no: &str, yes: &str| Phrase::from(if flag { yes } else { no });
        match dial {
            Dial::Difficulty => (
                "Level",
                options.difficulty.label().into(),
                "Practice stays off the score table.",
            ),
            Dial::Trainer => (
                "Trainer",
                either(self.is_trainer, "Off", "On"),
                "Counts hits, and takes no lives.",
            ),
            Dial::AutoRetry => (
                "Auto retry",
                either(self.retries_by_itself, "Off", "On"),
                "Starts again by itself.",
            ),
            Dial::Sound => (
                "Sound",
                either(options.is_muted, "On", "Mute"),
                "# (M) does this at any time.",
            ),
            Dial::Music => ("Music", phrase!("{}", options.music), "From 0 to 5."),
            Dial::Effects => ("Effects", phrase!("{}", options.effects), "From 0 to 5."),
            Dial::Hitbox => (
                "Hitbox",
                either(options.always_shows_hitbox, "Focus", "Always"),
                "When the dot at your heart shows.",
            ),
            Dial::Scenery => (
                "Scenery",
                either(options.dims_scenery, "Full", "Dim"),
                "Dim makes bullets stand out.",
            ),
            Dial::Motion => (
                "Motion",
                Phrase::from(match options.motion {
                    Motion::Auto => "Auto",
                    Motion::Full => "Full",
                    Motion::Reduced => "Less",
                }),
                "Shake and scroll. Auto asks your system.",
            ),
            Dial::Speed => (
                "Speed",
                phrase!("{}%", options.speed_percent),
                "A slowed score is marked with ~.",
            ),
        }
    }

    fn score_row(&self, index: usize) -> Option<Row> {
        let score = self.save.table(Difficulty::ALL[self.cursor]).nth(index)?;
        let label = phrase!(
            "{} {} {}",
            index + 1,
            score.name,
            &*self.reached(score.stages_cleared)
        );
        let points = phrase!("{}{}", if score.is_slowed { "~" } else { "" }, score.points);
        let is_own = score.name == self.save.options.name;
        Some(Row::pair(
            &label,
            points,
            if is_own { Tone::Bright } else { Tone::Plain },
        ))
    }

    fn result_row(&self, index: usize) -> Option<Row> {
        let outing = self.shown()?;
        let (now, before) = (outing.world().tally(), outing.before_stage);
        let figures = [
            ("Grazes", now.grazes - before.grazes),
            ("Flawless", now.flawless - before.flawless),
            ("Hits", now.hits - before.hits),
            ("Bonus", outing.world().stage_bonus()),
            ("Score", now.score),
        ];
        let (label, figure) = figures.get(index)?;
        let tone = if index + 1 == figures.len() {
            Tone::Bright
        } else {
            Tone::Plain
        };
        Some(Row::pair(label, phrase!("{figure}"), tone))
    }

    fn reached(&self, stages_cleared: u32) -> Phrase {
        match self.campaign.stages.len() as u32 {
            all if stages_cleared >= all => "All".into(),
            all => phrase!("{stages_cleared}/{all}"),
        }
    }

    fn is_flawless(&self, span: Span) -> bool {
        let attack = self.campaign.scene_at(span).id;
        self.save.is_flawless(self.campaign.difficulty, attack)
    }
}
