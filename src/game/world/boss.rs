//! A boss fight: the warning, the entrance, each attack, and the fall.

use super::{Event, World};
use crate::barrage::{Owner, Rect};
use crate::cldc::{Fixed, Frames, Task, Vec2};
use crate::game::campaign::{Attack, Boss, Campaign, Ease, Goal, Move, Rules, Step, Traveller};

/// Where a boss waits, above the field.
const WINGS: Vec2 = Vec2::from_ints(88, -48);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Warning,
    Entrance,
    /// The attack's title shows while the boss takes its place.
    Prelude,
    Attack,
    Fall,
}

impl Phase {
    /// How long it lasts. An attack has a limit of its own.
    pub const fn frames(self) -> Frames {
        match self {
            Self::Warning => 60,
            Self::Entrance => 30,
            Self::Prelude | Self::Attack => 30,
            Self::Fall => 50,
        }
    }
}

/// A boss fight under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Duel {
    pub phase: Phase,
    /// Frames into the phase.
    pub clock: Frames,
    /// Which of the boss's attacks.
    pub attack: usize,
    pub health: u32,
    /// The clock when a shot last hurt it.
    pub struck_at: Option<Frames>,
    /// The attack after which the boss falls.
    pub last_attack: usize,
    pub reach: Vec2,
    traveller: Traveller,
    /// How far a BulletML pattern has flown it from its route.
    detour: Vec2,
    owner: Owner,
    slips_before: u32,
}

impl Duel {
    pub fn position(&self) -> Vec2 {
        self.traveller.position + self.detour
    }

    pub(super) fn place_on_route(&self) -> Vec2 {
        self.traveller.position
    }

    /// Each attack is an owner of its own, so its barrages stop when it ends.
    pub(super) fn owner(&self) -> Option<Owner> {
        (self.phase == Phase::Attack).then_some(self.owner)
    }

    /// A boss that is only taking its place neither hurts nor stops shots.
    pub(super) fn is_solid(&self) -> bool {
        self.phase == Phase::Attack
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.clock, self.struck_at) = (phase, 0, None);
        self.traveller = Traveller::new(self.position(), false);
        self.detour = Vec2::ZERO;
    }
}

impl World {
    /// The boss being fought, and its attack.
    pub(crate) fn boss(&self) -> Option<(&Boss, &Attack)> {
        let boss = self.stage().acts.get(self.director.act)?.boss()?;
        Some((boss, &boss.attacks[self.duel?.attack]))
    }

    /// Starts a whole fight, or goes straight to the `only` attack wanted.
    pub(super) fn begin_duel(&mut self, boss: &Boss, is_last_act: bool, only: Option<usize>) {
        let (phase, position) = match only {
            Some(attack) => (Phase::Prelude, boss.attacks[attack].start),
            None if is_last_act => (Phase::Warning, WINGS),
            None => (Phase::Entrance, WINGS),
        };
        match phase {
            Phase::Warning => self.events.offer(Event::BossWarned),
            Phase::Prelude => self.events.offer(Event::AttackAnnounced),
            _ => {}
        }
        self.duel = Some(Duel {
            phase,
            clock: 0,
            attack: only.unwrap_or(0),
            health: 0,
            struck_at: None,
            last_attack: only.unwrap_or(boss.attacks.len() - 1),
            reach: boss.reach,
            traveller: Traveller::new(position, false),
            detour: Vec2::ZERO,
            owner: Owner(0),
            slips_before: 0,
        });
    }

    pub(super) fn move_boss(&mut self, campaign: &Campaign) {
        let act = campaign.stages[self.director.stage]
            .acts
            .get(self.director.act);
        let (Some(mut duel), Some(boss)) = (self.duel, act.and_then(|act| act.boss())) else {
            return;
        };
        let attack = &boss.attacks[duel.attack];
        self.travel(&mut duel, attack);
        duel.clock += 1;
        match duel.phase {
            Phase::Attack => {
                let is_beaten = attack.health.is_some() && duel.health == 0;
                if is_beaten || duel.clock >= attack.time_limit {
                    self.end_attack(&mut duel, attack, &campaign.rules);
                }
            }
            phase if duel.clock < phase.frames() => {}
            Phase::Warning => duel.enter(Phase::Entrance),
            Phase::Entrance => self.announce(&mut duel),
            Phase::Prelude => self.begin_attack(&mut duel, attack, campaign),
            Phase::Fall => {
                self.events.offer(Event::BossFell(duel.position()));
                self.duel = None;
                return;
            }
        }
        self.duel = Some(duel);
    }

    /// BulletML can move whatever runs its `top` actions, and that is the boss.
    pub(super) fn follow_script(&mut self) {
        if let Some(duel) = &mut self.duel
            && let Some(offset) = duel.owner().and_then(|it| self.manager.script_offset(it))
        {
            duel.detour = offset;
        }
    }

    /// Hurts the boss if `shot` overlaps it, and returns its rectangle.
    pub(super) fn strike_boss(&mut self, shot: Rect, damage: u32) -> Option<Rect> {
        let duel = self.duel.as_mut().filter(|duel| duel.health > 0)?;
        self.work.count(Task::Collision, 1);
        let target = Rect::around(duel.position(), duel.reach);
        target.overlaps(shot).then(|| {
            duel.health = duel.health.saturating_sub(damage);
            duel.struck_at = Some(duel.clock);
            target
        })
    }

    /// Grazes stop paying when an attack that could have been shot down drags on.
    pub(super) fn pays_for_grazing(&self, rules: &Rules) -> bool {
        let is_dragging = |duel: Duel| duel.health > 0 && duel.clock > rules.score.graze_window;
        !self.duel.is_some_and(is_dragging)
    }

    fn travel(&mut self, duel: &mut Duel, attack: &Attack) {
        let to_start = [Step {
            frames: duel.phase.frames(),
            movement: Move::Glide(Goal::To(attack.start), Ease::Out),
        }];
        let route = match duel.phase {
            Phase::Entrance | Phase::Prelude => &to_start[..],
            Phase::Attack => &attack.route,
            Phase::Warning | Phase::Fall => &[],
        };
        if duel.traveller.has_finished(route) {
            duel.traveller = Traveller::new(duel.place_on_route(), false);
        }
        self.work.count(Task::Update, 1);
        duel.traveller
            .advance(route, self.player.position, &mut self.work);
    }

    fn announce(&mut self, duel: &mut Duel) {
        duel.enter(Phase::Prelude);
        self.events.offer(Event::AttackAnnounced);
    }

    fn begin_attack(&mut self, duel: &mut Duel, attack: &Attack, campaign: &Campaign) {
        duel.enter(Phase::Attack);
        duel.health = attack.health.unwrap_or(0);
        duel.owner = self.new_owner();
        // A Bell that is still up counts against this attack too.
        duel.slips_before = self.tally.slips() - u32::from(self.player.bell > 0);
        for &barrage in &attack.barrages {
            self.manager.start(barrage, duel.owner, false);
        }
        if let Some(cue) = attack.bulletml {
            self.manager
                .start_script(cue, duel.owner, &campaign.catalog);
        }
    }

    fn end_attack(&mut self, duel: &mut Duel, attack: &Attack, rules: &Rules) {
        let is_beaten = duel.health == 0;
        let is_unhit = self.tally.slips() == duel.slips_before && self.player.grace.is_none();
        let bonus = (is_beaten && is_unhit).then(|| rules.score.attack * self.stage_number());
        self.tally.flawless += u32::from(bonus.is_some());
        self.events.offer(Event::AttackEnded {
            attack: duel.attack as u32,
            bonus,
        });
        duel.health = 0;
        if duel.attack == duel.last_attack {
            duel.enter(Phase::Fall);
            self.events.offer(Event::BossFalling(duel.position()));
        } else {
            duel.attack += 1;
            self.announce(duel);
        }
        let cleared = self.clear_bullets(|_| true);
        if is_beaten {
            let points = cleared.saturating_mul(rules.score.cleared_bullet);
            self.score(points.saturating_add(bonus.unwrap_or(0)), rules);
            self.drop_loot(
                attack.loot,
                duel.position() + Vec2::new(Fixed::ZERO, duel.reach.y),
            );
        }
        self.gather_pickups();
    }
}
