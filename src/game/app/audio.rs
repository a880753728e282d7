//! What there is to hear on each screen.

use handset::{Tone, Tune};

use super::commands::Command;
use super::{App, Screen};
use crate::World;
use crate::sound::{Sound, boss_themes, tunes};
use crate::world::Phase;

impl App {
    /// The effects that begin in this frame.
    pub(crate) fn tones(&self) -> impl Iterator<Item = Tone> {
        self.sounds.tones()
    }

    /// The music that should be playing.
    pub(crate) fn tune(&self) -> Option<&'static Tune> {
        match (self.screen, self.shown()) {
            (Screen::Ending, _) => Some(&tunes::ENDING),
            (Screen::Cleared | Screen::NameEntry, Some(it))
                if it.is_campaign() && it.world().is_cleared() =>
            {
                Some(&tunes::ENDING)
            }
            // The options keep the music on, so that its volume can be judged.
            (Screen::Fight | Screen::Story | Screen::Options, Some(session)) => {
                tune_of(session.world())
            }
            (Screen::Demo, _) | (_, None) => Some(&tunes::TITLE),
            _ => None,
        }
    }

    /// Sounds a command that is about to be obeyed.
    pub(super) fn sound_command(&mut self, command: Command) {
        self.sounds.begin(match command {
            Command::RightSoft => Sound::Back,
            _ if self.screen == Screen::Fight => return,
            Command::Move(_) | Command::Turn(_) => Sound::Move,
            Command::Choose | Command::LeftSoft => Sound::Choose,
        });
    }
}

/// A midboss is fought to the stage's tune. The warning and the last fall are left in silence.
fn tune_of(world: &World) -> Option<&'static Tune> {
    let scenery = world.stage().scenery;
    match world.boss_fight.filter(|_| world.is_in_last_act()) {
        _ if world.is_stage_over() => None,
        None => Some(tunes::of_place(scenery)),
        Some(boss_fight) if matches!(boss_fight.phase, Phase::Warning | Phase::Fall) => None,
        Some(it) => Some(boss_themes::of(
            scenery,
            it.attack > 0 && it.attack == it.last_attack,
        )),
    }
}
