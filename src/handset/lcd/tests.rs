//! Drawing, beside a plain account of which pixels it may change.

use alloc::string::String;
use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Area, Framebuffer, Ink, Point, Ramp, Sprite};

const INK: Ramp = Ramp(0);

#[derive(Clone, Copy, Debug)]
enum Stroke {
    Fill,
    Recolor,
    Blit { has_holes: bool },
}

fn area() -> impl Strategy<Value = Area> {
    let place = || prop_oneof![9 => -30..50, 1 => -20_000..20_000];
    (place(), place(), -2..70, -2..70).prop_map(|(x, y, w, h)| Area::new(x, y, w, h))
}

impl Stroke {
    /// What it leaves at this offset from its corner.
    fn ink(self, Point { x, y }: Point) -> Ink {
        match self {
            Self::Blit { has_holes: true } if (x + y) % 3 == 0 => Ink::CLEAR,
            Self::Blit { .. } => INK.ink(2 + (x + 3 * y) % 5),
            Self::Fill | Self::Recolor => INK.ink(1),
        }
    }

    fn draw(self, screen: &mut Framebuffer, area: Area) {
        let bounds = Area::new(0, 0, area.width, area.height);
        match self {
            Self::Fill => screen.fill(area, INK.ink(1)),
            Self::Recolor => screen.recolor(area, |_, _| INK.ink(1)),
            Self::Blit { .. } if area.width < 0 || area.height < 0 => {}
            Self::Blit { .. } => {
                screen.blit(&Sprite::from_fn(bounds, |it| self.ink(it)), area.corner())
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn drawing_keeps_to_the_screen_and_to_every_clip(
        (width, height) in (1..70_u16, 1..40_u16),
        (outer, inner, drawn) in (area(), area(), area()),
        stroke in prop_oneof![
            Just(Stroke::Fill),
            Just(Stroke::Recolor),
            any::<bool>().prop_map(|has_holes| Stroke::Blit { has_holes }),
        ],
    ) {
        let outer = outer.inset(-15);
        let inner = inner.inset(-15);
        let mut screen = Framebuffer::new(width, height);
        screen.clipped(outer, |it| it.clipped(inner, |it| stroke.draw(it, drawn)));

        let expected = |point| {
            let is_reached = [outer, inner, drawn].iter().all(|&it| it.contains(point));
            let ink = is_reached.then(|| stroke.ink(point - drawn.corner()));
            ink.filter(|&it| it != Ink::CLEAR).map_or('.', |it| char::from(b'0' + it.level() as u8))
        };
        let row = |y| (0..width.into()).map(|x| expected(Point::new(x, y))).collect();
        let picture: Vec<String> = (0..height.into()).map(row).collect();
        prop_assert_eq!(screen.to_ascii(), picture);
    }
}
