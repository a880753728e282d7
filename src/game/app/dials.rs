//! The settings that left and right change: what each says, and what turning it does.

use super::App;
use super::lessons::key;
use super::screen::Dial;
use crate::cldc::Named;
use crate::game::Difficulty;
use crate::game::save::{Motion, Options, stepped};
use crate::lcd::{Phrase, phrase};

impl App {
    /// Its label, its value and its note.
    pub(super) fn dial(&self, dial: Dial) -> (&'static str, Phrase, Phrase) {
        let options = &self.save.options;
        let either = |flag: bool, no: &str, yes: &str| Phrase::from(if flag { yes } else { no });
        match dial {
            Dial::Difficulty => (
                "Level",
                options.difficulty.label().into(),
                "Practice stays off the score table.".into(),
            ),
            Dial::Trainer => (
                "Trainer",
                either(options.is_trainer, "Off", "On"),
                "Counts hits, and takes no lives.".into(),
            ),
            Dial::AutoRetry => (
                "Auto retry",
                either(options.retries_by_itself, "Off", "On"),
                "Starts again by itself.".into(),
            ),
            Dial::Sound => (
                "Sound",
                either(options.is_muted, "On", "Mute"),
                phrase!(
                    "{} does this at any time.",
                    &*key('#', &self.control_names.mute)
                ),
            ),
            Dial::Music => ("Music", phrase!("{}", options.music), "From 0 to 5.".into()),
            Dial::Effects => (
                "Effects",
                phrase!("{}", options.effects),
                "From 0 to 5.".into(),
            ),
            Dial::Hitbox => (
                "Hitbox",
                either(options.always_shows_hitbox, "Focus", "Always"),
                "When the dot at your heart shows.".into(),
            ),
            Dial::Scenery => (
                "Scenery",
                either(options.dims_scenery, "Full", "Dim"),
                "Dim makes bullets stand out.".into(),
            ),
            Dial::Motion => (
                "Motion",
                Phrase::from(match options.motion {
                    Motion::Auto => "Auto",
                    Motion::Full => "Full",
                    Motion::Reduced => "Less",
                }),
                "Shake and scroll. Auto asks your system.".into(),
            ),
            Dial::Speed => (
                "Speed",
                phrase!("{}%", options.speed_percent),
                "A slowed score is marked with ~.".into(),
            ),
        }
    }

    pub(super) fn turn(&mut self, dial: Dial, by: i32) {
        let options = &mut self.save.options;
        match dial {
            Dial::Difficulty => {
                options.difficulty = stepped(Difficulty::ALL, options.difficulty, by);
            }
            Dial::Trainer => options.is_trainer ^= true,
            Dial::AutoRetry => options.retries_by_itself ^= true,
            Dial::Sound => options.is_muted ^= true,
            Dial::Music => options.music = stepped(&Options::VOLUMES, options.music, by),
            Dial::Effects => options.effects = stepped(&Options::VOLUMES, options.effects, by),
            Dial::Hitbox => options.always_shows_hitbox ^= true,
            Dial::Scenery => options.dims_scenery ^= true,
            Dial::Motion => options.motion = stepped(Motion::ALL, options.motion, by),
            Dial::Speed => {
                options.speed_percent = stepped(&Options::SPEEDS, options.speed_percent, by);
            }
        }
    }
}
