//! One instance of a cartridge, on the interpreter.

use std::rc::Rc;

use cldc::Hash;
use handset::Failure;
use wasmi::errors::LimiterError;
use wasmi::{Global, Instance, Memory, ResourceLimiter, Store, TrapCode, Val};

use crate::imports::Host;
use crate::{Cartridge, counter, failure, limits};

const PAGE_BYTES: usize = 1 << 16;

pub struct Machine {
    cartridge: Rc<Cartridge>,
    store: Store<Host>,
    instance: Instance,
}

impl Machine {
    pub fn new(cartridge: Rc<Cartridge>, host: Host) -> Result<Self, Failure> {
        let mut store = Store::new(cartridge.module.engine(), host);
        store.limiter(|host| host);
        let instance = cartridge
            .linker
            .instantiate_and_start(&mut store, &cartridge.module);
        let instance = instance.map_err(|error| cause(store.data_mut(), &error))?;
        Ok(Self {
            cartridge,
            store,
            instance,
        })
    }

    pub fn host(&self) -> &Host {
        self.store.data()
    }

    pub fn host_mut(&mut self) -> &mut Host {
        self.store.data_mut()
    }

    /// Gives it a frame's worth of instructions, and returns how many it used of the last.
    pub fn refill(&mut self) -> u32 {
        let used = limits::INSTRUCTIONS - self.budget().clamp(0, limits::INSTRUCTIONS);
        self.set(counter::BUDGET, Val::I64(limits::INSTRUCTIONS));
        used as u32
    }

    /// Calls an export, if it has one of that name.
    pub fn call(&mut self, name: &str) -> Result<(), Failure> {
        let Some(function) = self.instance.get_func(&self.store, name) else {
            return Ok(());
        };
        match function.call(&mut self.store, &[], &mut []) {
            // A cartridge that is refused memory may carry on, and a phone would not have let it.
            Ok(()) => self.host_mut().failure.take().map_or(Ok(()), Err),
            Err(_) if self.budget() < 0 => Err(failure::hang("instructions")),
            Err(error) => Err(cause(self.host_mut(), &error)),
        }
    }

    pub fn hash(&self) -> u32 {
        let (words, _) = self.memory().data(&self.store).as_chunks::<4>();
        let words = words.iter().map(|&it| u32::from_le_bytes(it));
        // Zeros are most of any memory, and are passed over.
        let used = (0u32..).zip(words).filter(|&(_, word)| word != 0);
        let hash = used.fold(Hash::START, |it, (at, word)| it.word(at).word(word));
        let variables = self.variables().map(|(_, value)| match value {
            Val::I32(number) => number.into(),
            Val::I64(number) => number,
            _ => 0,
        });
        let hash = variables.fold(hash, |hash, it| hash.bytes(&it.to_le_bytes()));
        hash.finish()
    }

    fn variables(&self) -> impl Iterator<Item = (String, Val)> {
        let names = self.cartridge.facts.variables.iter();
        let names = names.map(|&index| counter::variable(index));
        names.map(|name| (name.clone(), self.global(&name).get(&self.store)))
    }

    fn budget(&self) -> i64 {
        let budget = self.global(counter::BUDGET).get(&self.store);
        budget.i64().unwrap_or(0)
    }

    fn set(&mut self, name: &str, value: Val) {
        let set = self.global(name).set(&mut self.store, value);
        set.expect("the global is mutable, and of this type");
    }

    fn global(&self, name: &str) -> Global {
        let global = self.instance.get_global(&self.store, name);
        global.expect("the counter exported it")
    }

    fn memory(&self) -> Memory {
        let memory = self.instance.get_memory(&self.store, "memory");
        memory.expect("a cartridge exports its memory")
    }
}

/// A new instance, given this one's memory and variables. Its tables never change.
impl Clone for Machine {
    fn clone(&self) -> Self {
        let copy = Self::new(Rc::clone(&self.cartridge), self.host().clone());
        let mut copy = copy.expect("it has started once already");
        let bytes = self.memory().data(&self.store);
        let memory = copy.memory();
        let pages = (bytes.len() - memory.data_size(&copy.store)) / PAGE_BYTES;
        let grown = memory.grow(&mut copy.store, pages as u64);
        grown.expect("it has grown so far once already");
        memory.data_mut(&mut copy.store).copy_from_slice(bytes);
        for (name, value) in self.variables() {
            copy.set(&name, value);
        }
        copy.set(counter::BUDGET, Val::I64(self.budget()));
        copy
    }
}

/// The handset's own reason for an error, or else the interpreter's.
fn cause(host: &mut Host, error: &wasmi::Error) -> Failure {
    let hint = match error.as_trap_code() {
        Some(TrapCode::MemoryOutOfBounds) => " Is a large array overflowing its stack?",
        _ => "",
    };
    let trap = || failure::trap(format!("It stopped on an error: {error}.{hint}"));
    host.failure.take().unwrap_or_else(trap)
}

impl ResourceLimiter for Host {
    fn memory_growing(
        &mut self,
        _: usize,
        desired: usize,
        maximum: Option<usize>,
    ) -> Result<bool, LimiterError> {
        // Its own maximum is its own affair.
        if maximum.is_some_and(|it| desired > it) {
            return Ok(false);
        }
        let room = self.check_heap(desired, self.image_bytes);
        match &room {
            Ok(()) => self.memory_bytes = desired,
            Err(failure) => self.failure = Some(failure.clone()),
        }
        Ok(room.is_ok())
    }

    /// Their sizes were checked in the file, and cannot change.
    fn table_growing(
        &mut self,
        _: usize,
        _: usize,
        _: Option<usize>,
    ) -> Result<bool, LimiterError> {
        Ok(true)
    }

    fn instances(&self) -> usize {
        1
    }

    fn tables(&self) -> usize {
        usize::MAX
    }

    fn memories(&self) -> usize {
        1
    }
}
