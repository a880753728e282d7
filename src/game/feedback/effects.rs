//! Sparks, blasts and the like, in world units.

use cldc::{Angle, Fixed, Frames, Heading, Random, Vec2};
use handset::lcd::Ramp;

/// Few enough for the slowest phone. A new effect takes the oldest one's place.
const CAPACITY: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EffectKind {
    /// A speck that slows and fades.
    Spark(Ramp),
    /// A four-pointed twinkle.
    Glint(Ramp),
    /// A shot breaking on its target.
    Splash,
    /// A small cloud of fire.
    Puff,
    /// A large cloud of fire.
    Blast,
    /// A widening ring.
    Ripple(Ramp),
    /// A fallen boss's rays, flying off.
    Glory,
    /// A cleared bullet's worth of score, on its way to the rider.
    Mote,
}

impl EffectKind {
    pub const fn lifetime(self) -> Frames {
        match self {
            Self::Spark(_) | Self::Ripple(_) | Self::Glory => 8,
            Self::Glint(_) => 7,
            Self::Splash => 3,
            Self::Puff | Self::Blast => 14,
            Self::Mote => 20,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    pub kind: EffectKind,
    pub position: Vec2,
    pub age: Frames,
    velocity: Vec2,
    delay: Frames,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Effects {
    slots: [Effect; CAPACITY],
    /// A bit for each slot that is under way, so that empty ones take no time.
    live: u64,
    /// For each that is yet to begin.
    waiting: u64,
    /// And for each that last held a glint.
    glints: u64,
    /// Or a speck.
    specks: u64,
    next: usize,
    started: usize,
    random: Random,
}

/// The place of each bit that is set, from the lowest.
struct Places(u64);

impl Iterator for Places {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let place = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(place)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Places {}

impl Effects {
    pub fn new() -> Self {
        let unused = Effect {
            kind: EffectKind::Splash,
            position: Vec2::ZERO,
            age: 0,
            velocity: Vec2::ZERO,
            delay: 0,
        };
        Self {
            slots: [unused; CAPACITY],
            live: 0,
            waiting: 0,
            glints: 0,
            specks: 0,
            next: 0,
            started: 0,
            random: Random::new(0),
        }
    }

    /// The glints, or all the others. Specks are the small and many: sparks, splashes and motes.
    #[inline]
    pub fn visible(
        &self,
        are_glints: bool,
        with_specks: bool,
    ) -> impl ExactSizeIterator<Item = &Effect> {
        let wanted = match (are_glints, with_specks) {
            (true, _) => self.glints,
            (false, true) => !self.glints,
            (false, false) => !(self.glints | self.specks),
        };
        Places(self.live & wanted).map(|it| &self.slots[it])
    }

    /// How many have been started since this was last asked.
    pub fn take_started(&mut self) -> usize {
        core::mem::take(&mut self.started)
    }

    /// Returns how many it moved.
    pub fn tick(&mut self, rider: Vec2) -> usize {
        let moved = Places(self.live).len();
        for place in Places(self.live) {
            let effect = &mut self.slots[place];
            if let EffectKind::Mote = effect.kind {
                let age = effect.age as i32;
                effect.position += (rider - effect.position) * Fixed::from_ratio(age * age, 400);
            } else {
                effect.position += effect.velocity;
                effect.velocity = effect.velocity * 7 / 8;
            }
            effect.age += 1;
            if effect.age >= effect.kind.lifetime() {
                self.live ^= 1 << place;
            }
        }
        for place in Places(self.waiting) {
            let delay = &mut self.slots[place].delay;
            *delay -= 1;
            if *delay == 0 {
                self.waiting ^= 1 << place;
                self.live ^= 1 << place;
            }
        }
        moved
    }

    pub fn add(&mut self, kind: EffectKind, position: Vec2) {
        self.start(kind, position, Vec2::ZERO, 0);
    }

    /// Sends an effect away from `source`, the faster the further off it starts.
    pub fn fling(&mut self, kind: EffectKind, position: Vec2, source: Vec2) {
        self.start(kind, position, (position - source) / 2, 0);
    }

    /// Throws `count` sparks every way, at up to `speed` pixels a frame.
    pub fn scatter(&mut self, ramp: Ramp, position: Vec2, count: u32, speed: i32) {
        for _ in 0..count {
            let velocity = self.offset_within(speed);
            self.start(EffectKind::Spark(ramp), position, velocity, 0);
        }
    }

    /// A little way into the target, so that a row of shots makes no line.
    pub fn splash(&mut self, position: Vec2) {
        let offset = self.offset_within(5) - Vec2::from_ints(0, 4);
        self.add(EffectKind::Splash, position + offset);
    }

    /// Twinkles that drift away from `position` for as long as a boss takes to leave.
    pub fn shed(&mut self, ramp: Ramp, position: Vec2) {
        self.add(EffectKind::Ripple(ramp), position);
        for delay in 0..44 {
            let offset = self.offset_within(36);
            self.start(
                EffectKind::Glint(ramp),
                position + offset,
                offset / 8,
                delay,
            );
        }
    }

    /// Sets off `count` blasts, fewer than three a second, within `radius` of `position`.
    pub fn chain(&mut self, position: Vec2, count: u32, radius: i32) {
        for index in 0..count {
            let offset = self.offset_within(radius);
            self.start(EffectKind::Blast, position + offset, offset / 32, 9 * index);
        }
    }

    /// One blast at `position`, and six that fly out from it in two waves.
    pub fn ring_of_blasts(&mut self, position: Vec2) {
        self.add(EffectKind::Blast, position);
        for index in 0..6 {
            let heading = Heading::from(Angle::from_turns(index, 6));
            let offset = heading * Fixed::from_int(26);
            let velocity = heading * Fixed::from_int(5);
            self.start(
                EffectKind::Blast,
                position + offset,
                velocity,
                index as Frames % 2 * 3,
            );
        }
    }

    /// At least half of `radius`, so that nothing idles at the centre.
    fn offset_within(&mut self, radius: i32) -> Vec2 {
        let heading = Heading::from(Angle::from_raw(self.random.next_int() as u32));
        heading * ((Fixed::from_int(3) + self.random.either_way()) * radius / 4)
    }

    fn start(&mut self, kind: EffectKind, position: Vec2, velocity: Vec2, delay: Frames) {
        let bit = 1 << self.next;
        self.live &= !bit;
        self.waiting &= !bit;
        self.glints &= !bit;
        self.specks &= !bit;
        match delay {
            0 => self.live |= bit,
            _ => self.waiting |= bit,
        }
        match kind {
            EffectKind::Glint(_) => self.glints |= bit,
            EffectKind::Spark(_) | EffectKind::Splash | EffectKind::Mote => self.specks |= bit,
            _ => {}
        }
        self.started += 1;
        self.slots[self.next] = Effect {
            kind,
            position,
            age: 0,
            velocity,
            delay,
        };
        self.next = (self.next + 1) % CAPACITY;
    }
}
