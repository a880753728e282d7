//! Sparks, shake, banners and sounds: all that answers the player and changes nothing.
//!
//! It reads the world's events and has a random stream of its own, so it can never change a run.

mod effects;

use cldc::{Fixed, Frames, Hash, Operation, Vec2};

pub(crate) use effects::{Effect, EffectKind};

use super::art::RiderArt;
use super::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER};
use super::campaign::{Loot, Rules};
use super::sound::{Sound, Sounds};
use super::world::{Event, Phase, World};
use effects::Effects;

const REELING: Frames = 18;

/// An announcement across the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Banner {
    Stage,
    Warning,
    Attack,
}

impl Banner {
    pub fn frames(self, rules: &Rules) -> Frames {
        match self {
            Self::Stage => 70,
            Self::Warning => Phase::Warning.frames(rules),
            Self::Attack => Phase::Announcement.frames(rules) + 4,
        }
    }
}

/// A word that rises from where something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Popup {
    Bonus(u32),
    Quick(u32),
    Cracked,
    PowerUp,
    ExtraLife,
    NeedsCoins(u32),
}

impl Popup {
    pub const FRAMES: Frames = 36;
}

/// What a toll came to, written large where it was rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Toll {
    pub catch: u32,
    pub points: u32,
    pub is_great: bool,
    pub is_late: bool,
    pub at: Vec2,
}

impl Toll {
    pub const FRAMES: Frames = 40;
}

/// Something on show, and the frames that it has been so.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timed<T> {
    pub what: T,
    pub age: Frames,
}

impl<T> Timed<T> {
    fn new(what: T) -> Option<Self> {
        Some(Self { what, age: 0 })
    }

    /// Makes it a frame older, and says whether that has reached `limit`.
    fn outlives(&mut self, limit: Frames) -> bool {
        self.age += 1;
        self.age >= limit
    }
}

/// All that is being shown and sounded.
#[derive(Clone, Debug)]
pub(crate) struct Feedback {
    pub clock: Frames,
    /// The clock when the stage began, from which its scenery scrolls.
    pub stage_began: Frames,
    /// How far the rider leans, from -2 to 2.
    pub bank: i32,
    /// The boss's bar, which fills and drains smoothly.
    pub gauge: Fixed,
    pub banner: Option<Timed<Banner>>,
    /// A fingerprint of all that it says, by which a view knows whether it has laid that out.
    pub banner_subject: u32,
    pub popup: Option<Timed<(Popup, Vec2)>>,
    pub toll: Option<Timed<Toll>>,
    /// Where the rider was struck down.
    pub fall: Option<Timed<Vec2>>,
    /// Frames for which the boss is still reeling from a blow.
    pub boss_reels: Frames,
    pub sounds: Sounds,
    pub effects: Effects,
    shake: Frames,
    boss_will_burst: bool,
}

impl Feedback {
    pub fn new() -> Self {
        Self {
            clock: 0,
            stage_began: 0,
            bank: 0,
            gauge: Fixed::ZERO,
            banner: None,
            banner_subject: 0,
            popup: None,
            toll: None,
            fall: None,
            boss_reels: 0,
            sounds: Sounds::default(),
            effects: Effects::new(),
            shake: 0,
            boss_will_burst: false,
        }
    }

    /// How far the scenery is jolted in this frame, in world pixels, if it is.
    pub fn shake_offset(&self) -> Option<Fixed> {
        (self.shake % 2 == 1).then(|| Fixed::from_int(self.shake.div_ceil(4).min(3) as i32))
    }

    /// Returns the work that it took.
    #[inline]
    pub fn tick(&mut self, world: &World) -> [(Operation, usize); 3] {
        let rules = &world.campaign().rules;
        self.clock += 1;
        self.shake = self.shake.saturating_sub(1);
        let is_stale = |it: Banner| it != Banner::Stage && world.boss_fight.is_none();
        self.banner
            .take_if(|it| it.outlives(it.what.frames(rules)) || is_stale(it.what));
        self.popup.take_if(|it| it.outlives(Popup::FRAMES));
        self.toll.take_if(|it| it.outlives(Toll::FRAMES));
        self.fall.take_if(|it| it.outlives(RiderArt::FALL_FRAMES));
        self.boss_reels = self.boss_reels.saturating_sub(1);
        let lean = (world.player.last_move.x * 2 / 3).round().clamp(-2, 2);
        self.bank += (lean - self.bank).signum();
        self.gauge = gauge(world).min(self.gauge + Fixed::from_ratio(1, 24));
        let moved = self.effects.tick(world.player.position);
        self.sounds.tick();
        for &event in world.events.iter() {
            if let Some(sound) = Sound::of(event) {
                self.sounds.begin(sound);
            }
            self.react_to(event, world);
        }
        [
            (Operation::MoveEffect, moved),
            (Operation::React, world.events.len()),
            (Operation::StartEffect, self.effects.take_started()),
        ]
    }

    fn announce(&mut self, banner: Banner, world: &World) {
        let stage = world.stage();
        let (number, names) = match world.boss().filter(|_| banner != Banner::Stage) {
            Some((boss, attack)) => (attack.health.is_some().into(), [&*boss.name, &attack.name]),
            None => (world.stage_number(), [&*stage.name, &stage.verse]),
        };
        let add = |hash: Hash, name: &str| hash.word(name.len() as u32).bytes(name.as_bytes());
        let hash = Hash::START.word(banner as u32).word(number);
        self.banner_subject = names.into_iter().fold(hash, add).finish();
        self.banner = Timed::new(banner);
    }

    fn react_to(&mut self, event: Event, world: &World) {
        let rider = world.player.position;
        let effects = &mut self.effects;
        let sword_tip = rider - Vec2::from_ints(0, 18);
        match event {
            // A range shows its pattern alone, so that its most expensive frame is the pattern's.
            Event::AttackAnnounced
            | Event::BulletCleared(_)
            | Event::AttackEnded { .. }
            | Event::BossFalling(_)
                if !world.stage().is_armed => {}
            Event::StageBegan => {
                self.stage_began = self.clock;
                self.announce(Banner::Stage, world);
            }
            Event::BossWarned => self.announce(Banner::Warning, world),
            Event::AttackAnnounced => {
                self.gauge = Fixed::ZERO;
                self.announce(Banner::Attack, world);
            }
            Event::Struck(at) => effects.splash(at),
            Event::Killed {
                at,
                is_large,
                quick_points,
            } => {
                // Anything else that is being said matters more.
                let is_free = self
                    .popup
                    .is_none_or(|it| matches!(it.what.0, Popup::Quick(_)));
                if let Some(points) = quick_points.filter(|_| is_free) {
                    self.popup = Timed::new((Popup::Quick(points), at + Vec2::from_ints(0, 20)));
                }
                effects.add(
                    if is_large {
                        EffectKind::Blast
                    } else {
                        EffectKind::Puff
                    },
                    at,
                );
                effects.scatter(GOLD, at, 4, 5);
            }
            Event::Grazed { at, is_paid } => {
                effects.fling(
                    EffectKind::Glint(if is_paid { GOLD } else { INK }),
                    at,
                    rider,
                );
            }
            Event::Collected(Loot::Coin) | Event::CoinMinted => {
                effects.add(EffectKind::Glint(GOLD), sword_tip)
            }
            Event::Collected(Loot::Peach) => effects.add(EffectKind::Glint(JADE), sword_tip),
            Event::PoweredUp => self.popup = Timed::new((Popup::PowerUp, rider)),
            Event::ExtraLife => self.popup = Timed::new((Popup::ExtraLife, rider)),
            Event::BellRefused => {
                let price = world.campaign().rules.bell.price;
                self.popup = Timed::new((Popup::NeedsCoins(price), rider));
            }
            Event::Hit => {
                effects.add(EffectKind::Ripple(CINNABAR), rider);
                self.shake = 6;
            }
            Event::Died => {
                self.fall = Timed::new(rider);
                effects.add(EffectKind::Ripple(PAPER), rider);
                effects.scatter(AZURE, rider, 12, 7);
                self.shake = 14;
            }
            Event::BellRaised | Event::BellFell => effects.add(EffectKind::Ripple(GOLD), rider),
            Event::Tolled {
                catch,
                points,
                is_great,
                is_late,
            } => {
                self.toll = Timed::new(Toll {
                    catch,
                    points,
                    is_great,
                    is_late,
                    at: rider,
                });
                effects.scatter(GOLD, rider, catch / 4, 12);
                self.shake = 4 + catch / 4;
                if is_great {
                    effects.add(EffectKind::Glory, rider);
                    self.boss_reels = REELING;
                }
            }
            Event::BellCracked => {
                self.popup = Timed::new((Popup::Cracked, rider));
                effects.add(EffectKind::Ripple(CINNABAR), rider);
                effects.scatter(GOLD, rider, 16, 6);
                self.shake = 10;
            }
            Event::Summoned(at) => effects.add(EffectKind::Ripple(AZURE), at),
            Event::BulletCleared(at) => effects.add(EffectKind::Mote, at),
            Event::AttackEnded { bonus, .. } => {
                let high_up = Vec2::from_ints(88, 160);
                let popup = bonus.and_then(|it| Timed::new((Popup::Bonus(it), high_up)));
                self.popup = popup.or(self.popup);
                self.boss_reels = REELING;
                self.shake = 6;
            }
            Event::BossFalling(at) => {
                match world.boss().and_then(|(it, _)| it.figure.acting()?.sheds) {
                    Some(ramp) => effects.shed(ramp, at),
                    None => {
                        effects.chain(at, 5, 34);
                        self.boss_will_burst = true;
                    }
                }
            }
            Event::BossFell(at) if core::mem::take(&mut self.boss_will_burst) => {
                effects.add(EffectKind::Glory, at);
                effects.ring_of_blasts(at);
                effects.scatter(GOLD, at, 24, 11);
                self.shake = 22;
            }
            Event::BossFell(_) => {}
            Event::ShotFired | Event::EnemyFired(_) | Event::Caught { .. } | Event::LaserLit => {}
        }
    }
}

/// What is left of the attack: its health, or its time if it can only be outlasted.
fn gauge(world: &World) -> Fixed {
    let Some((boss_fight, _, attack)) = world.boss_in_fight() else {
        return Fixed::ZERO;
    };
    let share = |left: u32, whole: u32| Fixed::from_ratio(left as i32, whole as i32);
    match (boss_fight.phase, attack.health) {
        (Phase::Attack, Some(health)) => share(boss_fight.health, health),
        (Phase::Attack, None) => share(attack.time_limit - boss_fight.clock, attack.time_limit),
        (Phase::Announcement, _) => Fixed::ONE,
        _ => Fixed::ZERO,
    }
}
