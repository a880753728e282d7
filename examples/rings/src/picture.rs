//! The sky scrolls, so every frame is painted whole.

use midlet::{Color, Font, Graphics, Image, Point, Rect};

use crate::Rings;

const SKY_SIDE: usize = 64;
const BULLET_SIDE: i32 = 7;
const BOSS: Rect = Rect::new(0, 8, 29, 29);
const PLAYER: Rect = Rect::new(0, 38, 15, 15);
const BELL: Rect = Rect::new(30, 0, 41, 41);

const BAR: Color = 0x08_0818;
const PLAIN: Color = 0xDD_E4FF;
const CHANGED: Color = 0xFF_9944;

pub struct Art {
    sky: Image,
    sprites: Image,
}

impl Art {
    pub fn load() -> Self {
        Self {
            sky: Image::from_png(include_bytes!("sky.png")),
            sprites: Image::from_png(include_bytes!("sprites.png")),
        }
    }

    fn draw(&self, graphics: &mut Graphics, part: Rect, (x, y): Point) {
        let corner = (x - part.width / 2, y - part.height / 2);
        graphics.draw_region(self.sprites, part, corner);
    }
}

pub fn paint(game: &Rings, graphics: &mut Graphics) {
    let Rings { art, screen, .. } = game;
    let top = game.frame % SKY_SIDE as i32 - SKY_SIDE as i32;
    for y in (top..screen.height).step_by(SKY_SIDE) {
        for x in (0..screen.width).step_by(SKY_SIDE) {
            graphics.draw_image(art.sky, (x, y));
        }
    }
    art.draw(graphics, PLAYER, game.player);
    if game.has_bell {
        art.draw(graphics, BELL, game.player);
    }
    for bullet in game.pool.bullets() {
        let left = bullet.sprite as i32 * BULLET_SIDE;
        art.draw(
            graphics,
            Rect::new(left, 0, BULLET_SIDE, BULLET_SIDE),
            bullet.at,
        );
    }
    art.draw(graphics, BOSS, game.boss.at);
    paint_labels(game, graphics);
}

fn paint_labels(game: &Rings, graphics: &mut Graphics) {
    let Rings {
        screen, options, ..
    } = game;
    let counts = format!("BULLETS {}  HITS {}", game.pool.bullets().len(), game.hits);
    graphics.fill_rect(Rect::new(0, 0, screen.width, 9), BAR);
    graphics.draw_text(&counts, (3, 2), Font::Tiny, PLAIN);

    let top = screen.height - 16;
    graphics.fill_rect(Rect::new(0, top, screen.width, 16), BAR);
    let labels = [
        (options.rounds_steps, ["1 RADIAL", "1 ROUNDED"]),
        (options.takes_roots, ["3 SQUARES", "3 ROOTS"]),
        (options.keeps_strays, ["7 CULLING", "7 NO CULLING"]),
        (options.has_full_rings, ["9 RINGS OF 18", "9 RINGS OF 72"]),
    ];
    for (index, (is_changed, label)) in (0..).zip(labels) {
        let at = (3 + index % 2 * screen.width / 2, top + 2 + index / 2 * 7);
        let state = usize::from(is_changed);
        graphics.draw_text(label[state], at, Font::Tiny, [PLAIN, CHANGED][state]);
    }
}
