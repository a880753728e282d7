//! A cartridge as a Midlet.

use std::collections::BTreeMap;
use std::rc::Rc;

use cldc::{Task, Work};
use handset::lcd::{Framebuffer, Palette};
use handset::{Cldc, Failure, FailureKind, Keys, Memory, Midlet, Profile, Tone};

use crate::graphics::Graphics;
use crate::imports::{Host, Usage};
use crate::machine::Machine;
use crate::{Cartridge, counter, failure, keys};

/// A run of a cartridge. It sees its screen's size, so a run belongs to one handset.
#[derive(Clone)]
pub struct Game {
    cartridge: Rc<Cartridge>,
    seed: u32,
    state: State,
    /// The exports to call before the next `frame`.
    pending: Vec<&'static str>,
}

#[derive(Clone)]
enum State {
    NotInstalled,
    Running(Box<Machine>),
    Stopped(Box<Stopped>),
}

#[derive(Clone)]
struct Stopped {
    failure: Failure,
    /// With the phone's page about it.
    graphics: Graphics,
    /// What it logged and held as it stopped.
    log: Vec<String>,
    memory: Memory,
}

impl Game {
    /// It does nothing until it is [installed](Midlet::install) on a handset.
    pub fn new(cartridge: Rc<Cartridge>, seed: u32) -> Self {
        Self {
            cartridge,
            seed,
            state: State::NotInstalled,
            pending: Vec::new(),
        }
    }

    /// What it wrote in the last frame.
    pub fn log(&self) -> &[String] {
        match &self.state {
            State::NotInstalled => &[],
            State::Running(machine) => &machine.host().log,
            State::Stopped(stopped) => &stopped.log,
        }
    }

    fn start_on(&self, profile: &Profile) -> Result<Machine, Failure> {
        let Cartridge {
            facts, jar_bytes, ..
        } = &*self.cartridge;
        if let Some(limit) = profile
            .jar_kb
            .filter(|&it| jar_bytes.div_ceil(1024) > it as usize)
        {
            return Err(failure::size(*jar_bytes, limit));
        }
        if let (Cldc::One, Some(place)) = (profile.cldc, &facts.float_user) {
            return Err(failure::floats(place));
        }
        let host = Host {
            graphics: Graphics::new(profile.width, profile.height),
            keys: 0,
            seed: self.seed,
            records: BTreeMap::new(),
            tones: Vec::new(),
            log: Vec::new(),
            usage: Usage::default(),
            heap_bytes: failure::heap_bytes(profile),
            memory_bytes: 0,
            image_bytes: 0,
            failure: None,
        };
        let mut machine = Machine::new(Rc::clone(&self.cartridge), host)?;
        machine.refill();
        Ok(machine)
    }

    fn stop(&mut self, failure: Failure, mut graphics: Graphics) {
        let heading = match failure.kind {
            FailureKind::Floats | FailureKind::Size => "Cannot install",
            FailureKind::Memory => "Out of memory",
            FailureKind::Hang => "Not responding",
            FailureKind::Trap => "Application error",
        };
        graphics.show_error(heading, &failure.message);
        self.state = State::Stopped(Box::new(Stopped {
            failure,
            graphics,
            log: self.log().to_vec(),
            memory: self.memory(&()),
        }));
    }

    fn machine(&self) -> Option<&Machine> {
        match &self.state {
            State::Running(machine) => Some(machine),
            _ => None,
        }
    }

    fn graphics(&self) -> Option<&Graphics> {
        match &self.state {
            State::Stopped(stopped) => Some(&stopped.graphics),
            _ => self.machine().map(|it| &it.host().graphics),
        }
    }
}

impl Midlet for Game {
    /// The bits of `keys()`.
    type Input = u32;
    type Assets = ();

    const PALETTE: Palette<'static> = Palette(&[]);

    fn assets(_: u16, _: u16) {}

    fn input(keys: Keys) -> u32 {
        keys::bits(keys)
    }

    fn install(&mut self, profile: &Profile) {
        self.state = State::NotInstalled;
        self.pending = vec![counter::START, "start"];
        match self.start_on(profile) {
            Ok(machine) => self.state = State::Running(Box::new(machine)),
            Err(failure) => self.stop(failure, Graphics::new(profile.width, profile.height)),
        }
    }

    /// It draws as it runs, so this is the work of its drawing too.
    fn tick(&mut self, keys: u32) -> Work {
        let State::Running(machine) = &mut self.state else {
            return Work::default();
        };
        let host = machine.host_mut();
        host.keys = keys;
        host.tones.clear();
        host.log.clear();
        host.usage = Usage::default();
        let mut calls = self.pending.drain(..).chain(["frame"]);
        let outcome = calls.try_for_each(|name| machine.call(name));
        drop(calls);

        let mut work = machine.host_mut().graphics.end_frame();
        work.count(Task::Instruction, machine.refill() as usize);
        if let Err(failure) = outcome {
            let graphics = machine.host().graphics.clone();
            self.stop(failure, graphics);
        }
        work
    }

    fn paint(&self, (): &(), screen: &mut Framebuffer) {
        if let Some(graphics) = self.graphics() {
            screen.copy_from(&graphics.screen);
        }
    }

    fn palette(&self) -> Option<Palette<'_>> {
        self.graphics().map(Graphics::palette)
    }

    fn hash(&self) -> u32 {
        self.machine().map_or(0, Machine::hash)
    }

    /// Its memory can grow in any frame.
    fn load(&self, (): &mut ()) -> bool {
        true
    }

    fn failure(&self) -> Option<&Failure> {
        match &self.state {
            State::Stopped(stopped) => Some(&stopped.failure),
            _ => None,
        }
    }

    /// It is told of both as it next runs.
    fn pause(&mut self) {
        if !self.pending.contains(&"pause") {
            self.pending.extend(["pause", "resume"]);
        }
    }

    /// A phone's own framebuffer was not on the heap.
    fn memory(&self, (): &()) -> Memory {
        match &self.state {
            State::NotInstalled => Memory::default(),
            State::Running(machine) => Memory {
                art: machine.host().image_bytes,
                pools: machine.host().memory_bytes,
                ..Memory::default()
            },
            State::Stopped(stopped) => stopped.memory,
        }
    }

    fn tones(&self) -> impl Iterator<Item = Tone> {
        let machine = self.machine().into_iter();
        machine.flat_map(|it| it.host().tones.iter().copied())
    }
}
