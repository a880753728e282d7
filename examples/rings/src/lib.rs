//! The techniques of a phone's bullet-hell shooter, in their barest form. `docs/techniques.md`
//! says what each one saves.
//!
//! Arrows move, and fire holds up the Bell. 1, 3 and 7 each swap a technique for its naive rival,
//! and 9 swaps rings of 18 for rings of 72.

mod boss;
mod bullet;
mod picture;
mod pool;
#[cfg(test)]
mod tests;

use midlet::{Graphics, Key, Keys, Midlet, Point, Rect, sqrt};

use boss::Boss;
use picture::Art;
use pool::Pool;

const PLAYER_SPEED: i32 = 3;
const HIT_RADIUS: i32 = 4;
const BELL_RADIUS: i32 = 20;
/// How far past the edge a bullet can still be seen.
const MARGIN: i32 = 4;

midlet::export!(Rings);

struct Rings {
    screen: Rect,
    art: Art,
    options: Options,
    boss: Boss,
    pool: Pool,
    player: Point,
    has_bell: bool,
    hits: u32,
    frame: i32,
}

/// All are off to begin with.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Options {
    rounds_steps: bool,
    takes_roots: bool,
    keeps_strays: bool,
    has_full_rings: bool,
}

impl Options {
    fn toggled(self, keys: Keys) -> Self {
        Self {
            rounds_steps: self.rounds_steps ^ keys.was_pressed(Key::Num1),
            takes_roots: self.takes_roots ^ keys.was_pressed(Key::Num3),
            keeps_strays: self.keeps_strays ^ keys.was_pressed(Key::Num7),
            has_full_rings: self.has_full_rings ^ keys.was_pressed(Key::Num9),
        }
    }

    fn is_within(self, a: Point, b: Point, radius: i32) -> bool {
        let squared = (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2);
        match self.takes_roots {
            true => sqrt(squared) < radius,
            false => squared < radius * radius,
        }
    }
}

impl Rings {
    fn move_player(&mut self, keys: Keys) {
        let (x, y) = keys.direction();
        self.player = (
            (self.player.0 + x * PLAYER_SPEED).clamp(0, self.screen.width - 1),
            (self.player.1 + y * PLAYER_SPEED).clamp(0, self.screen.height - 1),
        );
        self.has_bell = keys.is_down(Key::Fire);
    }

    fn move_bullets(&mut self) {
        let Self {
            options, player, ..
        } = *self;
        let view = self.screen.inset(-MARGIN);
        let radius = if self.has_bell {
            BELL_RADIUS
        } else {
            HIT_RADIUS
        };
        let mut has_struck = false;
        self.pool.retain(|bullet| {
            bullet.fly(player, options.rounds_steps);
            let strikes = options.is_within(bullet.at, player, radius);
            has_struck |= strikes;
            let is_culled = !options.keeps_strays && bullet.has_left(view);
            !(strikes || is_culled || bullet.is_spent())
        });
        if has_struck {
            self.hits += u32::from(!self.has_bell);
            midlet::play_tone(if self.has_bell { 93 } else { 45 }, 80, 70);
        }
    }
}

impl Midlet for Rings {
    fn start() -> Self {
        let screen = midlet::screen();
        Self {
            screen,
            art: Art::load(),
            options: Options::default(),
            boss: Boss::new(screen),
            pool: Pool::new(),
            player: (screen.width / 2, screen.height - 32),
            has_bell: false,
            hits: 0,
            frame: 0,
        }
    }

    fn update(&mut self, keys: Keys) {
        let options = self.options.toggled(keys);
        // The rings start again, to be compared.
        if options != self.options {
            self.options = options;
            self.boss = Boss::new(self.screen);
            self.pool.retain(|_| false);
        }
        self.move_player(keys);
        let ring_size = if options.has_full_rings { 72 } else { 18 };
        self.boss.attack(&mut self.pool, self.player, ring_size);
        self.move_bullets();
        self.frame += 1;
    }

    fn paint(&self, graphics: &mut Graphics) {
        picture::paint(self, graphics);
    }
}
