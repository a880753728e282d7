//! The engine's side of `make bench`. No page's module has this in it.

use barrage::{Arena, Bullet, Manager, Owner, Pattern, Presence, Rect};
use cldc::{Fixed, Vec2, Work};
use formats::read_pattern;
use game::{Difficulty, Pilot, Replay, Run, Setup, Skill};
use handset::Display;
use handset::lcd::{
    Area, ColorDepth, Framebuffer, Ink, Palette, Panel, Point, Ramp, Scale, Sprite,
};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::HtmlCanvas;
use crate::built_in::{built_in_campaign, built_in_profile};

const SCREEN: Area = Area::new(0, 0, 240, 320);
const MIDDLE: Vec2 = Vec2::from_ints(120, 160);
const TARGET: Vec2 = Vec2::from_ints(120, 200);
const PALETTE: Palette = Palette(&[
    [
        0x001020, 0x082030, 0x103040, 0x184050, 0x205060, 0x286070, 0x307080, 0x388090,
    ],
    [
        0x400010, 0x800020, 0xc02030, 0xe05050, 0xff8070, 0xffb0a0, 0xffe0d0, 0xffffff,
    ],
]);

/// Masked 8x8 bullets over a scrolling background, on the game's own manager, blitter and panel.
#[wasm_bindgen]
pub struct Workload {
    pattern: Pattern,
    fired: Manager,
    manager: Manager,
    frame: i32,
    sprites: [Sprite; 2],
    framebuffer: Framebuffer,
    panel: Panel,
    canvas: HtmlCanvas,
}

#[wasm_bindgen]
impl Workload {
    /// In rings scattered over the screen. No bullet leaves it within 50 frames.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement, bullets: usize) -> Self {
        let rings = (bullets / 72).min(80);
        let ring = format!(
            "[[barrage]]\ncount = {}\nspeed = 1\nfrom_scatter = [64, 104]\nsprite = 'pearl'",
            bullets / rings
        );
        let pattern = read_pattern(&ring, Difficulty::Normal).expect("the ring is well formed");
        let mut manager = Manager::new(bullets, 1);
        (0..rings).for_each(|_| manager.start(pattern.barrages[0], Owner(0), false));
        advance(&mut manager, &pattern);
        Self {
            pattern,
            fired: manager.clone(),
            manager,
            frame: 0,
            sprites: [
                Sprite::from_fn(SCREEN, |at| Ramp(0).ink((at.x / 5 + at.y / 3) % 8)),
                Sprite::from_fn(Area::new(-4, -4, 8, 8), bead),
            ],
            framebuffer: Framebuffer::new(240, 320),
            panel: Panel::new(240, 320, ColorDepth::ALL[3], PALETTE),
            canvas: HtmlCanvas::new(canvas),
        }
    }

    /// Back to the moment of firing.
    pub fn reset(&mut self) {
        self.manager = self.fired.clone();
        self.frame = 0;
    }

    /// Moves, hit-tests, draws and presents. Returns how many bullets touch the target.
    pub fn frame(&mut self) -> usize {
        self.frame += 1;
        advance(&mut self.manager, &self.pattern);
        let bullets = self.manager.bullets();
        let reach = Fixed::from_int(4);
        let near = Rect::around(TARGET, Vec2::new(reach, reach));
        let hits = bullets
            .iter()
            .filter(|it| !it.is_clear_of(near) && it.touches(TARGET, reach))
            .count();
        let [background, bead] = &self.sprites;
        for y in [self.frame - SCREEN.height, self.frame] {
            self.framebuffer.blit(background, Point::new(0, y));
        }
        let place = |it: &Bullet| Scale(Fixed::ONE).point(it.position);
        self.framebuffer
            .blit_each(bullets.iter(), |it, _| Some((bead, place(it))), |_| None);
        self.panel.flush(&mut self.framebuffer);
        self.canvas.show(&self.panel);
        hits
    }

    /// Each bullet's x and y, with 16 bits of fraction, for the other renderers to start from.
    pub fn positions(&self) -> Vec<i32> {
        let positions = self.manager.bullets().iter().map(|it| it.position);
        positions
            .flat_map(|it| [it.x.to_raw(), it.y.to_raw()])
            .collect()
    }

    /// The background's pixels, or a bullet's at the top left of a screen of the first ink.
    pub fn picture(&mut self, is_bullet: bool) -> Vec<u8> {
        self.framebuffer.fill(SCREEN, Ramp(0).ink(0));
        let at = if is_bullet {
            Point::new(4, 4)
        } else {
            Point::default()
        };
        self.framebuffer
            .blit(&self.sprites[usize::from(is_bullet)], at);
        self.panel.flush(&mut self.framebuffer);
        self.panel.rgba().to_vec()
    }
}

fn advance(manager: &mut Manager, pattern: &Pattern) {
    let arena = Arena {
        catalog: &pattern.catalog,
        field: Rect::around(MIDDLE, MIDDLE),
        target: TARGET,
    };
    manager.tick(&arena, |_| Presence::At(MIDDLE), &mut Work::default());
}

fn bead(at: Point) -> Ink {
    match (2 * at.x + 1).pow(2) + (2 * at.y + 1).pow(2) {
        distance @ ..64 => Ramp(1).ink(7 - distance / 8),
        _ => Ink::CLEAR,
    }
}

/// The whole campaign on `original`, as the autopilot plays it, a frame at a time.
#[wasm_bindgen]
pub struct CampaignWorkload {
    replay: Replay,
    run: Run,
    display: Display<Run>,
    canvas: HtmlCanvas,
}

#[wasm_bindgen]
impl CampaignWorkload {
    /// Records the run, to be shown on the handset with this id.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement, handset: &str) -> Self {
        let setup = Setup::new(built_in_campaign(Difficulty::Original), "campaign", 1);
        let setup = setup.expect("every campaign is a scene");
        Self {
            run: Run::new(setup.clone()),
            replay: Pilot::new(Skill::Expert).record(setup),
            display: Display::new(&built_in_profile(handset).expect("a built-in handset").1),
            canvas: HtmlCanvas::new(canvas),
        }
    }

    /// Back to the start. Returns the length in frames.
    pub fn reset(&mut self) -> u32 {
        self.run = Run::new(self.replay.setup().clone());
        self.replay.frames()
    }

    /// Plays the next frame.
    pub fn tick(&mut self) {
        self.run
            .tick(self.replay.input_for(self.run.world()).unwrap_or_default());
    }

    /// Bakes a slice of a stage's art, if one has just begun.
    pub fn load(&mut self) {
        self.display.load_some(&self.run);
    }

    /// Paints and presents.
    pub fn paint(&mut self) {
        self.display.paint_as_loaded(&self.run);
        self.canvas.show(self.display.panel());
    }
}
