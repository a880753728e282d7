//! Cartridges written in the wasm text format, run on a small phone.

mod counting;
mod drawing;
#[cfg(not(target_arch = "wasm32"))]
mod hostile;
mod rules;
mod state;

use std::rc::Rc;

use cldc::{Task, Work};
use handset::{Display, FailureKind, KeyState, Midlet, Profile};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{Cartridge, Game};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

const SIDE: usize = 96;

const IMPORTS: &str = r#"
  (import "midp" "width" (func $width (result i32)))
  (import "midp" "height" (func $height (result i32)))
  (import "midp" "keys" (func $keys (result i32)))
  (import "midp" "seed" (func $seed (result i32)))
  (import "midp" "set_clip" (func $set_clip (param i32 i32 i32 i32)))
  (import "midp" "fill_rect" (func $fill_rect (param i32 i32 i32 i32 i32)))
  (import "midp" "draw_line" (func $draw_line (param i32 i32 i32 i32 i32)))
  (import "midp" "draw_text" (func $draw_text (param i32 i32 i32 i32 i32 i32)))
  (import "midp" "text_width" (func $text_width (param i32 i32 i32) (result i32)))
  (import "midp" "load_image" (func $load_image (param i32 i32) (result i32)))
  (import "midp" "image_width" (func $image_width (param i32) (result i32)))
  (import "midp" "image_height" (func $image_height (param i32) (result i32)))
  (import "midp" "draw_region" (func $draw_region (param i32 i32 i32 i32 i32 i32 i32)))
  (import "midp" "play_tone" (func $play_tone (param i32 i32 i32)))
  (import "midp" "read_record" (func $read_record (param i32 i32 i32) (result i32)))
  (import "midp" "write_record" (func $write_record (param i32 i32 i32) (result i32)))
  (import "midp" "log" (func $log (param i32 i32)))
  (import "midp" "panic" (func $panic (param i32 i32)))
  (memory (export "memory") 1)
"#;

/// With 200 KB of heap, and `more` keys.
fn phone(more: &str) -> Profile {
    let keys = format!("name = 'Test'\nwidth = {SIDE}\nheight = {SIDE}\ncolor_bits = 24\n");
    formats::read_profile(&format!("{keys}heap_kb = 200\n{more}")).unwrap()
}

fn installed(module: &str, profile: &Profile) -> Game {
    let cartridge = Cartridge::read(&wat::parse_str(module).unwrap()).unwrap();
    let mut game = Game::new(Rc::new(cartridge), 7);
    game.install(profile);
    game
}

/// A module with every import, a page of memory, these `items`, and a `frame` with this body.
fn module(items: &str, frame: &str) -> String {
    format!(r#"(module {IMPORTS} {items} (func (export "frame") (local $i i32) {frame}))"#)
}

/// After its first frame.
fn run(items: &str, frame: &str) -> (Game, Work) {
    let mut game = installed(&module(items, frame), &phone(""));
    let work = game.tick(KeyState::default());
    (game, work)
}

fn call(name: &str, arguments: &[i32]) -> String {
    let arguments = arguments.iter().map(|it| format!("(i32.const {it})"));
    format!("(call ${name} {})", arguments.collect::<String>())
}

/// Code that traps unless `expression` has this `value`.
fn expect(expression: &str, value: i32) -> String {
    format!("(if (i32.ne {expression} (i32.const {value})) (then unreachable))")
}

/// Code that runs `body` with `$i` from 0 until `count`.
fn repeat(count: u32, body: &str) -> String {
    let next = "(local.tee $i (i32.add (local.get $i) (i32.const 1)))";
    format!("(loop {body} (br_if 0 (i32.lt_u {next} (i32.const {count}))))")
}

/// A segment at address 0.
fn data(bytes: &[u8]) -> String {
    let bytes: String = bytes.iter().map(|it| format!("\\{it:02x}")).collect();
    format!(r#"(data (i32.const 0) "{bytes}")"#)
}

/// A PNG of `0xRRGGBBAA` pixels.
fn png(width: u32, pixels: &[u32]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, pixels.len() as u32 / width);
    encoder.set_color(png::ColorType::Rgba);
    let bytes: Vec<_> = pixels.iter().flat_map(|it| it.to_be_bytes()).collect();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&bytes).unwrap();
    writer.finish().unwrap();
    file
}

/// The screen's rows, as `0xRRGGBB`.
fn picture(game: &Game) -> Vec<Vec<u32>> {
    let mut display = Display::new(&phone(""));
    display.paint(game);
    let (pixels, _) = display.panel().rgba().as_chunks::<4>();
    let color = |&it| u32::from_be_bytes(it) >> 8;
    let rows = pixels.chunks(SIDE);
    rows.map(|row| row.iter().map(color).collect()).collect()
}

#[track_caller]
fn assert_stopped(game: &Game, kind: FailureKind, words: &str) {
    let failure = game.failure().expect("it is still running");
    assert_eq!(failure.kind, kind, "{failure:?}");
    assert!(failure.message.contains(words), "{failure:?}");
}
