//! Kunlun on the handset. An [`App`] is the whole game as a player has it, and a [`Run`] is one
//! fight with no menus, as a tester winds and costs it.

use cldc::{Frames, Work};
use handset::lcd::{Framebuffer, Palette};
use handset::{Detail, Keys, Memory, Micros, Midlet, Tone, Tune, Volumes};

use crate::art::palette::PALETTE;
use crate::view::{View, ViewOptions};
use crate::{App, Input, Run, controls};

impl Midlet for Run {
    type Input = Input;
    type Assets = View;

    const PALETTE: Palette<'static> = PALETTE;
    const HAS_DETAIL: bool = true;

    fn assets(width: u16, height: u16, detail: Detail) -> View {
        View::new(width, height, detail)
    }

    fn input(keys: Keys) -> Input {
        controls::input(keys)
    }

    fn tick(&mut self, input: Input) -> Work {
        self.tick(input)
    }

    fn paint(&self, view: &mut View, screen: &mut Framebuffer) {
        view.paint_run(screen, self, ViewOptions::default());
    }

    fn frame(&self) -> Frames {
        self.world.frame()
    }

    fn hash(&self) -> u32 {
        self.world.hash()
    }

    fn load(&self, view: &mut View) -> bool {
        view.load(Some(&self.world))
    }

    fn is_over(&self) -> bool {
        self.world.is_over()
    }

    fn paint_incoming_call(view: &View, screen: &mut Framebuffer) {
        view.paint_incoming_call(screen);
    }

    fn memory(&self, view: &View) -> Memory {
        let mut memory = Memory::default();
        view.add_memory(&mut memory);
        self.world.add_memory(&mut memory);
        memory
    }

    fn object_count(&self) -> u32 {
        self.world.bullet_count() as u32
    }
}

impl Midlet for App {
    type Input = Keys;
    type Assets = View;

    const PALETTE: Palette<'static> = PALETTE;
    const HAS_DETAIL: bool = true;

    fn assets(width: u16, height: u16, detail: Detail) -> View {
        View::new(width, height, detail)
    }

    fn input(keys: Keys) -> Keys {
        keys
    }

    fn tick(&mut self, keys: Keys) -> Work {
        self.tick(keys);
        self.logic()
    }

    fn paint(&self, view: &mut View, screen: &mut Framebuffer) {
        self.paint(view, screen);
    }

    fn frame(&self) -> Frames {
        self.frame()
    }

    fn hash(&self) -> u32 {
        self.hash()
    }

    fn load(&self, view: &mut View) -> bool {
        view.set_language(self.language);
        view.load(self.run().map(Run::world))
    }

    fn pause(&mut self) {
        self.interrupt();
    }

    fn is_paused(&self) -> bool {
        self.run().is_some() && !self.is_in_play()
    }

    fn frame_period(&self) -> Micros {
        self.frame_period()
    }

    /// A fight costs what it does in a sweep, whatever lies over it.
    fn work_without_overlay(&self, view: &mut View) -> Option<Work> {
        self.run_under_overlay().map(|run| view.count_work(run))
    }

    fn tones(&self) -> impl Iterator<Item = Tone> {
        self.tones()
    }

    fn tune(&self) -> Option<&'static Tune> {
        self.tune()
    }

    fn volumes(&self) -> Volumes {
        self.save.options.volumes()
    }
}
