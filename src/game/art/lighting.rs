//! A place's light, its moods and its weather. They change inks as those are copied, so they cost no
//! more sprites and no more blits.

use alloc::vec::Vec;
use core::array::from_fn;

use cldc::{Footprint, Frames, Operation, block_of};
use handset::lcd::{Framebuffer, Ink, Point, Ramp, Sprite};

use super::palette::{AMBER, LIVE};

/// The hour of a place's day. Rocks and trees are all drawn as they look by night.
#[derive(Clone, Copy)]
pub(super) struct Light {
    /// Each ramp that changes, what it becomes, and by how many levels it is lighter.
    pub changes: &'static [(Ramp, Ramp, i32)],
    /// The ramp that most of the place is then in, and what a boss's attacks turn it to, in turn.
    pub air: Ramp,
    pub moods: [Ramp; 3],
}

impl Light {
    pub fn on(self, ink: Ink) -> Ink {
        let change = self.changes.iter().find(|it| it.0 == ink.ramp());
        change.map_or(ink, |&(_, ramp, levels)| ramp.ink(ink.level() + levels))
    }

    pub fn in_mood(self, ink: Ink, mood: Option<Mood>) -> Ink {
        match mood {
            None => ink,
            Some(Mood::Toll(levels)) => AMBER.ink(ink.level() + levels),
            Some(Mood::Attack(it)) if ink.ramp() == self.air => self.moods[it % 3].ink(ink.level()),
            Some(Mood::Attack(_)) => ink.lightened(-1),
        }
    }
}

/// A change that comes over the whole place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    /// A boss's attack of this number.
    Attack(usize),
    /// All in gold, and lighter by so many levels.
    Toll(i32),
}

impl Mood {
    /// Each that looks different, and then none.
    const ALL: [Option<Self>; 7] = [
        Some(Self::Attack(0)),
        Some(Self::Attack(1)),
        Some(Self::Attack(2)),
        Some(Self::Toll(0)),
        Some(Self::Toll(1)),
        Some(Self::Toll(2)),
        None,
    ];

    fn place(mood: Option<Self>) -> usize {
        match mood {
            Some(Self::Attack(it)) => it % 3,
            Some(Self::Toll(levels)) => 3 + levels as usize,
            None => 6,
        }
    }
}

/// How water and lightning move.
#[derive(Clone, Copy)]
pub(super) struct Weather {
    /// After which it repeats.
    pub period: Frames,
    /// What a [`LIVE`] ink looks like in a frame. Frame 0 must be a quiet one.
    pub ink_at: fn(Ink, Frames) -> Ink,
}

type Levels = [Ink; Ramp::LEVELS as usize];

/// What becomes of each ink, by ramp and level.
#[derive(Clone, Copy)]
pub(super) struct InkMap([Levels; 32]);

impl InkMap {
    #[inline]
    pub fn get(&self, ink: Ink) -> Ink {
        self.0.as_flattened()[ink.index()]
    }

    /// Draws `sprite` through `map`, if there is one.
    #[inline]
    pub fn blit(map: Option<&Self>, screen: &mut Framebuffer, sprite: &Sprite, at: Point) {
        match map {
            None => screen.blit(sprite, at),
            Some(map) => screen.blit_with(sprite, at, |ink, _| map.get(ink)),
        }
    }
}

fn levels_of(ramp: Ramp, change: impl Fn(Ink) -> Ink) -> Levels {
    from_fn(|level| change(ramp.ink(level as i32)))
}

/// Every mood and every frame of the weather, worked out beforehand.
#[derive(Clone)]
pub(super) struct Lighting {
    /// In [`Mood::ALL`]'s order.
    moods: Vec<InkMap>,
    /// The [`LIVE`] ramps in each frame, if there is any weather.
    weather: Vec<[Levels; LIVE.len()]>,
}

impl Footprint for Lighting {
    fn bytes(&self) -> usize {
        block_of::<InkMap>(self.moods.len()) + block_of::<[Levels; LIVE.len()]>(self.weather.len())
    }
}

impl Lighting {
    pub fn bake(light: Light, weather: Option<Weather>) -> Self {
        let in_mood = |&mood| {
            InkMap(from_fn(|it| {
                levels_of(Ramp(it as u8), |ink| light.in_mood(ink, mood))
            }))
        };
        let frames = |Weather { period, ink_at }| {
            let frame = |clock| LIVE.map(|it| levels_of(it, |ink| light.on(ink_at(ink, clock))));
            (0..period).map(frame).collect()
        };
        Self {
            moods: Mood::ALL.iter().map(in_mood).collect(),
            weather: weather.map(frames).unwrap_or_default(),
        }
    }

    /// This frame's map, or none if no ink changes. With weather it is made in `room`.
    #[inline]
    pub fn map<'a>(
        &'a self,
        screen: &mut Framebuffer,
        (mood, clock): (Option<Mood>, Frames),
        room: &'a mut Option<InkMap>,
    ) -> Option<&'a InkMap> {
        let in_mood = &self.moods[Mood::place(mood)];
        let Some(frame) = (clock as usize).checked_rem(self.weather.len()) else {
            return mood.and(Some(in_mood));
        };
        screen.add_operation(Operation::Weather, 1);
        let map = room.insert(*in_mood);
        for (ramp, levels) in LIVE.iter().zip(&self.weather[frame]) {
            map.0[usize::from(ramp.0)] = match mood {
                None => *levels,
                Some(_) => levels.map(|it| in_mood.get(it)),
            };
        }
        Some(map)
    }
}
