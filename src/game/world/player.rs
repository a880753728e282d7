//! The sword-rider: moving, grazing, being hit and dying.

use barrage::Rect;
use cldc::{Fixed, Frames, Operation, Vec2};

use super::{Event, FIELD, Input, Setup, World};
use crate::campaign::{Campaign, Rules};

/// A bullet can be grazed once, and a laser once in this many frames.
const LASER_GRAZE_INTERVAL: Frames = 4;

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub position: Vec2,
    /// The last frame's move.
    pub last_move: Vec2,
    pub is_focused: bool,
    /// Counting the one in play.
    pub lives: u32,
    pub coins: u32,
    /// From 1.
    pub power: u32,
    /// Frames left in which nothing can hit.
    pub safe: Frames,
    /// Frames left under the Bell.
    pub bell: Frames,
    /// After a hit, the frames left in which the Bell can still save the life.
    pub grace: Option<Frames>,
    /// Toward the next coin.
    pub grazes_saved: u32,
    pub(super) extra_lives: usize,
}

impl Player {
    /// Where the hitbox can go.
    pub const RANGE: Rect = Rect {
        min: Vec2::from_ints(4, 12),
        max: Vec2::new(
            Fixed::from_int(FIELD.max.x.floor() - 4),
            Fixed::from_int(FIELD.max.y.floor() - 8),
        ),
    };

    pub(super) fn new(setup: &Setup, stage: usize) -> Self {
        let rules = &setup.campaign.rules;
        let stage = &setup.campaign.stages[stage];
        let start = setup.start.or(stage.start).unwrap_or(rules.player.start);
        let power = setup.power.unwrap_or(stage.power);
        Self {
            position: Self::RANGE.nearest(start),
            last_move: Vec2::ZERO,
            is_focused: false,
            lives: rules.player.lives,
            coins: rules.bell.price,
            power: power.clamp(1, rules.shot.full_power()),
            safe: 0,
            bell: 0,
            grace: None,
            grazes_saved: 0,
            extra_lives: 0,
        }
    }

    /// Whether the rider is on the field and answers the keys.
    pub fn is_flying(&self) -> bool {
        self.lives > 0 && self.grace.is_none()
    }

    fn is_exposed(&self) -> bool {
        self.is_flying() && self.safe == 0 && self.bell == 0
    }
}

impl World {
    pub(super) fn move_player(&mut self, input: Input, rules: &Rules) {
        let player = &mut self.player;
        player.safe = player.safe.saturating_sub(1);
        player.is_focused = input.focus;
        let limit = match (player.is_flying(), input.focus) {
            (false, _) => Fixed::ZERO,
            (true, true) => rules.player.focus_speed,
            (true, false) => rules.player.speed,
        };
        let wish = input.wish();
        let step = wish.limited_to(limit);
        let moved = Player::RANGE.nearest(player.position + step);
        player.last_move = moved - player.position;
        player.position = moved;
        self.work.add_operation(Operation::MovePlayer, 1);
        self.work
            .add_operation(Operation::LimitSpeed, usize::from(step != wish));
    }

    /// The parts of enemies that hurt to touch. They are smaller than what shots hit.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = Rect> {
        self.targets()
            .map(|it| Rect::around(it.position, it.reach / 2))
    }

    pub(super) fn test_player(&mut self, campaign: &Campaign) {
        let rules = &campaign.rules;
        match self.player.grace {
            Some(..=1) => return self.die(rules),
            Some(left) => return self.player.grace = Some(left - 1),
            None if !self.player.is_exposed() && !self.is_forecast => return,
            None => {}
        }
        let at = self.player.position;
        let is_paid = self.is_paying(rules);
        let mut is_hit = self.bodies().any(|body| body.contains(at));
        let mut grazes = 0;
        let reach = self.widest_bullet + rules.player.graze_radius;
        let near = Rect::around(at, Vec2::new(reach, reach));
        self.work
            .add_operation(Operation::TestBullet, self.bullets().len());
        let mut bullets = self.manager.bullets_mut().iter_mut();
        while let Some(bullet) = bullets.find(|it| !it.is_clear_of(near)) {
            self.work.add_operation(Operation::TestNearBullet, 1);
            let radius = rules.radius_of(bullet);
            if !bullet.touches(at, radius + rules.player.graze_radius) {
                continue;
            }
            self.work.add_operation(Operation::TestNearBullet, 1);
            is_hit |= bullet.touches(at, radius + rules.player.hit_radius);
            if !is_hit && !bullet.is_grazed {
                bullet.is_grazed = true;
                grazes += 1;
                let at = (at + bullet.position) / 2;
                Self::offer_minor(&mut self.events, Event::Grazed { at, is_paid });
            }
        }
        let from = at - self.player.last_move;
        for laser in self.manager.lasers().iter().filter(|it| it.is_live()) {
            self.work.add_operation(Operation::TestLaser, 1);
            is_hit |= laser.touches(at, rules.player.hit_radius) || laser.was_crossed(from, at);
            let is_due = self.frame.is_multiple_of(LASER_GRAZE_INTERVAL);
            if !is_hit && is_due && laser.touches(at, rules.player.graze_radius) {
                grazes += 1;
                Self::offer_minor(&mut self.events, Event::Grazed { at, is_paid });
            }
        }
        self.tally.grazes = self.tally.grazes.saturating_add(grazes);
        if is_paid {
            self.score(grazes.saturating_mul(rules.score.graze), rules);
            self.mint_coins(grazes, rules);
        }
        if is_hit {
            self.take_hit(rules);
        }
    }

    fn take_hit(&mut self, rules: &Rules) {
        self.events.offer(Event::Hit);
        if self.is_forecast {
            self.tally.hits += 1;
        } else if self.setup.is_trainer {
            self.tally.hits += 1;
            self.player.safe = rules.player.trainer_safe_frames;
        } else {
            self.player.grace = Some(rules.bell.grace);
        }
    }

    fn die(&mut self, rules: &Rules) {
        let player = &mut self.player;
        player.grace = None;
        player.lives -= 1;
        player.power = (player.power - 1).max(1);
        player.coins = player.coins.max(rules.bell.price);
        player.safe = rules.player.safe_frames;
        self.tally.hits += 1;
        self.events.offer(Event::Died);
        self.empty_the_field();
    }
}
