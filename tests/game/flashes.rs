//! Nothing flashes more than three times a second, by WCAG's measure: a flash is a rise and a fall
//! of a tenth of full luminance, over a part of the screen.

use kunlun::cldc::FRAMES_PER_SECOND;
use kunlun::formats::built_in_profile;
use kunlun::game::{Display, Pilot, Run};

use super::*;

/// The screen is measured in this many parts each way. One is about the size of a boss.
const PARTS: usize = 4;

fn luminances(rgba: &[u8], width: usize, linear: &[f32]) -> [f32; PARTS * PARTS] {
    let mut parts = [0.0; PARTS * PARTS];
    let height = rgba.len() / 4 / width;
    for (y, row) in rgba.chunks(4 * width).enumerate() {
        for (x, pixel) in row.chunks(4).enumerate() {
            let [red, green, blue] = [0, 1, 2].map(|it| linear[usize::from(pixel[it])]);
            parts[y * PARTS / height * PARTS + x * PARTS / width] +=
                0.213 * red + 0.715 * green + 0.072 * blue;
        }
    }
    parts.map(|it| it * (PARTS * PARTS) as f32 / (width * height) as f32)
}

/// The most in any one second.
fn flashes(light: impl Iterator<Item = f32>) -> usize {
    let mut turns = Vec::new();
    let mut extreme = 0.0;
    let mut way = 1.0;
    for (frame, light) in light.enumerate() {
        if (light - extreme) * way > 0.0 {
            extreme = light;
        } else if (extreme - light) * way >= 0.1 {
            turns.push(frame);
            extreme = light;
            way = -way;
        }
    }
    let within_a_second = |first: usize| {
        turns[first..].partition_point(|it| it - turns[first] < FRAMES_PER_SECOND as usize)
    };
    (0..turns.len())
        .map(within_a_second)
        .max()
        .unwrap_or(0)
        .div_ceil(2)
}

#[test]
fn a_strobe_is_counted() {
    let strobe = (0..50).map(|frame| [0.1, 0.25][frame / 3 % 2]);
    assert_eq!(flashes(strobe), 5);
}

/// This pilot tolls and is hit, again and again.
#[test]
fn no_part_of_the_screen_flashes_more_than_three_times_a_second_in_the_whole_campaign() {
    let linear: Vec<_> = (0..256)
        .map(|it| ((it as f32 / 255.0 + 0.055) / 1.055).powf(2.4))
        .collect();
    let mut display = Display::new(&built_in_profile("nokia-7210").unwrap().1);
    let mut run = Run::new(setup("campaign", Difficulty::Hard, 1).as_trainer());
    let mut pilot = Pilot::new(Skill::GreedyNovice);
    let mut frames = Vec::new();
    while !run.world().is_over() {
        run.tick(pilot.steer(run.world()));
        display.paint(&run);
        let panel = display.panel();
        frames.push(luminances(panel.rgba(), panel.width().into(), &linear));
    }
    let most = (0..PARTS * PARTS).map(|part| flashes(frames.iter().map(|it| it[part])));
    let most: Vec<_> = most.collect();
    println!("The most flashes in a second, by part: {most:?}");
    assert!(run.world().is_cleared() && most.iter().all(|&it| it <= 3));
}
