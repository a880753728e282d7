//! A few frames, compared pixel for pixel with those in `tests/screenshots`. To renew them:
//!
//! ```text
//! RENEW=1 cargo test --lib screenshots
//! ```
//!
//! The replay carries its own stage and the pages are made here, so only the picture's own changes
//! show.

use std::io::Cursor;
use std::rc::Rc;
use std::vec::Vec;
use std::{env, fs};

use cldc::Frames;
use formats::{read_replay, write_png};
use handset::Display;
use handset::lcd::{Framebuffer, Panel};

use super::{Page, Picture, Row, View};
use crate::art::LandscapeVariant;
use crate::art::palette::PALETTE;
use crate::fixture::{crossed, shipped};
use crate::{Input, Run, Setup};

const REPLAY: &[u8] = include_bytes!("../../../tests/screenshots/river.kunlun");

fn pixels(png: Vec<u8>) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut rgba).ok().and(Some(rgba))
}

fn compare(panel: &Panel, name: &str) {
    let [expected, actual] = ["tests/screenshots", "target/screenshots"].map(shipped::path);
    let file = format!("{name}.png");
    if fs::read(expected.join(&file))
        .ok()
        .and_then(pixels)
        .as_deref()
        == Some(panel.rgba())
    {
        return;
    }
    let renews = env::var_os("RENEW").is_some();
    let folder = if renews { expected } else { actual };
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(&file), write_png(panel)).unwrap();
    assert!(
        renews,
        "tests/screenshots/{file} differs from target/screenshots/{file}; if the new picture is \
         right, run `RENEW=1 cargo test --lib screenshots`"
    );
}

fn compare_play(name: &str, handset: &str, frame: Frames) {
    let replay = read_replay(REPLAY).unwrap();
    let recorded = replay.setup();
    let campaign = Rc::new(crossed(&*recorded.campaign));
    let mut setup = Setup::new(campaign, recorded.scene().id, recorded.seed).unwrap();
    setup.is_trainer = recorded.is_trainer;
    let mut run = Run::new(setup);
    for input in replay.inputs().take(frame as usize) {
        run.tick(Input {
            dx: input.dx,
            dy: input.dy,
            focus: input.focus,
            bell: input.bell,
        });
    }
    let mut display = Display::new(&shipped::profile(handset));
    display.paint(&run);
    compare(display.panel(), &format!("{name}-{handset}"));
}

fn compare_page(name: &str, handset: &str, variant: LandscapeVariant, page: &Page) {
    let profile = shipped::profile(handset);
    let (width, height) = (profile.width, profile.height);
    let mut view = View::new(width, height, profile.port.detail);
    let mut screen = Framebuffer::new(width, height);
    view.load(None);
    view.paint_landscape(&mut screen, variant, 0);
    view.paint_page(&mut screen, page, 0);
    let mut panel = Panel::new(width, height, profile.depth, PALETTE);
    panel.flush(&mut screen);
    compare(&panel, &format!("{name}-{handset}"));
}

const TITLE: Page = Page {
    has_logotype: true,
    rows: 4,
    row: &|index| Row::centred(["Play", "Practice", "High scores", "Options"][index]),
    cursor: Some(0),
    soft_keys: ["Select", ""],
    ..Page::BLANK
};

#[test]
fn the_title_stands_under_the_temple_on_a_tall_screen() {
    compare_page(
        "title",
        "sony-ericsson-k750",
        LandscapeVariant::Title,
        &TITLE,
    );
}

#[test]
fn a_lesson_keeps_its_picture_on_the_smallest_screen() {
    let lesson = Page {
        has_logotype: false,
        title: "Golden Bell",
        picture: Some(Picture::Bell),
        rows: 0,
        cursor: None,
        note: "A shield for 2 coins.",
        ..TITLE
    };
    compare_page("lesson", "nokia-7210", LandscapeVariant::Menu, &lesson);
}

#[test]
fn a_wave_passes_under_the_bands_of_a_screen_with_no_room_to_spare() {
    compare_play("wave", "motorola-e398", 610);
}

#[test]
fn a_warning_unrolls_between_the_columns_of_a_wide_screen() {
    compare_play("warning", "nokia-e61", 2429);
}

#[test]
fn a_boss_has_its_gauge_on_the_field_of_a_large_screen() {
    compare_play("boss", "sony-ericsson-k800", 2639);
}

#[test]
fn a_boss_has_its_gauge_in_the_band_of_a_small_screen() {
    compare_play("boss", "nokia-7210", 2639);
}

#[test]
fn a_boss_leaves_in_its_own_way() {
    compare_play("fall", "sony-ericsson-k750", 3719);
}
