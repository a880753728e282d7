//! Builds `src/bare.rs`, and hands it a job.

use std::fs;
use std::path::Path;
use std::process::Command;

use kunlun::game::Setup;
use kunlun::handset::Profile;
use wasmi::{Instance, Store};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn built_by(command: &mut Command, wasm: &Path) -> Vec<u8> {
    let output = command.args(["--target", TARGET]).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    fs::read(wasm).unwrap()
}

pub fn build() -> Vec<u8> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--package", "kunlun", "--lib", "--profile", "gate"]);
    cargo.args(["--no-default-features", "--features", "bare"]);
    // As the pages are built, but without SIMD, which a phone would not have had either.
    cargo.env("RUSTFLAGS", "-C llvm-args=-disable-lsr");
    cargo.arg("--target-dir").arg(folder);
    built_by(&mut cargo, &folder.join(TARGET).join("gate/kunlun.wasm"))
}

/// Returns where it is in the core's memory, and its length.
pub fn write_job(
    store: &mut Store<()>,
    core: Instance,
    setup: &Setup,
    profile: &Profile,
) -> (u32, u32) {
    let job = (
        &*setup.campaign,
        profile,
        setup.scene().id,
        setup.seed,
        setup.rider,
    );
    let job = postcard::to_allocvec(&job).unwrap();
    let length = job.len() as u32;
    let reserve = core.get_typed_func::<u32, u32>(&store, "reserve").unwrap();
    let address = reserve.call(&mut *store, length).unwrap();
    let memory = core.get_memory(&store, "memory").unwrap();
    memory.write(store, address as usize, &job).unwrap();
    (address, length)
}
