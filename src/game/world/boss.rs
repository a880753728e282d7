//! A boss fight: the warning, the entrance, each attack, and the fall.

use barrage::{Owner, Rect};
use cldc::{FRAMES_PER_SECOND, Fixed, Frames, Operation, Vec2};

use super::{Event, Shot, World};
use crate::campaign::{Act, Attack, Boss, Campaign, Ease, Goal, Move, RouteFollower, Rules, Step};

/// Where a boss waits, above the field.
const BOSS_ENTRY: Vec2 = Vec2::from_ints(88, -48);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Warning,
    Entrance,
    /// The attack's title shows while the boss takes its place.
    Announcement,
    Attack,
    Fall,
}

impl Phase {
    /// How long it lasts. An attack has a limit of its own.
    pub fn frames(self, rules: &Rules) -> Frames {
        match self {
            Self::Warning => rules.boss.warning,
            Self::Entrance => rules.boss.entrance,
            Self::Announcement | Self::Attack => rules.boss.announcement,
            Self::Fall => rules.boss.fall,
        }
    }
}

/// A boss fight under way.
#[derive(Clone, Copy, Debug)]
pub struct BossFight {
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
    follower: RouteFollower,
    /// How far a BulletML pattern has flown it from its route.
    script_offset: Vec2,
    owner: Owner,
    mistakes_before: u32,
}

impl BossFight {
    pub fn position(&self) -> Vec2 {
        self.follower.position + self.script_offset
    }

    pub(super) fn place_on_route(&self) -> Vec2 {
        self.follower.position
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
        self.phase = phase;
        self.clock = 0;
        self.struck_at = None;
        self.follower = RouteFollower::new(self.position(), false);
        self.script_offset = Vec2::ZERO;
    }
}

impl World {
    /// The boss being fought, and its attack.
    #[doc(hidden)]
    pub fn boss(&self) -> Option<(&Boss, &Attack)> {
        self.boss_in_fight().map(|(_, boss, attack)| (boss, attack))
    }

    /// The same, and how the fight stands.
    #[inline]
    pub(crate) fn boss_in_fight(&self) -> Option<(&BossFight, &Boss, &Attack)> {
        let boss_fight = self.boss_fight.as_ref()?;
        let boss = self.stage().acts.get(self.director.act)?.boss()?;
        Some((boss_fight, boss, &boss.attacks[boss_fight.attack]))
    }

    /// Starts a whole fight, or goes straight to the `only` attack wanted.
    pub(super) fn begin_boss_fight(&mut self, boss: &Boss, is_last_act: bool, only: Option<usize>) {
        let (phase, position) = match only {
            Some(attack) => (Phase::Announcement, boss.attacks[attack].start),
            None if is_last_act => (Phase::Warning, BOSS_ENTRY),
            None => (Phase::Entrance, BOSS_ENTRY),
        };
        match phase {
            Phase::Warning => self.events.offer(Event::BossWarned),
            Phase::Announcement => self.events.offer(Event::AttackAnnounced),
            _ => {}
        }
        self.boss_fight = Some(BossFight {
            phase,
            clock: 0,
            attack: only.unwrap_or(0),
            health: 0,
            struck_at: None,
            last_attack: only.unwrap_or(boss.attacks.len() - 1),
            reach: boss.reach,
            follower: RouteFollower::new(position, false),
            script_offset: Vec2::ZERO,
            owner: Owner(0),
            mistakes_before: 0,
        });
    }

    pub(super) fn move_boss(&mut self, campaign: &Campaign) {
        let Some(mut boss_fight) = self.boss_fight else {
            return;
        };
        let acts = &campaign.stages[self.director.stage].acts;
        let Some(boss) = acts.get(self.director.act).and_then(Act::boss) else {
            return;
        };
        let attack = &boss.attacks[boss_fight.attack];
        self.travel(&mut boss_fight, attack);
        boss_fight.clock += 1;
        match boss_fight.phase {
            Phase::Attack => {
                let is_beaten = attack.health.is_some() && boss_fight.health == 0;
                if is_beaten || boss_fight.clock >= attack.time_limit {
                    self.end_attack(&mut boss_fight, attack, &campaign.rules);
                }
            }
            phase if boss_fight.clock < phase.frames(&campaign.rules) => {}
            Phase::Warning => boss_fight.enter(Phase::Entrance),
            Phase::Entrance => self.announce(&mut boss_fight),
            Phase::Announcement => self.begin_attack(&mut boss_fight, attack, campaign),
            Phase::Fall => {
                self.events.offer(Event::BossFell(boss_fight.position()));
                self.boss_fight = None;
                return;
            }
        }
        if boss_fight.phase == Phase::Attack {
            self.summon(&boss_fight, attack, campaign);
        }
        self.boss_fight = Some(boss_fight);
    }

    /// BulletML can move whatever runs its `top` actions, and that is the boss.
    pub(super) fn follow_script(&mut self) {
        if let Some(boss_fight) = &mut self.boss_fight
            && let Some(offset) = boss_fight
                .owner()
                .and_then(|it| self.manager.script_offset(it))
        {
            boss_fight.script_offset = offset;
        }
    }

    /// Hurts the boss if it is in the area that `shot` has `swept`, and returns it and its rectangle.
    pub(super) fn strike_boss(&mut self, shot: &Shot, swept: Rect) -> Option<(Owner, Rect)> {
        let boss_fight = self
            .boss_fight
            .as_mut()
            .filter(|boss_fight| boss_fight.health > 0 && !shot.has_struck(boss_fight.owner))?;
        self.work.add_operation(Operation::TestShot, 1);
        let target = Rect::around(boss_fight.position(), boss_fight.reach);
        target.overlaps(swept).then(|| {
            boss_fight.health = boss_fight.health.saturating_sub(shot.damage);
            boss_fight.struck_at = Some(boss_fight.clock);
            (boss_fight.owner, target)
        })
    }

    /// Grazes, summons and tolls stop paying in full when an attack that could have been shot down
    /// drags on.
    pub(crate) fn is_paying(&self, rules: &Rules) -> bool {
        let is_dragging = |boss_fight: BossFight| {
            boss_fight.health > 0 && boss_fight.clock > rules.score.graze_window
        };
        !self.boss_fight.is_some_and(is_dragging)
    }

    fn travel(&mut self, boss_fight: &mut BossFight, attack: &Attack) {
        let to_start = [Step {
            frames: boss_fight.phase.frames(&self.campaign().rules),
            movement: Move::Glide(Goal::To(attack.start), Ease::Out),
        }];
        let route = match boss_fight.phase {
            Phase::Entrance | Phase::Announcement => &to_start[..],
            Phase::Attack => &attack.route,
            Phase::Warning | Phase::Fall => &[],
        };
        if boss_fight.follower.has_finished(route) {
            boss_fight.follower = RouteFollower::new(boss_fight.place_on_route(), false);
        }
        self.work.add_operation(Operation::MoveBoss, 1);
        boss_fight
            .follower
            .advance(route, self.player.position, &mut self.work);
    }

    fn announce(&mut self, boss_fight: &mut BossFight) {
        boss_fight.enter(Phase::Announcement);
        self.events.offer(Event::AttackAnnounced);
    }

    fn begin_attack(&mut self, boss_fight: &mut BossFight, attack: &Attack, campaign: &Campaign) {
        boss_fight.enter(Phase::Attack);
        boss_fight.health = attack.health.unwrap_or(0);
        boss_fight.owner = self.new_owner();
        // A Bell that is still up counts against this attack too.
        boss_fight.mistakes_before = self.tally.mistakes() - u32::from(self.player.bell > 0);
        for &barrage in &attack.barrages {
            self.manager.start(barrage, boss_fight.owner, false);
        }
        if let Some(script_call) = attack.bulletml {
            self.manager
                .start_script(script_call, boss_fight.owner, &campaign.catalog);
        }
    }

    fn end_attack(&mut self, boss_fight: &mut BossFight, attack: &Attack, rules: &Rules) {
        // There is nothing left to catch, and the gamble has been won.
        self.toll(rules);
        let is_beaten = boss_fight.health == 0;
        let spare_seconds = attack.time_limit.saturating_sub(boss_fight.clock) / FRAMES_PER_SECOND;
        let is_unhit =
            self.tally.mistakes() == boss_fight.mistakes_before && self.player.grace.is_none();
        let bonus = (is_beaten && is_unhit).then(|| rules.score.attack * self.stage_number());
        self.tally.attacks += 1;
        self.tally.flawless += u32::from(bonus.is_some());
        self.events.offer(Event::AttackEnded {
            attack: boss_fight.attack as u32,
            bonus: bonus.map(|it| rules.score.scaled(it)),
        });
        boss_fight.health = 0;
        if boss_fight.attack == boss_fight.last_attack {
            boss_fight.enter(Phase::Fall);
            self.events.offer(Event::BossFalling(boss_fight.position()));
        } else {
            boss_fight.attack += 1;
            self.announce(boss_fight);
        }
        self.dismiss_summons();
        self.manager.remove_lasers();
        let cleared = self.clear_bullets(|_, _| true);
        if is_beaten {
            let points = cleared.saturating_mul(rules.score.cleared_bullet);
            self.score(points.saturating_add(bonus.unwrap_or(0)), rules);
            if rules.score.spare_second > 0 {
                self.score(
                    spare_seconds.saturating_mul(rules.score.spare_second),
                    rules,
                );
            }
            self.drop_loot(
                attack.loot,
                boss_fight.position() + Vec2::new(Fixed::ZERO, boss_fight.reach.y),
            );
        }
        self.gather_pickups();
    }
}
