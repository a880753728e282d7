//! Proves that the core has no floats: it is built as a wasm module of its own, loaded by an
//! interpreter that refuses any float type or instruction, and made to play.

#![cfg(not(target_arch = "wasm32"))]

mod bare_core;

use std::fs;
use std::process::Command;

use kunlun::cldc::Frames;
use kunlun::formats::{built_in_campaign, built_in_profile};
use kunlun::game::{Difficulty, Display, Pilot, Run, Setup, Skill};
use kunlun::handset::Profile;
use wasmi::{CompilationMode, Config, Engine, Instance, Module, Store};

const SCENE: &str = "kunlun-rings";
const SEED: u64 = 7;
const FRAMES: Frames = 150;

/// Validates every function, whether or not it is ever called.
fn gate(wasm: &[u8]) -> Result<Module, wasmi::Error> {
    let mut config = Config::default();
    config
        .floats(false)
        .compilation_mode(CompilationMode::Eager);
    Module::new(&Engine::new(&config), wasm)
}

/// A module whose only export gives `expression` of an integer `x`.
fn module_computing(expression: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("x.rs");
    let wasm = folder.path().join("x.wasm");
    let export = format!("#[no_mangle] extern \"C\" fn f(x: i32) -> i32 {{ {expression} }}");
    fs::write(&source, export).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.arg(source).arg("-o").arg(&wasm);
    bare_core::built_by(rustc.args(["-O", "--crate-type", "cdylib"]), &wasm)
}

fn fnv(bytes: &[u8]) -> u32 {
    let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811C_9DC5, mix)
}

fn setup() -> Setup {
    Setup::new(built_in_campaign(Difficulty::Normal), SCENE, SEED).unwrap()
}

/// The hashes of the state and of the picture.
fn play_natively(profile: &Profile) -> (u32, u32) {
    let mut run = Run::new(setup());
    let mut pilot = Pilot::new(Skill::Expert);
    for _ in 0..FRAMES {
        run.tick(pilot.steer(run.world()));
    }
    assert!(run.world().fired() > 0, "the fight has yet to begin");
    let mut display = Display::new(profile);
    display.paint(&run);
    (run.world().hash(), fnv(display.panel().rgba()))
}

fn play_in(module: &Module, profile: &Profile) -> Result<(u32, u32), wasmi::Error> {
    let mut store = Store::new(module.engine(), ());
    let core = Instance::new(&mut store, module, &[])?;
    let (address, length) = bare_core::write_job(&mut store, core, &setup(), profile);
    let play = core.get_typed_func::<(u32, u32, Frames), u64>(&store, "play")?;
    let hashes = play.call(&mut store, (address, length, FRAMES))?;
    Ok(((hashes >> 32) as u32, hashes as u32))
}

#[test]
fn with_floats_switched_off_the_core_plays_and_paints_as_it_does_natively() {
    let module = gate(&bare_core::build()).expect("a core with no floats");
    let (_, profile) = built_in_profile("nokia-7210").unwrap();
    assert_eq!(play_in(&module, &profile).unwrap(), play_natively(&profile));
}

#[test]
fn a_planted_float_trips_the_gate() {
    gate(&module_computing("x * 7 / 10")).unwrap();
    for planted in ["(x as f32 * 0.7) as i32", "(x as f64).sqrt() as i32"] {
        let refusal = gate(&module_computing(planted)).unwrap_err().to_string();
        assert!(refusal.contains("floating-point"), "{refusal}");
    }
}
