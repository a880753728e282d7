//! Sound effects.

use cldc::{Frames, Named, named_enum};
use handset::Tone;
use handset::Voice::*;

use crate::campaign::Loot;
use crate::world::Event;

/// This many bullets at once are a salvo.
const SALVO: u32 = 12;
/// A chain climbs these semitones, a step for each sound in it, and is over after this long a gap.
const CHAIN: [u8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const CHAIN_GAP: Frames = 20;

named_enum! {
    /// Something to hear.
    pub enum Sound {
        Shot = "shot",
        Strike = "strike",
        Volley = "volley",
        Salvo = "salvo",
        Pop = "pop",
        Blast = "blast",
        GreatBlast = "great_blast",
        Graze = "graze",
        Coin = "coin",
        Gift = "gift",
        ExtraLife = "extra_life",
        Hit = "hit",
        Death = "death",
        Bell = "bell",
        BellFell = "bell_fell",
        Catch = "catch",
        Strain = "strain",
        Toll = "toll",
        GreatToll = "great_toll",
        Crack = "crack",
        Laser = "laser",
        Refusal = "refusal",
        Warning = "warning",
        Attack = "attack",
        Flawless = "flawless",
        Move = "move",
        Choose = "choose",
        Back = "back",
        Count = "count",
        Stamp = "stamp",
        Victory = "victory",
        Defeat = "defeat",
    }
}

/// Notes in a row, each `$step` milliseconds after the last.
macro_rules! run {
    ($voice:ident, $volume:literal, $step:literal: $($note:literal)+) => {
        &const {
            let mut tones = [$(Tone::new($voice, $note, 3 * $step, $volume)),+];
            let mut index = 0;
            while index < tones.len() {
                tones[index].delay_ms = index as u32 * $step;
                index += 1;
            }
            tones
        }
    };
}

/// Notes together, or with delays of their own.
macro_rules! chord {
    ($($tone:expr),+ $(,)?) => {
        &const { [$($tone),+] }
    };
}

impl Sound {
    pub fn tones(self) -> &'static [Tone] {
        match self {
            Self::Shot => chord![Tone::new(Hiss, 108, 45, 4).sliding(-10)],
            Self::Strike => chord![Tone::new(Beep, 55, 35, 3).sliding(-7)],
            Self::Volley => chord![Tone::new(Drum, 76, 70, 5).sliding(-12)],
            Self::Salvo => chord![
                Tone::new(Drum, 57, 190, 13).sliding(-12),
                Tone::new(Hiss, 92, 170, 7).sliding(-14),
            ],
            Self::Pop => chord![
                Tone::new(Drum, 79, 80, 13).sliding(-20),
                Tone::new(Hiss, 101, 70, 12).sliding(-12),
            ],
            Self::Blast => chord![
                Tone::new(Hiss, 86, 220, 26).sliding(-24),
                Tone::new(Drum, 52, 140, 14).sliding(-16),
            ],
            Self::GreatBlast => chord![
                Tone::new(Hiss, 80, 900, 44).sliding(-34),
                Tone::new(Drum, 45, 600, 24).sliding(-18),
            ],
            Self::Graze => chord![Tone::new(Chime, 88, 70, 7).sliding(3)],
            Self::Coin => run!(Chime, 11, 60: 88 95),
            Self::Gift => run!(Chime, 10, 55: 76 79 81 84 88),
            Self::ExtraLife => run!(Flute, 13, 90: 79 84 88 91 88 91 96),
            Self::Hit => chord![Tone::new(Beep, 91, 150, 11).sliding(-9)],
            Self::Death => chord![
                Tone::new(Beep, 76, 600, 10).sliding(-36),
                Tone::new(Hiss, 88, 700, 36).sliding(-30),
            ],
            Self::Bell => chord![
                Tone::new(Chime, 57, 2200, 18),
                Tone::new(Chime, 64, 1600, 9),
                Tone::new(Chime, 84, 500, 6),
            ],
            Self::BellFell => run!(Chime, 8, 70: 76 69),
            Self::Catch => chord![Tone::new(Chime, 69, 90, 8).sliding(2)],
            Self::Strain => chord![
                Tone::new(Reed, 82, 130, 13).sliding(-1),
                Tone::new(Reed, 88, 130, 8)
            ],
            Self::Toll => chord![
                Tone::new(Chime, 52, 1600, 22),
                Tone::new(Chime, 71, 900, 10),
                Tone::new(Hiss, 84, 400, 14).sliding(20),
            ],
            Self::GreatToll => chord![
                Tone::new(Drum, 40, 700, 18).sliding(-10),
                Tone::new(Chime, 45, 3200, 21),
                Tone::new(Chime, 57, 2600, 12),
                Tone::new(Chime, 64, 2000, 9).after(90),
                Tone::new(Chime, 81, 1400, 7).after(180),
                Tone::new(Hiss, 80, 700, 14).sliding(28),
            ],
            Self::Crack => chord![
                Tone::new(Hiss, 104, 260, 32).sliding(-30),
                Tone::new(Chime, 58, 500, 14).sliding(-7),
                Tone::new(Chime, 63, 500, 10).sliding(-9),
            ],
            Self::Laser => chord![
                Tone::new(Reed, 93, 320, 8).sliding(-26),
                Tone::new(Hiss, 98, 260, 12).sliding(-8),
            ],
            Self::Refusal => run!(Beep, 5, 70: 50 47),
            Self::Warning => chord![
                Tone::new(Reed, 57, 520, 16).sliding(5),
                Tone::new(Reed, 57, 520, 16).sliding(5).after(700),
                Tone::new(Reed, 57, 800, 16).sliding(7).after(1400),
            ],
            Self::Attack => chord![Tone::new(Hiss, 84, 600, 16).sliding(24)],
            Self::Flawless => run!(Zither, 11, 60: 72 76 79 84 88 91),
            Self::Move => chord![Tone::new(Drum, 86, 45, 12).sliding(-2)],
            Self::Choose => run!(Zither, 13, 60: 74 81),
            Self::Back => run!(Zither, 11, 60: 74 69),
            Self::Count => chord![Tone::new(Zither, 72, 120, 11)],
            Self::Stamp => chord![Tone::new(Drum, 45, 300, 24).sliding(-12)],
            Self::Victory => run!(Zither, 15, 130: 67 69 72 76 79 76 81 84),
            Self::Defeat => run!(Zither, 15, 240: 76 74 72 69 67 64 57),
        }
    }

    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::ShotFired => Self::Shot,
            Event::EnemyFired(SALVO..) => Self::Salvo,
            Event::EnemyFired(_) => Self::Volley,
            Event::Killed {
                is_large: false, ..
            } => Self::Pop,
            Event::Struck(_) => Self::Strike,
            Event::Killed { .. } | Event::AttackEnded { bonus: None, .. } => Self::Blast,
            Event::AttackEnded { .. } => Self::Flawless,
            Event::Grazed { .. } => Self::Graze,
            Event::Collected(Loot::Coin) | Event::CoinMinted => Self::Coin,
            Event::Collected(Loot::Peach) => Self::Gift,
            Event::ExtraLife => Self::ExtraLife,
            Event::Hit => Self::Hit,
            Event::Died => Self::Death,
            Event::BellRaised => Self::Bell,
            Event::BellFell => Self::BellFell,
            Event::Caught {
                is_strained: true, ..
            } => Self::Strain,
            Event::Caught { .. } => Self::Catch,
            Event::Tolled { is_great: true, .. } => Self::GreatToll,
            Event::Tolled { .. } => Self::Toll,
            Event::BellCracked => Self::Crack,
            Event::LaserLit => Self::Laser,
            Event::BellRefused => Self::Refusal,
            Event::BossWarned => Self::Warning,
            Event::AttackAnnounced => Self::Attack,
            Event::BossFalling(_) => Self::GreatBlast,
            Event::BossFell(_)
            | Event::StageBegan
            | Event::PoweredUp
            | Event::BulletCleared(_)
            | Event::Summoned(_) => {
                return None;
            }
        })
    }

    const fn climbs(self) -> bool {
        matches!(self, Self::Graze | Self::Catch | Self::Count)
    }

    /// The least time between two of it, so that constant fire is a patter and not a drone.
    const fn spacing(self) -> Frames {
        match self {
            Self::Shot | Self::Volley | Self::Salvo | Self::Laser => 6,
            Self::Strain => 4,
            Self::Strike | Self::Pop | Self::Blast => 3,
            Self::Graze | Self::Catch => 2,
            _ => 1,
        }
    }
}

/// The sounds that begin in a frame.
#[derive(Clone, Copy, Debug)]
pub struct Sounds {
    clock: Frames,
    /// For each sound, the clock when it last began, and how many came close before that one.
    latest: [(Frames, u8); Sound::ALL.len()],
}

impl Default for Sounds {
    fn default() -> Self {
        Self {
            clock: CHAIN_GAP,
            latest: [(0, 0); Sound::ALL.len()],
        }
    }
}

impl Sounds {
    /// On to the next frame.
    pub fn tick(&mut self) {
        self.clock += 1;
    }

    pub fn begin(&mut self, sound: Sound) {
        let (began, links) = &mut self.latest[sound as usize];
        let age = self.clock - *began;
        if age >= sound.spacing() {
            let is_chained = sound.climbs() && age < CHAIN_GAP;
            *links = if is_chained {
                links.saturating_add(1)
            } else {
                0
            };
            *began = self.clock;
        }
    }

    /// Begins whatever `other` has.
    pub fn join(&mut self, other: Self) {
        other.begun().for_each(|it| self.begin(it));
    }

    pub fn begun(self) -> impl Iterator<Item = Sound> {
        let sounds = Sound::ALL.iter().copied();
        sounds.filter(move |&it| self.latest[it as usize].0 == self.clock)
    }

    pub fn tones(self) -> impl Iterator<Item = Tone> {
        self.begun().flat_map(move |sound| {
            let links = usize::from(self.latest[sound as usize].1);
            let rise = CHAIN[links.min(CHAIN.len() - 1)];
            sound.tones().iter().map(move |&it| Tone {
                note: it.note + rise,
                ..it
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_of_grazes_climbs_until_it_is_broken() {
        let mut sounds = Sounds::default();
        let notes = [5, 5, 5, CHAIN_GAP].map(|gap| {
            (0..gap).for_each(|_| sounds.tick());
            sounds.begin(Sound::Graze);
            sounds.tones().next().unwrap().note
        });
        assert_eq!(notes, [88, 90, 92, 88]);
    }
}
