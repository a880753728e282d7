//! The boss's attacks, one after another.

use midlet::{Angle, Point, Rect, atan2};

use crate::bullet::{Bullet, Sprite, aim, direction};
use crate::pool::Pool;

const CYCLE_FRAMES: i32 = 500;

pub struct Boss {
    pub at: Point,
    frame: i32,
}

impl Boss {
    pub fn new(screen: Rect) -> Self {
        let at = (screen.width / 2, screen.height / 3);
        Self { at, frame: 0 }
    }

    pub fn attack(&mut self, pool: &mut Pool, player: Point, ring_size: i32) {
        let Self { at, frame } = *self;
        let shot = |angle, sprite| Bullet::straight(at, direction(angle), 2, sprite);
        match frame {
            // Eight rings, each in the gaps of the last.
            0..40 if frame % 5 == 0 => {
                let gap = Angle::from_turns(1, ring_size as u32);
                let first = Angle::from_turns(i64::from(frame / 5), 2 * ring_size as u32);
                let sprite = [Sprite::Pink, Sprite::Blue][frame as usize % 2];
                pool.fire((0..ring_size).map(|it| shot(first + gap * it, sprite)));
            }
            100..150 if frame % 10 == 0 => {
                pool.fire([Bullet::straight(at, aim(at, player), 4, Sprite::Gold)]);
            }
            // A fan is part of a ring.
            160..240 if frame % 16 == 0 => {
                let middle = atan2(player.1 - at.1, player.0 - at.0);
                let gap = Angle::from_degrees(14);
                pool.fire((-3..=3).map(|it| shot(middle + gap * it, Sprite::Blue)));
            }
            // A spiral adds an angle after each shot.
            260..360 => pool.fire([shot(Angle::from_degrees(23) * frame, Sprite::Pink)]),
            380..420 if frame % 10 == 0 => {
                pool.fire([Angle::ZERO, Angle::HALF].map(|it| Bullet::tracking(at, it)));
            }
            _ => {}
        }
        self.frame = (frame + 1) % CYCLE_FRAMES;
    }
}
