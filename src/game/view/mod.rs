//! Painting, for one size of screen. It only reads the run.
//!
//! [`View::load`] bakes what is about to be needed; painting never allocates.

mod banner_box;
mod bell;
mod boss;
mod bullets;
mod effect_art;
mod field;
mod fonts;
mod hud;
mod incoming_call;
mod lasers;
mod layout;
mod messages;
mod ornament;
mod page;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod screenshots;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod sheets;
mod speech;
mod stage_art;
mod strokes;

use cldc::{Fixed, Frames, Named, Work, block_of, footprint};
use handset::lcd::{Area, Face, Framebuffer, Ink, Scale, Sprite};

pub(crate) use page::{Page, Picture, Row, RowStyle, TapTarget};
pub(crate) use speech::{Speaker, Speech};

use super::art::portraits::{self, EndingArt};
use super::art::{Animation, Atlas, Landscape, LandscapeVariant, Logotype, RiderArt, bake_climb};
use super::text::{self, Language, Phrase};
use super::{Rider, Run, World};
use effect_art::EffectArt;
use field::Field;
use fonts::Fonts;
use hud::{Gauge, Hud, HudValues};
use layout::Layout;
use stage_art::StageArt;

/// How a run is to be shown.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ViewOptions<'a> {
    pub best_score: u32,
    /// What to call a run that is not a person's own, such as "Demo".
    pub caption: Option<Phrase>,
    /// What a new player should do next.
    pub prompt: Option<&'a str>,
    /// What the rider says on setting out.
    pub aside: Option<Speech<'a>>,
    /// Labels in place of the default "Bell" and "Pause".
    pub soft_keys: Option<[Phrase; 2]>,
    pub always_shows_hitbox: bool,
    pub dims_scenery: bool,
    pub reduces_motion: bool,
}

/// The title's pictures, which a small heap has no room for beside a stage's.
#[derive(Clone)]
struct TitleArt {
    landscape: Landscape,
    logotype: Logotype,
    climb: Sprite,
    rider: Animation,
    portraits: [Sprite; Rider::ALL.len()],
    ending: EndingArt,
}

/// Everything baked for one size of screen.
#[derive(Clone)]
pub struct View {
    language: Language,
    layout: Layout,
    fonts: Fonts,
    hud: Hud,
    atlas: Atlas,
    effect_art: EffectArt,
    stage_art: Option<StageArt>,
    title_art: Option<TitleArt>,
}

footprint!(View: fonts, hud, atlas, effect_art, stage_art);

impl View {
    pub fn new(width: u16, height: u16) -> Self {
        let layout = Layout::new(width, height);
        Self {
            fonts: Fonts::bake(layout.dot),
            hud: Hud::bake(&layout),
            atlas: Atlas::bake(layout.scale),
            effect_art: EffectArt::bake(layout.scale),
            stage_art: None,
            title_art: None,
            language: Language::default(),
            layout,
        }
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        if !self.language.is(language) {
            let Area { width, height, .. } = self.layout.screen;
            self.language = language;
            self.fonts.set_ideographs(language.ideographs);
            self.layout = Layout::new(width as u16, height as u16);
            // The smallest ideographs are only for where nothing else would fit.
            if language.has_ideographs() {
                self.layout.face = Face::Regular;
            }
        }
    }

    /// Where the playfield lies on the screen.
    pub fn field(&self) -> Area {
        self.layout.field
    }

    /// A phone's game kept a back buffer on its heap.
    pub(crate) fn framebuffer_bytes(&self) -> usize {
        let Area { width, height, .. } = self.layout.screen;
        block_of::<Ink>((width * height) as usize)
    }

    /// Bakes the stage that `world` is in or, with no world, the title. Says whether that had
    /// yet to be done.
    pub(crate) fn load(&mut self, world: Option<&World>) -> bool {
        let Layout { screen, scale, .. } = self.layout;
        match (world, &self.stage_art, &self.title_art) {
            (Some(world), Some(art), _) if art.has_art_for(world) => return false,
            (None, _, Some(_)) => return false,
            _ => {}
        }
        // Dropped first, since a small heap has no room for two.
        self.stage_art = None;
        self.title_art = None;
        self.stage_art = world.map(|world| StageArt::bake(world, scale));
        self.title_art = world.is_none().then(|| TitleArt {
            landscape: Landscape::bake(screen.width as u16, screen.height as u16),
            logotype: Logotype::bake(Scale(scale.0 * Fixed::from_ratio(17, 20))),
            climb: bake_climb(scale),
            rider: RiderArt::bake_bank(Rider::default(), 0, scale),
            portraits: core::array::from_fn(|it| portraits::of_rider(Rider::ALL[it], scale)),
            ending: EndingArt::bake(scale),
        });
        true
    }

    /// Covers the whole screen.
    pub(crate) fn paint_run(&self, screen: &mut Framebuffer, run: &Run, view_options: ViewOptions) {
        let field = Field {
            view: self,
            stage_art: self
                .stage_art
                .as_ref()
                .expect("a stage is loaded before it is painted"),
            world: &run.world,
            feedback: &run.feedback,
            view_options,
        };
        screen.clipped(self.layout.clear, |screen| field.paint_beneath(screen));
        let values = values(run, view_options, self.language);
        self.hud.paint(screen, &self.layout, &self.fonts, &values);
        screen.clipped(self.layout.field, |screen| {
            messages::paint(screen, &field);
            field.paint_above(screen);
        });
        self.hud
            .paint_above(screen, &self.layout, &self.fonts, &values);
    }

    /// The work of painting `run` plainly, found without painting it.
    pub(crate) fn count_work(&self, run: &Run) -> Work {
        let mut screen = Framebuffer::counting(self.layout.screen);
        self.paint_run(&mut screen, run, ViewOptions::default());
        screen.finish()
    }

    /// Covers the whole screen.
    pub(crate) fn paint_landscape(
        &self,
        screen: &mut Framebuffer,
        variant: LandscapeVariant,
        clock: Frames,
    ) {
        if let Some(title_art) = &self.title_art {
            title_art.landscape.paint(screen, variant, clock);
        }
    }
}

/// Darkens the whole screen by up to 7 levels.
pub(crate) fn darken(screen: &mut Framebuffer, levels: i32) {
    if levels > 0 {
        screen.recolor(screen.area(), |_, ink| ink.lightened(-levels));
    }
}

fn values<'a>(run: &'a Run, view_options: ViewOptions, language: Language) -> HudValues<'a> {
    let world = &run.world;
    let player = world.player;
    let tally = world.tally();
    HudValues {
        language,
        gauge: Gauge::of(run, language),
        score: tally.score,
        best: view_options.best_score,
        lives: player.lives,
        hits: world.setup.is_trainer.then_some(tally.hits),
        coins: player.coins,
        can_buy_bell: world.can_afford_bell(),
        power: player.power,
        full_power: world.campaign().rules.shot.full_power(),
        graze: tally.grazes,
        mode: language.name(world.setup.difficulty().label()),
        left_key: match (view_options.soft_keys, view_options.caption) {
            (Some([left, _]), _) => (language.say(left), true),
            (None, Some(_)) => ("", false),
            (None, None) if world.can_toll() => (language.say(text::TOLL), true),
            (None, None) => (language.say(text::BELL), world.can_afford_bell()),
        },
        right_key: language.say(
            view_options
                .soft_keys
                .map_or(text::PAUSE, |[_, right]| right),
        ),
    }
}
