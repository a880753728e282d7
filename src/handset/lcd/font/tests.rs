use alloc::string::String;

use cldc::Task;

use super::*;
use crate::lcd::Framebuffer;

const FACES: [Face; 3] = [Face::Tiny, Face::Regular, Face::Bold];
const INK: Ink = Ink(1);
const EDGE: Ink = Ink(2);

#[track_caller]
fn assert_writes(pen: Pen, at: Point, text: &str, picture: &[&str]) {
    let width = picture[0].len();
    let mut screen = Framebuffer::new(width as u16, picture.len() as u16);
    pen.write(&mut screen, at, text);
    let sign = |&ink: &u8| ['.', '#', 'o'][usize::from(ink)];
    let rows = screen.inks().chunks(width);
    let drawn: Vec<String> = rows.map(|row| row.iter().map(sign).collect()).collect();
    assert_eq!(drawn, picture);
}

#[test]
fn letters_take_only_the_width_they_need() {
    #[rustfmt::skip]
    let picture = [
        "####..#...........",
        "#...#.............",
        "#...#.#..###.#...#",
        "####..#.#..#..#.#.",
        "#..#..#.#..#...#..",
        "#...#.#.#..#..#.#.",
        "#...#.#..###.#...#",
        "...........#......",
        ".........##.......",
    ];
    assert_writes(
        Font::bake(Face::Regular, 1).pen(INK),
        Point::new(0, 0),
        "Rig×",
        &picture,
    );
}

#[test]
fn an_outline_surrounds_a_word_without_covering_its_letters() {
    let font = Font::bake(Face::Tiny, 1);
    #[rustfmt::skip]
    let picture = [
        "ooooooo..",
        "o#o#o#o..",
        "o#o#o#o..",
        "o###o#o..",
        "o#o#o#ooo",
        "o#o#o###o",
        "ooooooooo",
    ];
    assert_writes(
        font.pen(INK).outlined(EDGE),
        Point::new(1, 1),
        "hl",
        &picture,
    );
}

#[test]
fn a_right_aligned_number_ends_at_its_point_and_casts_its_shadow_past_it() {
    let font = Font::bake(Face::Tiny, 1);
    let pen = font.pen(INK).shadowed(EDGE).aligned(Align::Right);
    #[rustfmt::skip]
    let picture = [
        ".###.###.",
        ".#o#o.o#o",
        ".#o#o..#o",
        ".#o#o.#.o",
        ".###o.#o.",
        "..ooo..o.",
    ];
    assert_writes(
        pen,
        Point::new(8, 0),
        &StackString::of(format_args!("{:02}", 7)),
        &picture,
    );
}

#[test]
fn an_unknown_character_is_a_box_and_zoom_enlarges_it_evenly() {
    #[rustfmt::skip]
    let picture = [
        "########",
        "########",
        "##....##",
        "##....##",
        "##....##",
        "##....##",
        "##....##",
        "##....##",
        "########",
        "########",
    ];
    assert_writes(
        Font::bake(Face::Tiny, 2).pen(INK),
        Point::new(0, 0),
        "🐉",
        &picture,
    );
}

#[test]
fn every_glyph_fits_its_line_and_digits_share_one_width() {
    for face in FACES {
        let depth = face.cap_height() + face.descent();
        assert!(face.glyphs().iter().all(|glyph| glyph.height() <= depth));
        let font = Font::bake(face, 1);
        assert!(('1'..='9').all(|digit| font.advance(digit) == font.advance('0')));
    }
}

#[test]
fn lines_break_at_spaces_and_inside_words_only_when_they_must() {
    let font = Font::bake(Face::Tiny, 1);
    let wrap = |text, width| font.wrap(text, width).collect::<Vec<_>>();
    let width = font.width("the bell");
    assert_eq!(wrap("the bell  is up", width), ["the bell", "is up"]);
    assert_eq!(wrap("1234567890", width), ["1234567", "890"]);
    assert_eq!(wrap("ab", 0), ["a", "b"]);
    assert_eq!(wrap("", width), [""]);
}

#[test]
fn a_long_phrase_is_cut_between_characters() {
    let stack_format = StackString::of(format_args!("{:→<300}", ""));
    assert_eq!(&*stack_format, "→".repeat(85));
}

#[test]
fn each_letter_is_a_counted_draw_call() {
    let mut screen = Framebuffer::new(32, 8);
    let font = Font::bake(Face::Tiny, 1);
    font.pen(INK).write(&mut screen, Point::new(1, 1), "A B");
    let work = screen.finish();
    assert_eq!((work[Task::DrawCall], work[Task::PixelBlitted]), (2, 70));
}
