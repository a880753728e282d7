//! Any inputs, against anything that can be played.

use std::rc::Rc;

use formats::{read_campaign_under, read_replay, write_replay};
use game::{Campaign, Difficulty, Input, Pilot, Replay, Run, Setup, Skill};
use handset::Display;
use proptest::collection::vec;
use proptest::sample::Index;

use super::*;
use crate::built_in::{built_in_campaign, built_in_profile};
use crate::pattern_run::{PatternOptions, pattern_setup};

/// Each input is held for a while, or the rider would only tremble on the spot.
fn inputs(holds: usize) -> impl Strategy<Value = Vec<(Input, usize)>> {
    let input = (any::<(i8, i8, bool)>(), prop::bool::weighted(0.2));
    let input = input.prop_map(|((dx, dy, focus), bell)| Input {
        dx,
        dy,
        focus,
        bell,
    });
    vec((input, 1..30_usize), holds / 2..holds)
}

fn any_scene(campaign: Rc<Campaign>, scene: Index, seed: u64) -> Setup {
    let ids = campaign.scenes().map(|it| it.id).chain(["campaign"]);
    let id = *scene.get(&ids.collect::<Vec<_>>());
    Setup::new(campaign.clone(), id, seed).unwrap()
}

/// Plays, paints and prices a run, asks each pilot's advice on the way, and replays its file.
fn assert_plays(setup: Setup, inputs: &[(Input, usize)], profile: &Profile) {
    let mut run = Run::new(setup);
    let mut display = Display::new(profile);
    let mut replay = Replay::of(run.world());
    for (hold, &(input, frames)) in inputs.iter().enumerate() {
        for _ in 0..frames {
            if !run.world().is_over() {
                profile.estimate(run.tick(input));
                replay.record(input, run.world());
            }
        }
        profile.estimate(display.paint(&run));
        Pilot::new(Skill::Novice).steer(run.world());
        if hold == inputs.len() / 2 {
            Pilot::new(Skill::Expert).steer(run.world());
        }
    }
    let copy = read_replay(&write_replay(&replay)).unwrap();
    assert_eq!(copy.verify().map(|it| it.hash()), Ok(run.world().hash()));
}

fn small_profile() -> Profile {
    built_in_profile("nokia-7210").unwrap().1
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn the_shipped_game_takes_any_inputs_on_any_handset(
        difficulty in one_of::<Difficulty>(),
        (scene, seed, is_trainer) in any::<(Index, u64, bool)>(),
        inputs in inputs(60),
        profile in profile(),
    ) {
        let setup = any_scene(built_in_campaign(difficulty), scene, seed);
        assert_plays(if is_trainer { setup.as_trainer() } else { setup }, &inputs, &profile);
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn any_barrage_plays(pattern in files::pattern(), inputs in inputs(12)) {
        let setup = pattern_setup(&pattern, PatternOptions::default()).unwrap();
        assert_plays(setup, &inputs, &small_profile());
    }

    #[test]
    fn any_campaign_plays(
        sources in files::campaign(),
        (scene, seed, is_trainer) in any::<(Index, u64, bool)>(),
        inputs in inputs(40),
    ) {
        // The first rules, which replays still bring, refuse the least.
        let campaign = read_campaign_under(1, sources, Difficulty::Normal).unwrap();
        let setup = any_scene(campaign.into(), scene, seed);
        assert_plays(if is_trainer { setup.as_trainer() } else { setup }, &inputs, &small_profile());
    }
}
