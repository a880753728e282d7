//! Cartridges, written in the wasm text format to show that any language will do.

use crate::*;

const SQUARE: &str = include_str!("../samples/cartridge-1.wat");

/// It needs 256 KB and floats, and panics in its third frame.
const FAULTY: &str = r#"(module
  (import "midp" "log" (func $log (param i32 i32)))
  (import "midp" "panic" (func $panic (param i32 i32)))
  (memory (export "memory") 4)
  (data (i32.const 0) "tick<b>oops")
  (global $frames (mut i32) (i32.const 0))
  (func $wobble (param f32))
  (func (export "frame")
    (call $log (i32.const 0) (i32.const 4))
    (global.set $frames (i32.add (global.get $frames) (i32.const 1)))
    (if (i32.eq (global.get $frames) (i32.const 3))
      (then (call $panic (i32.const 4) (i32.const 7))))))"#;

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("square.wasm", wat::parse_str(SQUARE).unwrap());
    workspace.write("faulty.wasm", wat::parse_str(FAULTY).unwrap());
    workspace
}

#[test]
fn a_sweep_counts_the_same_instructions_on_every_handset_and_prices_them_apart() {
    let call = "sweep square.wasm --frames 30 --fail-over-budget --json";
    let found = workspace().kunlun(call).json();
    let found = found.as_array().unwrap();
    assert_eq!(found.len(), 10);
    for it in found {
        assert_eq!((&it["frames"], &it["failure"]), (&30.into(), &Value::Null));
        assert_eq!(it["peak_instructions"], 36, "{it}");
    }
    let peak = |id| found.iter().find(|it| it["profile"] == id).unwrap()["peak_ms"].as_f64();
    assert!(peak("motorola-e398") > peak("nokia-7610"));
}

/// Where the square's top left corner is in frame 10.
fn corner(workspace: &Workspace, more: &str) -> (usize, usize) {
    let call = format!("shot square.wasm --profile nokia-6300 --frame 10 -o a.png{more}");
    workspace.kunlun(&call).text();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(workspace.read("a.png")));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut pixels = vec![0; 240 * 320 * 4];
    let mut reader = decoder.read_info().unwrap();
    reader.next_frame(&mut pixels).unwrap();
    let is_square = |pixel: &[u8]| pixel[..3] == [0xFF, 0xCC, 0x00];
    let first = pixels.chunks(4).position(is_square).unwrap();
    (first % 240, first / 240)
}

#[test]
fn a_shot_shows_the_frame_asked_for() {
    assert_eq!(corner(&workspace(), ""), (20, 40));
}

#[test]
fn a_recording_gives_the_keys_the_seed_and_the_length() {
    let workspace = workspace();
    workspace.write("keys.toml", include_str!("../samples/recording-1.toml"));
    assert_eq!(corner(&workspace, " --recording keys.toml"), (20, 44));
    let shot = workspace.kunlun("shot square.wasm --recording keys.toml -o a.gif --json");
    assert_eq!(shot.json()["frames"], 10);
    let swept = workspace.kunlun("sweep square.wasm --recording keys.toml");
    let caption = "square.wasm with keys.toml, seed 7: 10 frames";
    assert!(swept.text().starts_with(caption));
    assert!(
        workspace
            .kunlun("check keys.toml")
            .text()
            .contains("recording")
    );
    assert!(
        workspace
            .kunlun("sweep keys.toml")
            .refusal()
            .contains("--recording")
    );
}

#[test]
fn each_handset_stops_it_for_its_own_reason() {
    let workspace = workspace();
    workspace.write("small.toml", PROFILE.replace("512", "100\ncldc = '1.1'"));
    let profiles = "--profile motorola-e398 --profile small.toml --profile nokia-6300";
    let call = format!("sweep faulty.wasm {profiles} --html report.html --json");
    let found = workspace.kunlun(&call).json();
    let failures = [0, 1, 2].map(|it| found[it]["failure"].as_str().unwrap());
    assert_eq!(failures, ["floats", "memory", "trap"]);
    let report = String::from_utf8(workspace.read("report.html")).unwrap();
    assert!(report.contains("in frame 3: &lt;b&gt;oops"), "{report}");
    assert_eq!(workspace.kunlun(&(call + " --fail-over-budget")).code, 1);
}

#[test]
fn a_shot_prints_the_log_and_the_panic() {
    let answer = workspace().kunlun("shot faulty.wasm --frame 9 -o a.png");
    let log = "frame 1: tick\nframe 2: tick\nframe 3: tick\nstopped in frame 3: <b>oops\n";
    assert!(answer.errors.starts_with(log) && answer.code == 1);
}

#[test]
fn check_names_each_handset_that_stops_it() {
    let workspace = workspace();
    let sound = workspace.kunlun("check square.wasm").text();
    assert!(sound.contains("cartridge"), "{sound}");
    let refusal = workspace.kunlun("check faulty.wasm").refusal();
    assert!(
        refusal.contains("nokia-7210: CLDC 1.0 has no floats, and `wobble`"),
        "{refusal}"
    );
    workspace.write("cut.wasm", &workspace.read("square.wasm")[..40]);
    let refusal = workspace.kunlun("check cut.wasm").refusal();
    assert!(
        refusal.contains("cut.wasm: it is not WebAssembly"),
        "{refusal}"
    );
}

#[test]
fn a_new_game_is_named_after_its_folder_and_overwrites_nothing() {
    let workspace = Workspace::new();
    for (folder, name) in [
        ("a/Space-Race", "space_race"),
        ("2048", "game_2048"),
        ("贪吃蛇", "game"),
        ("midlet", "game_midlet"),
    ] {
        let made = workspace
            .kunlun(&format!("new game {folder} --json"))
            .json();
        assert_eq!(made["name"], name);
    }
    workspace.write("2048/src/lib.rs", "mine");
    assert_eq!(
        workspace.kunlun("new game 2048").refusal(),
        "2048: the folder is not empty"
    );
    assert_eq!(workspace.read("2048/src/lib.rs"), b"mine");
}
