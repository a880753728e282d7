//! The instructions that Kunlun really executes: the meter is held to them, and they to a budget.
//! `docs/performance.md` has the figures, which `--nocapture` prints.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../bare_core/mod.rs"]
mod bare_core;
mod counted;
mod fit;

use counted::{Frame, Trial};
use game::tiny_campaign;
use handset::Detail::*;
use kunlun::game::Difficulty::*;
use kunlun::game::Rider::*;
use kunlun::game::Setup;
use kunlun::game::Skill::*;

/// The value that so many percent stay within.
fn percentile(values: impl Iterator<Item = u32>, percent: usize) -> u32 {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values[(values.len() * percent).div_ceil(100) - 1]
}

fn assert_the_meter_is_true(trial: Trial, frames: &[Frame]) {
    let errors = frames
        .iter()
        .map(|it| it.estimate().abs_diff(it.count()) * 1000 / it.count());
    let error = f64::from(percentile(errors, 95)) / 10.0;
    println!("{}: 95% of estimates are within {error}%", trial.scene);
    assert!(
        error <= 15.0,
        "{trial:?}; `make prices` fits the meter again"
    );
}

#[test]
fn the_meter_is_within_15_percent_in_95_percent_of_frames_that_it_was_not_fitted_to() {
    for (scene, difficulty, rider, skill, handset, detail) in [
        ("terraces", Easy, Lei, Novice, "nokia-6101", Minimal),
        ("river", Original, Mei, Expert, "nokia-e61", Full),
        ("bamboo", Hard, Yun, Greedy, "nokia-7610", Light),
        ("clouds", Normal, Mei, Still, "motorola-e398", Full),
    ] {
        let trial = Trial {
            scene,
            difficulty,
            seed: 5,
            rider,
            skill,
            handset,
            detail,
        };
        assert_the_meter_is_true(trial, &trial.count());
    }
}

#[test]
fn the_rings_peak_within_their_budget() {
    let trial = Trial::of("kunlun-rings");
    let frames = trial.count();
    assert_the_meter_is_true(trial, &frames);
    let [median, peak] = [50, 100].map(|it| percentile(frames.iter().map(Frame::count), it));
    println!("kunlun-rings: the median is {median}, and the peak {peak}");
    assert!(peak <= 65_000);
}

#[test]
fn painting_a_frame_with_no_bullets_is_within_its_budget() {
    for scene in ["kunlun-rings", "campaign"] {
        let frames = Trial::of(scene).count();
        assert_the_meter_is_true(Trial::of(scene), &frames);
        let empty = || frames.iter().filter(|it| it.bullets == 0);
        let [painting, whole] = [Frame::painting, Frame::count]
            .map(|part| [1, 50, 95].map(|it| percentile(empty().map(part), it)));
        println!(
            "{scene} with no bullets, at 1%, 50% and 95%: {painting:?}, or {whole:?} with the tick"
        );
        assert!(painting[1] <= 8_000 && whole[0] <= 8_000 && whole[1] <= 12_000);
    }
}

/// Two runs that differ only in the size of one slow ring, all of which stays on the field.
#[test]
fn a_straight_bullet_is_within_its_budget() {
    let at_frame_100 = |count: u32| {
        let ring = format!("[[barrage]]\ncount = {count}\nspeed = 0.5\nsprite = 'rice'");
        let campaign = formats::read_campaign(tiny_campaign::sources(&ring), Normal).unwrap();
        let trial = Trial {
            skill: Still,
            ..Trial::of("one-attack")
        };
        let frames = trial.count_on(Setup::new(campaign.into(), trial.scene, 1).unwrap());
        assert_eq!(frames[99].bullets, count);
        frames[99].count()
    };
    let each = (at_frame_100(101) - at_frame_100(1)) / 100;
    println!("a straight bullet: {each}");
    assert!(each <= 250);
}
