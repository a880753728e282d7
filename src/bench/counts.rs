//! The work of each frame of a run, for one size of screen and one port. Any phone with those can
//! price it.

use cldc::{Frames, Totals, Work};
use handset::lcd::{Area, Framebuffer};
use handset::{FrameWork, Memory, Midlet, Port, Profile};

use crate::History;

/// Counts the work of painting without painting.
pub(crate) struct Counts<M: Midlet> {
    screen: Area,
    port: Port,
    assets: M::Assets,
    /// Whether a load has changed those since the last frame.
    has_loaded: bool,
    pub frames: Frames,
    /// Of the last of those.
    pub work: FrameWork,
    pub totals: Totals,
    pub memory: History<Memory>,
    pub most_objects: History<u32>,
    pub most_instructions: History<u32>,
}

impl<M: Midlet> Counts<M> {
    pub fn new(profile: &Profile) -> Self {
        Self {
            screen: screen_of(profile),
            port: profile.port,
            assets: M::assets(profile.width, profile.height, profile.port.detail),
            has_loaded: false,
            frames: 0,
            work: FrameWork {
                paint_every: profile.port.paint_every,
                ..FrameWork::default()
            },
            totals: Totals::default(),
            memory: History::default(),
            most_objects: History::default(),
            most_instructions: History::default(),
        }
    }

    pub fn suits(&self, profile: &Profile) -> bool {
        self.screen == screen_of(profile) && self.port == profile.port
    }

    /// Loads a little of what `midlet` needs, and says whether there was any.
    pub fn load_some(&mut self, midlet: &M) -> bool {
        let was_needed = midlet.load(&mut self.assets);
        self.has_loaded |= was_needed;
        was_needed
    }

    /// Adds the frame that `midlet` has just run, whose tick took `logic`.
    pub fn add(&mut self, midlet: &M, logic: &Work) {
        while self.load_some(midlet) {}
        self.frames += 1;
        if core::mem::take(&mut self.has_loaded) || M::SEES_HANDSET || self.frames == 1 {
            let memory = midlet.memory(&self.assets);
            if self.memory.last().is_none_or(|it| it.1 != memory) {
                self.memory.push(self.frames, memory);
            }
        }
        self.work.logic = *logic;
        if self.port.painted_frame(self.frames) == self.frames {
            let mut screen = Framebuffer::counting(self.screen);
            midlet.paint(&mut self.assets, &mut screen);
            let painted = midlet.work_without_overlay(&mut self.assets);
            self.work.painting = painted.unwrap_or_else(|| screen.finish());
        }
        self.totals = self.work.totals();
        self.most_objects
            .raise_to(self.frames, midlet.object_count());
        self.most_instructions
            .raise_to(self.frames, self.totals.all_instructions());
    }

    /// Forgets every frame after `frame`, and the memory that they held.
    pub fn cut_at(&mut self, frame: Frames) {
        self.frames = frame;
        self.memory.cut_at(frame);
        self.most_objects.cut_at(frame);
        self.most_instructions.cut_at(frame);
    }
}

fn screen_of(profile: &Profile) -> Area {
    Area::new(0, 0, profile.width.into(), profile.height.into())
}
