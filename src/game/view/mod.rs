//! Painting, for one size of screen. It only reads the run.
//!
//! [`View::load`] bakes what is about to be needed; painting never allocates.

mod banner;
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
mod lettering;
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

use cldc::{CostOwner, Fixed, Footprint, Frames, Named, Operation, Work, block_of};
use handset::lcd::{Area, Face, Framebuffer, Ink, Scale, Sprite};
use handset::{Detail, Memory, MemoryKind};

pub(crate) use page::{Page, Picture, Row, RowStyle, TapTarget};
pub(crate) use speech::{Speaker, Speech};

use super::art::portraits::{self, EndingArt};
use super::art::{
    Animation, Atlas, Baker, Landscape, LandscapeVariant, Logotype, RiderArt, bake_climb,
};
use super::text::{Language, Phrase};
use super::{Rider, Run, World};
use effect_art::EffectArt;
use field::Field;
use fonts::Fonts;
use hud::{Gauge, Hud};
use layout::Layout;
use messages::Messages;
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

impl TitleArt {
    fn bake(screen: Area, baker: &mut Baker) -> Self {
        let scale = baker.scale;
        Self {
            landscape: Landscape::bake(screen.width as u16, screen.height as u16),
            logotype: Logotype::bake(Scale(scale.0 * Fixed::from_ratio(17, 20))),
            climb: bake_climb(scale),
            rider: RiderArt::bake_bank(Rider::default(), 0, baker),
            portraits: core::array::from_fn(|it| portraits::of_rider(Rider::ALL[it], baker)),
            ending: EndingArt::bake(baker),
        }
    }
}

/// Everything baked for one size of screen.
#[derive(Clone)]
pub struct View {
    language: Language,
    detail: Detail,
    layout: Layout,
    fonts: Fonts,
    hud: Hud,
    messages: Messages,
    atlas: Atlas,
    effect_art: EffectArt,
    stage_art: Option<StageArt>,
    title_art: Option<TitleArt>,
}

impl View {
    pub fn new(width: u16, height: u16, detail: Detail) -> Self {
        let layout = Layout::new(width, height);
        let baker = &mut Baker::new(layout.scale, detail);
        Self {
            fonts: Fonts::bake(layout.dot, detail),
            hud: Hud::bake(&layout, detail),
            messages: Messages::new(detail),
            atlas: Atlas::bake(baker),
            effect_art: EffectArt::bake(baker),
            stage_art: None,
            title_art: None,
            language: Language::default(),
            detail,
            layout,
        }
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        if !self.language.is(language) {
            let Area { width, height, .. } = self.layout.screen;
            self.language = language;
            self.fonts.set_ideographs(language.ideographs);
            self.layout = Layout::new(width as u16, height as u16);
            self.hud.forget_plan();
            self.messages = Messages::new(self.detail);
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

    pub(crate) fn add_memory(&self, memory: &mut Memory) {
        let Area { width, height, .. } = self.layout.screen;
        // A phone's game kept a back buffer on its heap.
        let back_buffer = block_of::<Ink>((width * height) as usize);
        memory.add(CostOwner::Screen, MemoryKind::Framebuffer, back_buffer);
        memory.add(
            CostOwner::Hud,
            MemoryKind::Art,
            self.fonts.bytes() + self.hud.bytes(),
        );
        memory.add(CostOwner::Effects, MemoryKind::Art, self.effect_art.bytes());
        self.atlas.add_memory(memory);
        self.stage_art.iter().for_each(|it| it.add_memory(memory));
    }

    /// Bakes a slice of the stage that `world` is in or, with no world, all of the title. Says whether
    /// there was any to do.
    pub(crate) fn load(&mut self, world: Option<&World>) -> bool {
        let is_ready = match (world, &self.stage_art) {
            (Some(world), Some(art)) => art.is_ready_for(world),
            (Some(_), None) => false,
            (None, _) => self.title_art.is_some(),
        };
        if !is_ready {
            self.bake(world);
        }
        !is_ready
    }

    fn bake(&mut self, world: Option<&World>) {
        // Dropped first, since a small heap has no room for two.
        self.title_art = None;
        let begun = self.stage_art.take().and_then(|it| it.into_baker(world?));
        let mut baker = begun.unwrap_or_else(|| Baker::new(self.layout.scale, self.detail));
        match world {
            Some(world) => self.stage_art = Some(StageArt::bake_some(world, baker)),
            None => self.title_art = Some(TitleArt::bake(self.layout.screen, &mut baker)),
        }
    }

    /// Covers the whole screen.
    pub(crate) fn paint_run(
        &mut self,
        screen: &mut Framebuffer,
        run: &Run,
        view_options: ViewOptions,
    ) {
        let gauge = Gauge::of(run, self.language);
        let gauge = gauge.as_ref();
        let setting = (&self.layout, &self.fonts, self.language);
        self.hud
            .plan(setting, &run.world, &view_options, gauge.is_some());
        self.messages.plan(setting, run);
        let field = Field {
            view: self,
            stage_art: self
                .stage_art
                .as_ref()
                .expect("a stage is loaded before it is painted"),
            world: &run.world,
            feedback: &run.feedback,
            view_options: &view_options,
        };
        screen.add_operation(Operation::Paint, 1);
        screen.clipped(self.layout.clear, |screen| field.paint_beneath(screen));
        self.hud.paint(screen, &self.layout, &self.fonts, gauge);
        screen.clipped(self.layout.field, |screen| {
            self.messages.paint(screen, &field);
            screen.attribute_to(Operation::DrawHud);
            field.paint_above(screen);
        });
        self.hud
            .paint_above(screen, &self.layout, &self.fonts, gauge);
        screen.attribute_to(Operation::DrawHud);
    }

    /// The work of painting `run` plainly, found without painting it.
    pub(crate) fn count_work(&mut self, run: &Run) -> Work {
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
