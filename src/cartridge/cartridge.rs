//! A cartridge's file, made ready to run.

use std::fmt;

use miniz_oxide::deflate;
use wasmi::{CompilationMode, Config, Engine, ExternType, Linker, Module};

use crate::imports::{self, Host};
use crate::inspect::{Facts, inspect};
use crate::{counter, limits};

/// The functions that a host calls. Only the first is needed.
const ENTRIES: [&str; 4] = ["frame", "start", "pause", "resume"];

/// A file that is sound, whatever any handset will make of it.
pub struct Cartridge {
    pub(crate) module: Module,
    pub(crate) linker: Linker<Host>,
    pub(crate) facts: Facts,
    /// Deflated, as it would be in a JAR.
    pub(crate) jar_bytes: usize,
}

/// Why a file is not a cartridge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CartridgeError(pub(crate) String);

fn is_cartridge(file: &[u8]) -> bool {
    file.starts_with(b"\0asm")
}

/// Any module, with the instruction counter written into it. It takes what it executes from the exported
/// global [`COUNTER`](crate::COUNTER), and traps if that falls below zero.
pub fn with_counter(file: &[u8]) -> Result<Vec<u8>, CartridgeError> {
    counter::insert(file, &inspect(file)?)
}

impl Cartridge {
    pub fn read(file: &[u8]) -> Result<Self, CartridgeError> {
        if file.len() > limits::FILE_BYTES {
            return Err(CartridgeError("it is larger than the limit of 2 MB".into()));
        }
        if !is_cartridge(file) {
            let cause = "it is not WebAssembly; a cartridge is a `.wasm` file";
            return Err(CartridgeError(cause.into()));
        }
        let facts = inspect(file)?;
        if !facts.exports_memory {
            return Err(CartridgeError(
                "it must export its memory as `memory`".into(),
            ));
        }
        let mut config = Config::default();
        // Or a frame would stall on the first call of a large function.
        config.compilation_mode(CompilationMode::Eager);
        let engine = Engine::new(&config);
        let cartridge = Self {
            module: Module::new(&engine, counter::insert(file, &facts)?)?,
            linker: imports::linker(&engine),
            facts,
            jar_bytes: deflate::compress_to_vec(file, 9).len(),
        };
        cartridge.check_exports()?;
        cartridge.check_imports()?;
        Ok(cartridge)
    }

    fn check_exports(&self) -> Result<(), CartridgeError> {
        let is_sound = |name: &&str| match self.module.get_export(name) {
            Some(ExternType::Func(it)) => it.params().is_empty() && it.results().is_empty(),
            Some(_) => false,
            None => *name != ENTRIES[0],
        };
        ENTRIES
            .iter()
            .find(|it| !is_sound(it))
            .map_or(Ok(()), |name| {
                Err(CartridgeError(format!(
                    "it must export `{name}` as a function with no parameters and no result"
                )))
            })
    }

    fn check_imports(&self) -> Result<(), CartridgeError> {
        let faulty = self.module.imports().find(|it| !imports::is_offered(it));
        faulty.map_or(Ok(()), |it| Err(unknown_import(it.module(), it.name())))
    }
}

fn unknown_import(module: &str, name: &str) -> CartridgeError {
    CartridgeError(format!(
        "it imports `{:.40}.{:.40}`, and the handset has no such function with those parameters",
        module.escape_debug().to_string(),
        name.escape_debug().to_string(),
    ))
}

impl<E: std::error::Error> From<E> for CartridgeError {
    fn from(error: E) -> Self {
        Self(format!(
            "it is not WebAssembly that the handset can run: {error}"
        ))
    }
}

impl fmt::Display for CartridgeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
