//! A cartridge as a Midlet.

use std::collections::VecDeque;
use std::rc::Rc;

use cldc::{CostOwner, Frames, Task, Work};
use handset::lcd::{Framebuffer, Palette};
use handset::{
    Cldc, Detail, Failure, FailureKind, KeyState, Keys, Memory, MemoryKind, Midlet, Profile, Tone,
};

use crate::graphics::Graphics;
use crate::imports::{Host, Records, Usage};
use crate::machine::Machine;
use crate::{Cartridge, counter, failure, keys, limits, system_page};

/// A run of a cartridge. It sees its screen's size, so a run belongs to one handset.
#[derive(Clone)]
pub struct Game {
    cartridge: Rc<Cartridge>,
    seed: u32,
    state: State,
    /// The exports to call before the next `frame`.
    pending: Vec<&'static str>,
    frame: Frames,
    log: VecDeque<(Frames, String)>,
}

#[derive(Clone)]
enum State {
    NotInstalled,
    Running(Box<Machine>),
    /// The host's screen has the phone's page about it.
    Stopped(Failure, Box<Host>),
}

impl Game {
    /// It does nothing until it is [installed](Midlet::install) on a handset.
    pub fn new(cartridge: Rc<Cartridge>, seed: u32) -> Self {
        Self {
            cartridge,
            seed,
            state: State::NotInstalled,
            pending: Vec::new(),
            frame: 0,
            log: VecDeque::new(),
        }
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Its latest lines, each with the frame that wrote it. All of the last frame's are there.
    pub fn log(&self) -> impl Iterator<Item = (Frames, &str)> {
        self.log.iter().map(|(frame, line)| (*frame, line.as_str()))
    }

    /// What it wrote in the last frame.
    pub fn new_log(&self) -> impl Iterator<Item = &str> {
        let lines = self.log().filter(|&(frame, _)| frame == self.frame);
        lines.map(|(_, line)| line)
    }

    /// It is installed with none.
    pub fn records_mut(&mut self) -> Option<&mut Records> {
        match &mut self.state {
            State::NotInstalled => None,
            State::Running(machine) => Some(&mut machine.host_mut().records),
            State::Stopped(_, host) => Some(&mut host.records),
        }
    }

    fn new_host(&self, profile: &Profile) -> Host {
        Host {
            graphics: Graphics::new(profile.width, profile.height),
            keys: 0,
            seed: self.seed,
            records: Records::new(),
            tones: Vec::new(),
            log: Vec::new(),
            usage: Usage::default(),
            heap_bytes: failure::heap_bytes(profile),
            memory_bytes: 0,
            image_bytes: 0,
            failure: None,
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
        let mut machine = Machine::new(Rc::clone(&self.cartridge), self.new_host(profile))?;
        machine.refill();
        Ok(machine)
    }

    fn stop(&mut self, failure: Failure, mut host: Host) {
        let heading = match failure.kind {
            FailureKind::Floats | FailureKind::Size => "Cannot install",
            FailureKind::Memory => "Out of memory",
            FailureKind::Hang => "Not responding",
            FailureKind::Trap => "Application error",
        };
        system_page::paint(&mut host.graphics.screen, heading, &failure.message);
        host.tones.clear();
        self.state = State::Stopped(failure, Box::new(host));
    }

    fn host(&self) -> Option<&Host> {
        match &self.state {
            State::NotInstalled => None,
            State::Running(machine) => Some(machine.host()),
            State::Stopped(_, host) => Some(host),
        }
    }
}

impl Midlet for Game {
    type Input = KeyState;
    type Assets = ();

    const PALETTE: Palette<'static> = Palette(&[]);
    const SEES_HANDSET: bool = true;

    fn assets(_: u16, _: u16, _: Detail) {}

    fn input(keys: Keys) -> KeyState {
        keys.down().collect()
    }

    fn after_call(input: KeyState) -> KeyState {
        KeyState {
            is_after_call: true,
            ..input
        }
    }

    fn install(&mut self, profile: &Profile) {
        *self = Self::new(Rc::clone(&self.cartridge), self.seed);
        self.pending = vec![counter::START, "start"];
        match self.start_on(profile) {
            Ok(machine) => self.state = State::Running(Box::new(machine)),
            Err(failure) => self.stop(failure, self.new_host(profile)),
        }
    }

    /// It draws as it runs, so this is the work of its drawing too.
    fn tick(&mut self, input: KeyState) -> Work {
        if input.is_after_call {
            self.pause();
        }
        let State::Running(machine) = &mut self.state else {
            return Work::default();
        };
        let host = machine.host_mut();
        host.keys = keys::bits(input.held);
        host.tones.clear();
        host.graphics.screen.clear_layers();
        host.usage = Usage::default();
        let mut calls = self.pending.drain(..).chain(["frame"]);
        let outcome = calls.try_for_each(|name| machine.call(name));
        drop(calls);

        let mut work = machine.host_mut().graphics.end_frame();
        work.count(Task::Instruction, machine.refill() as usize);
        self.frame += 1;
        for line in machine.host_mut().log.drain(..) {
            if self.log.len() == limits::LOG_LINES {
                self.log.pop_front();
            }
            self.log.push_back((self.frame, line));
        }
        if let Err(failure) = outcome {
            let host = machine.host().clone();
            self.stop(failure, host);
        }
        work
    }

    fn paint(&self, (): &mut (), screen: &mut Framebuffer) {
        if let Some(host) = self.host() {
            screen.copy_from(&host.graphics.screen);
        }
    }

    fn paint_incoming_call((): &(), screen: &mut Framebuffer) {
        system_page::paint(screen, "Incoming call", "The game is suspended.");
    }

    fn palette(&self) -> Option<Palette<'_>> {
        self.host().map(|it| it.graphics.palette())
    }

    fn hash(&self) -> u32 {
        match &self.state {
            State::Running(machine) => machine.hash(),
            _ => 0,
        }
    }

    fn frame(&self) -> Frames {
        self.frame
    }

    fn count_layers(&mut self) {
        if let State::Running(machine) = &mut self.state {
            machine.host_mut().graphics.screen.count_layers();
        }
    }

    fn failure(&self) -> Option<&Failure> {
        match &self.state {
            State::Stopped(failure, _) => Some(failure),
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
        let mut memory = Memory::default();
        if let Some(host) = self.host() {
            memory.add(CostOwner::Game, MemoryKind::Art, host.image_bytes);
            memory.add(CostOwner::Game, MemoryKind::Pools, host.memory_bytes);
        }
        memory
    }

    fn snapshot_bytes(&self) -> usize {
        self.host().map_or(0, |it| it.memory_bytes)
    }

    fn tones(&self) -> impl Iterator<Item = Tone> {
        let host = self.host().into_iter();
        host.flat_map(|it| it.tones.iter().copied())
    }
}
