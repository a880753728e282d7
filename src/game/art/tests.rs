use alloc::vec::Vec;

use barrage::{Look, Shape, Tint};
use cldc::{Angle, FRAMES_PER_SECOND, Fixed, Footprint, Named, Task, Vec2};
use handset::Detail;
use handset::lcd::{Area, ColorDepth, Framebuffer, Ink, Panel, Point, Scale, Sprite};

use super::palette::{LIVE, PALETTE, PAPER};
use super::{
    Animation, Atlas, Backdrop, Baker, Figure, Landscape, LandscapeVariant, Logotype, Scenery,
    Scroll,
};
use super::{BossArt, Mood, Pose, ramp_of};
use crate::Difficulty;
use crate::fixture::{HARMLESS, campaign};

fn scales() -> [Scale; 5] {
    [47, 63, 100, 136, 200].map(|percent| Scale(Fixed::from_ratio(percent, 100)))
}

fn baker(scale: Scale) -> Baker {
    Baker::new(scale, Detail::Full)
}

/// At every scale and every detail.
fn bakers() -> impl Iterator<Item = Baker> {
    Detail::ALL
        .iter()
        .flat_map(|&detail| scales().map(|it| Baker::new(it, detail)))
}

/// Linear light, in thousandths, for each of the palette's sixteen sRGB steps.
const LINEAR: [i32; 16] = [
    0, 6, 16, 33, 58, 91, 133, 184, 246, 319, 402, 497, 604, 723, 855, 1000,
];
/// What red, green and blue add to luminance: in full sight, and without each kind of cone. Those
/// three are Machado, Oliveira and Fernandes's matrices of 2009, at full severity.
const SIGHTS: [[i32; 3]; 4] = [
    [213, 715, 72],
    [114, 783, 103],
    [278, 667, 55],
    [211, 699, 90],
];

/// Relative luminance in thousandths, plus the 50 that a contrast ratio adds for glare.
fn brightness_to(sight: [i32; 3], ink: Ink) -> i32 {
    let channels = PALETTE.color(ink).0.map(|it| LINEAR[usize::from(it / 17)]);
    channels
        .iter()
        .zip(sight)
        .map(|(it, share)| it * share)
        .sum::<i32>()
        / 1000
        + 50
}

fn brightness(ink: Ink) -> i32 {
    brightness_to(SIGHTS[0], ink)
}

/// Calls `check` on each place at many moments, painted over white.
fn each_backdrop_frame(check: impl Fn(&mut Framebuffer, Scenery)) {
    for &scenery in Scenery::ALL {
        for mut baker in bakers() {
            let backdrop = Backdrop::bake(scenery, &mut baker);
            let size = baker.scale.point(Vec2::from_ints(176, 204));
            for clock in (0..1200).step_by(37) {
                let mut screen = Framebuffer::new(size.x as u16, size.y as u16);
                let field = screen.area();
                screen.fill(field, PAPER.ink(7));
                let scroll = Scroll {
                    clock,
                    progress: Fixed::from_ratio(clock as i32, 400),
                    is_calm: false,
                    mood: [
                        None,
                        Some(Mood::Attack(clock as usize)),
                        Some(Mood::Toll(2)),
                    ][clock as usize / 111 % 3],
                };
                backdrop.paint(&mut screen, field, scroll);
                check(&mut screen, scenery);
            }
        }
    }
}

fn bullets(atlas: &Atlas) -> Vec<(Look, &Sprite)> {
    let mut bullets = Vec::new();
    for &shape in Shape::ALL {
        for &tint in Tint::ALL {
            let look = Look { shape, tint };
            let turned = |step: u32| {
                atlas.bullets.sprites_at(step)(look, Angle::from_turns(step.into(), 32))
            };
            bullets.extend((0..32).map(|step| (look, turned(step))));
        }
    }
    bullets
}

#[test]
fn a_bullets_core_has_three_to_one_contrast_with_every_backdrop_pixel() {
    let mut dimmest_core = i32::MAX;
    for atlas in scales().map(|it| Atlas::bake(&mut baker(it))) {
        for (_, sprite) in bullets(&atlas) {
            dimmest_core = dimmest_core.min(brightness(sprite.ink_at(Point::default())));
        }
    }
    each_backdrop_frame(|screen, scenery| {
        screen.recolor(screen.area(), |point, ink| {
            assert!(3 * brightness(ink) <= dimmest_core, "{scenery:?} {point:?}");
            ink
        });
    });
}

#[test]
fn the_smallest_bullets_stand_out_of_their_rims_in_any_kind_of_colour_blindness() {
    for (ramp, sight) in Tint::ALL
        .iter()
        .flat_map(|&it| SIGHTS.map(|sight| (ramp_of(it), sight)))
    {
        let [body, rim] = [5, 1].map(|level| brightness_to(sight, ramp.ink(level)));
        assert!(body >= 3 * rim, "{ramp:?} {sight:?}");
    }
}

#[test]
fn each_boss_has_four_poses_and_comes_and_goes_in_a_way_of_its_own() {
    let mut ways = Vec::new();
    for (figure, acting) in Figure::ALL
        .iter()
        .filter_map(|&it| Some((it, it.acting()?)))
    {
        let scale = scales()[1];
        let art = BossArt::bake(figure, &mut baker(scale)).unwrap();
        let idle = Animation::of(figure, &mut baker(scale));
        let mut seen = vec![idle.frame(0)];
        for pose in [Pose::WindUp, Pose::Cast, Pose::Wounded] {
            assert!(
                !seen.contains(&art.sprite(pose).unwrap()),
                "{figure:?} {pose:?}"
            );
            seen.extend(art.sprite(pose));
        }
        for way in [acting.entrance, acting.defeat].map(|it| Vec::from_iter((0..100).map(it))) {
            assert!(!ways.contains(&way), "{figure:?}");
            ways.push(way);
        }
    }
    assert_eq!(ways.len(), 2 * 10);
}

#[test]
fn a_weather_repeats_in_its_period() {
    for weather in Scenery::ALL.iter().filter_map(|it| it.place().weather) {
        for ink in (0..8).flat_map(|level| LIVE.map(|ramp| ramp.ink(level))) {
            let at = |clock| (weather.ink_at)(ink, clock);
            assert!((0..weather.period).all(|it| at(it) == at(it + weather.period)));
        }
    }
}

#[test]
fn no_weather_brightens_more_than_three_times_in_a_second() {
    for weather in Scenery::ALL.iter().filter_map(|it| it.place().weather) {
        for ink in (0..8).flat_map(|level| LIVE.map(|ramp| ramp.ink(level))) {
            let light: Vec<_> = (0..500)
                .map(|clock| brightness((weather.ink_at)(ink, clock % weather.period)))
                .collect();
            for second in light.windows(FRAMES_PER_SECOND as usize) {
                let mut steps = second.to_vec();
                steps.dedup();
                let peaks = steps.windows(3).filter(|it| it[0] < it[1] && it[1] > it[2]);
                assert!(peaks.count() <= 3, "{ink:?}");
            }
        }
    }
}

/// The pixels blitted so far, as a share of the screen.
fn percent_blitted(screen: &mut Framebuffer) -> i32 {
    let Area { width, height, .. } = screen.area();
    let mut panel = Panel::new(width as u16, height as u16, ColorDepth::ALL[1], PALETTE);
    panel.flush(screen)[Task::PixelBlitted] as i32 * 100 / (width * height)
}

#[test]
fn a_backdrop_blits_under_two_screenfuls_and_the_first_stages_far_fewer() {
    each_backdrop_frame(|screen, scenery| {
        let limit = if scenery == Scenery::Terraces {
            140
        } else {
            180
        };
        let percent = percent_blitted(screen);
        assert!(percent <= limit, "{scenery:?}: {percent}%");
    });
}

#[test]
fn a_backdrop_for_a_small_screen_fits_a_small_heap() {
    for &scenery in Scenery::ALL {
        let bytes = Backdrop::bake(scenery, &mut baker(scales()[1])).bytes();
        assert!(bytes <= 50_000, "{scenery:?}: {bytes}");
    }
}

#[test]
fn the_vista_covers_any_screen_in_a_screenful_and_a_half() {
    const UNPAINTED: Ink = PAPER.ink(0);
    for (width, height) in [
        (96, 96),
        (101, 129),
        (320, 240),
        (640, 96),
        (96, 640),
        (640, 640),
    ] {
        let landscape = Landscape::bake(width, height);
        let outlooks = [LandscapeVariant::Title, LandscapeVariant::Menu]
            .into_iter()
            .cycle();
        for (clock, variant) in [0, 150, 400, 900, u32::MAX].into_iter().zip(outlooks) {
            let mut screen = Framebuffer::new(width, height);
            screen.fill(screen.area(), UNPAINTED);
            landscape.paint(&mut screen, variant, clock);
            assert!(percent_blitted(&mut screen) <= 150, "{width}x{height}");
            screen.recolor(screen.area(), |point, ink| {
                assert_ne!(ink, UNPAINTED, "{width}x{height} {point:?}");
                ink
            });
        }
    }
}

#[test]
fn the_logotype_is_centred_and_fits_its_allowance() {
    let logotype = Logotype::bake(Scale(Fixed::ONE));
    let area = logotype.sprite().area_at(Point::default());
    assert!(area.width <= 122 && area.height <= 60, "{area:?}");
    assert!((area.x + area.right()).abs() <= 3, "{area:?}");
    assert!((area.y + area.bottom()).abs() <= 3, "{area:?}");
}

#[test]
fn a_bullets_hitbox_lies_inside_its_sprite() {
    let radii = campaign(HARMLESS, Difficulty::Normal).rules.bullet_radii;
    for mut baker in bakers() {
        let scale = baker.scale;
        for (look, sprite) in bullets(&Atlas::bake(&mut baker)) {
            let radius = radii[look.shape as usize] * scale.0;
            for (x, y) in (-12..=12).flat_map(|x| (-12..=12).map(move |y| (x, y))) {
                let is_hit = Vec2::from_ints(x, y).is_within(radius);
                let is_drawn = || sprite.ink_at(Point::new(x, y)) != Ink::CLEAR;
                assert!(!is_hit || is_drawn(), "{look:?} at {scale:?}");
            }
        }
    }
}

#[test]
fn every_figure_moves_and_fits_its_canvas() {
    for &figure in Figure::ALL {
        let drawing = figure.drawing();
        for scale in scales() {
            let animation = Animation::of(figure, &mut baker(scale));
            assert!(
                animation.frame(0) != animation.frame(drawing.hold),
                "{figure:?}"
            );
            let reach = scale.length(Fixed::from_int(drawing.reach));
            let canvas = Area::new(-reach, -reach, 2 * reach + 1, 2 * reach + 1);
            for pose in 0..drawing.poses {
                let bounds = animation
                    .frame(pose * drawing.hold)
                    .area_at(Point::default());
                assert_eq!(bounds.overlap(canvas), Some(bounds), "{figure:?}");
            }
        }
    }
}
