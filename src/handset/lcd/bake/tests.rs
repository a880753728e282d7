use alloc::string::String;
use alloc::vec::Vec;

use cldc::{Fixed, Vec2};

use super::{Canvas, at};
use crate::lcd::{Framebuffer, Ink, Point, Ramp, Scale, Sprite};

const GREY: Ramp = Ramp(0);

fn canvas(percent: i32) -> Canvas {
    Canvas::new(Scale(Fixed::from_ratio(percent, 100)), 12)
}

fn ascii(sprite: &Sprite) -> Vec<String> {
    let bounds = sprite.area_at(Point::default());
    let mut screen = Framebuffer::new(bounds.width as u16, bounds.height as u16);
    screen.blit(sprite, Point::default() - bounds.corner());
    screen.to_ascii()
}

#[test]
fn a_solid_is_lit_from_the_upper_left_and_outlined() {
    let mut c = canvas(100);
    c.solid(GREY.ink(5), "oval 0,0 4");
    c.outline(1);
    #[rustfmt::skip]
    assert_eq!(ascii(&c.sprite()), [
        "....111....",
        "..1166611..",
        ".166665551.",
        ".166555551.",
        "16655555441",
        "16655555441",
        "16555555441",
        ".155555441.",
        ".155444441.",
        "..1144411..",
        "....111....",
    ]);
}

#[test]
fn a_mark_stays_on_the_latest_part() {
    let mut c = canvas(100);
    c.flat(GREY.ink(2), "box -4,-1 4,1");
    c.flat(GREY.ink(4), "box -1,-1 1,1")
        .mark(GREY.ink(7), "line -9,0 9,0");
    #[rustfmt::skip]
    assert_eq!(ascii(&c.sprite()), [
        "222444222",
        "222777222",
        "222444222",
    ]);
}

#[test]
fn a_stroke_tapers_to_an_unbroken_hairline() {
    let mut c = canvas(100);
    c.flat(GREY.ink(3), "line 0,0:4.6 10,0:0");
    #[rustfmt::skip]
    assert_eq!(ascii(&c.sprite()), [
        ".333.........",
        "33333333.....",
        "3333333333333",
        "33333333.....",
        ".333.........",
    ]);
}

#[test]
fn eyes_survive_the_smallest_scale() {
    let mut c = canvas(47);
    c.flat(GREY.ink(7), "both oval 3.2,0.5 0.3");
    assert_eq!(ascii(&c.sprite()), ["7...7"]);
}

#[test]
fn a_mirrored_drawing_is_symmetric_at_every_scale() {
    for percent in (47..320).step_by(7) {
        let mut c = canvas(percent);
        c.flat(GREY.ink(3), "sym blob 0,-9 5,-6! 7.3,2 0,8");
        c.mirrored(|c| {
            c.with(at(3, 1), |c| {
                c.flat(GREY.ink(6), "poly 0,0 6,-3 4,5; oval 2,-6 1.5");
            });
        });
        for row in ascii(&c.sprite()) {
            assert!(row.chars().eq(row.chars().rev()), "{percent}%: {row}");
        }
    }
}

#[test]
fn what_runs_off_the_bottom_of_a_tile_comes_in_at_the_top() {
    let mut tile = Canvas::tile(Scale(Fixed::ONE), Vec2::from_ints(3, 4), Ink(1));
    tile.draw_some(&|c| _ = c.flat(GREY.ink(5), "box 1,3 1,4"), &mut {
        i32::MAX
    });
    assert_eq!(ascii(&tile.sprite()), ["151", "111", "111", "151"]);
}

#[test]
fn a_drawing_made_a_step_at_a_time_is_the_same_drawing() {
    let draw = |c: &mut Canvas| {
        c.solid(GREY.ink(4), "oval 0,0 6")
            .fade(GREY.ink(1), -6, 6)
            .mark(GREY.ink(7), "line -9,0 9,0");
        c.outline(0);
    };
    let [mut whole, mut sliced] = [(); 2].map(|()| Canvas::new(Scale(Fixed::ONE), 8));
    draw(&mut whole);
    let slices = (1..).find(|_| sliced.draw_some(&draw, &mut 1));
    assert_eq!((slices, sliced.sprite()), (Some(4), whole.sprite()));
}

#[test]
#[should_panic(expected = "`oval 1,x 2`")]
fn a_mistake_in_a_shape_is_quoted() {
    canvas(100).flat(GREY.ink(1), "oval 1,x 2");
}
