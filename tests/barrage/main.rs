//! What the engine does not make public. Like `tests/engine`, these also run in a browser.

mod collision;
mod flight;
mod manager;
mod volleys;

use barrage::*;
use cldc::{Fixed, Frames, Vec2, Work};
use formats::read_pattern;
use game::Difficulty;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

const FIELD: Rect = Rect {
    min: Vec2::from_ints(-100, -100),
    max: Vec2::from_ints(100, 100),
};

/// One barrage, started by an owner in the middle of the field.
struct Range {
    pattern: Pattern,
    manager: Manager,
    owner: Presence,
    target: Vec2,
}

impl Range {
    fn new(keys: &str) -> Self {
        Self::with_pool(1000, keys)
    }

    fn with_pool(capacity: usize, keys: &str) -> Self {
        let mut range = Self {
            pattern: read_pattern(&format!("[[barrage]]\n{keys}"), Difficulty::Normal).unwrap(),
            manager: Manager::new(capacity, 0),
            owner: Presence::At(Vec2::ZERO),
            target: Vec2::from_ints(0, 90),
        };
        range.start();
        range
    }

    /// Ticked once, so that its first volley is at the muzzle.
    fn fired(keys: &str) -> Self {
        let mut range = Self::new(keys);
        range.wait(1);
        range
    }

    fn start(&mut self) {
        self.manager
            .start(self.pattern.barrages[0], Owner(0), false);
    }

    fn wait(&mut self, frames: Frames) -> &mut Self {
        let arena = Arena {
            catalog: &self.pattern.catalog,
            field: FIELD,
            target: self.target,
        };
        for _ in 0..frames {
            self.manager
                .tick(&arena, |_| self.owner, &mut Work::default());
        }
        self
    }

    fn bullets(&self) -> &[Bullet] {
        self.manager.bullets()
    }

    /// To the nearest pixel, oldest first.
    fn places(&self) -> Vec<(i32, i32)> {
        let positions = self.bullets().iter().map(|bullet| bullet.position);
        positions.map(|it| (it.x.round(), it.y.round())).collect()
    }

    /// To the nearest degree, oldest first.
    fn directions(&self) -> Vec<u32> {
        let bullets = self.bullets().iter();
        bullets.map(|bullet| bullet.angle().sector(360)).collect()
    }
}
