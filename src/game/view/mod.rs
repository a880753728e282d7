//! Painting, for one size of screen. It only reads the run.
//!
//! [`View::load`] bakes what is about to be needed; painting never allocates.

mod cast;
mod field;
mod fireworks;
mod fonts;
mod hud;
mod layout;
mod ornament;
mod page;
mod ribbon;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod screenshots;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod sheets;
mod signs;

pub(crate) use page::{Page, Picture, Row, Spot, Tone};

use super::art::{Atlas, Logotype, Outlook, Vista, bake_climb};
use super::{Run, World};
use crate::cldc::{Fixed, Frames, Work, footprint};
use crate::lcd::{Area, Framebuffer, Scale, Sprite};
use cast::Cast;
use field::Field;
use fireworks::Fireworks;
use fonts::Fonts;
use hud::{Gauge, Hud, Status};
use layout::Layout;

/// How a run is to be shown.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Viewing {
    pub best_score: u32,
    /// What to call a run that is not a person's own, such as "Demo".
    pub caption: Option<&'static str>,
    /// Labels in place of the usual "Bell" and "Pause".
    pub soft_keys: Option<[&'static str; 2]>,
    pub always_shows_hitbox: bool,
    pub dims_scenery: bool,
    pub reduces_motion: bool,
}

/// The title's pictures, which a small heap has no room for beside a stage's.
#[derive(Clone)]
struct Frontispiece {
    vista: Vista,
    logotype: Logotype,
    climb: Sprite,
}

/// Everything baked for one size of screen.
#[derive(Clone)]
pub(crate) struct View {
    layout: Layout,
    fonts: Fonts,
    hud: Hud,
    atlas: Atlas,
    fireworks: Fireworks,
    cast: Option<Cast>,
    frontispiece: Option<Frontispiece>,
}

footprint!(View: fonts, hud, atlas, fireworks, cast);

impl View {
    pub fn new(width: u16, height: u16) -> Self {
        let layout = Layout::new(width, height);
        Self {
            fonts: Fonts::bake(layout.dot),
            hud: Hud::bake(&layout),
            atlas: Atlas::bake(layout.scale),
            fireworks: Fireworks::bake(layout.scale),
            cast: None,
            frontispiece: None,
            layout,
        }
    }

    /// Where the playfield lies on the screen.
    pub fn field(&self) -> Area {
        self.layout.field
    }

    /// Bakes the stage that `world` is in or, with no world, the title. Does nothing if that is
    /// already done.
    pub fn load(&mut self, world: Option<&World>) {
        let Layout { screen, scale, .. } = self.layout;
        if let Some(world) = world {
            self.frontispiece = None;
            self.cast.take_if(|cast| !cast.suits(world));
            self.cast.get_or_insert_with(|| Cast::bake(world, scale));
        } else {
            self.cast = None;
            self.frontispiece.get_or_insert_with(|| Frontispiece {
                vista: Vista::bake(screen.width as u16, screen.height as u16),
                logotype: Logotype::bake(Scale(scale.0 * Fixed::from_ratio(17, 20))),
                climb: bake_climb(scale),
            });
        }
    }

    /// Covers the whole screen.
    pub fn paint_run(&self, screen: &mut Framebuffer, run: &Run, viewing: Viewing) {
        let field = Field {
            view: self,
            cast: self
                .cast
                .as_ref()
                .expect("a stage is loaded before it is painted"),
            world: &run.world,
            show: &run.show,
            viewing,
        };
        screen.clipped(self.layout.clear, |screen| field.paint_beneath(screen));
        let status = status(run, viewing);
        self.hud.paint(screen, &self.layout, &self.fonts, &status);
        screen.clipped(self.layout.field, |screen| {
            signs::paint(screen, &field);
            field.paint_above(screen);
        });
    }

    /// The work of painting `run` plainly, found without painting it.
    pub fn weigh(&self, run: &Run) -> Work {
        let mut screen = Framebuffer::counting(self.layout.screen);
        self.paint_run(&mut screen, run, Viewing::default());
        screen.finish()
    }

    /// Covers the whole screen.
    pub fn paint_vista(&self, screen: &mut Framebuffer, outlook: Outlook, clock: Frames) {
        if let Some(frontispiece) = &self.frontispiece {
            frontispiece.vista.paint(screen, outlook, clock);
        }
    }
}

/// Darkens the whole screen by up to 7 levels.
pub(crate) fn darken(screen: &mut Framebuffer, levels: i32) {
    if levels > 0 {
        screen.recolor(screen.area(), |_, ink| ink.lightened(-levels));
    }
}

fn status(run: &Run, viewing: Viewing) -> Status<'_> {
    let world = &run.world;
    let (player, tally) = (world.player, world.tally());
    Status {
        gauge: Gauge::of(run),
        score: tally.score,
        best: viewing.best_score,
        lives: player.lives,
        hits: world.setup.is_trainer.then_some(tally.hits),
        coins: player.coins,
        can_buy_bell: world.can_afford_bell(),
        power: player.power,
        full_power: world.campaign().rules.shot.powers.len() as u32,
        graze: tally.grazes,
        mode: world.setup.difficulty().label(),
        left_key: match (viewing.soft_keys, viewing.caption) {
            (Some([left, _]), _) => (left, true),
            (None, Some(_)) => ("", false),
            (None, None) => ("Bell", world.can_afford_bell()),
        },
        right_key: viewing.soft_keys.map_or("Pause", |[_, right]| right),
    }
}
