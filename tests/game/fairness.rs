//! Fair by proof. `KUNLUN_SEEDS=100` tries more seeds than CI has time for.

use game::proof::{Claim, DEFAULT_PITCH, Trial, trials};
use kunlun::cldc::{FRAMES_PER_SECOND, Named};

use super::*;

fn runs(scenes: &[String], seeds: impl Iterator<Item = u64>) -> Vec<(&str, Difficulty, u64)> {
    let mut runs = Vec::new();
    for seed in seeds {
        for &difficulty in Difficulty::ALL {
            runs.extend(scenes.iter().map(|scene| (&**scene, difficulty, seed)));
        }
    }
    runs
}

/// Those that `kunlun fair` would run on the game's own files.
fn trials_of(claim: Claim) -> Vec<Trial> {
    let all = Difficulty::ALL
        .iter()
        .flat_map(|&it| trials(&built_in_campaign(it), seeds(3)));
    all.filter(|it| it.claim == claim).collect()
}

#[track_caller]
fn assert_sound(trials: &[Trial]) {
    let flaws = trials.iter().filter_map(|trial| {
        let setup = &trial.setup;
        Some((
            setup.scene().id,
            setup.difficulty(),
            setup.seed,
            trial.run().flaw?.cause,
        ))
    });
    assert!(!trials.is_empty());
    assert_eq!(flaws.collect::<Vec<_>>(), []);
}

fn seconds_of(scene: &str) -> u32 {
    play(setup(scene, Difficulty::Normal, 1), Skill::Expert).frame() / FRAMES_PER_SECOND
}

fn is_perfect(&(scene, difficulty, seed): &(&str, Difficulty, u64)) -> bool {
    let world = play(setup(scene, difficulty, seed), Skill::Expert);
    world.is_cleared() && world.tally().hits + world.tally().shields == 0
}

#[test]
fn the_autopilot_clears_every_attack_with_no_hit_and_no_shield() {
    let mut trials = trials_of(Claim::WayThrough);
    trials.retain(|it| it.setup.scene().kind() == SceneKind::Attack);
    assert!(trials.len() >= 20 * 4);
    assert_sound(&trials);
}

#[test]
fn the_autopilot_finishes_the_campaign_unhit() {
    let campaign = ["campaign".to_owned()];
    let mut unfair = runs(&campaign, seeds(1));
    unfair.retain(|run| !is_perfect(run));
    assert_eq!(unfair, []);
}

#[test]
fn each_of_the_other_riders_finishes_the_campaign_unhit() {
    for (&rider, seed) in Rider::ALL[1..]
        .iter()
        .flat_map(|it| seeds(1).map(move |seed| (it, seed)))
    {
        let world = play(
            setup("campaign", Difficulty::Normal, seed).with_rider(rider),
            Skill::Expert,
        );
        assert!(
            world.is_cleared() && world.tally().hits == 0,
            "{rider:?}, seed {seed}"
        );
    }
}

/// `KUNLUN_PITCH=2` tries a finer grid.
#[test]
fn no_attack_leaves_anywhere_to_park_on_normal_and_above() {
    let pitch = std::env::var("KUNLUN_PITCH").map_or(DEFAULT_PITCH, |it| it.parse().unwrap());
    let mut trials = trials_of(Claim::NoParking);
    trials.iter_mut().for_each(|it| it.pitch = pitch);
    assert_sound(&trials);
}

#[test]
fn five_stages_grow_from_over_two_minutes_to_under_five() {
    let stages = scenes(SceneKind::Stage);
    assert_eq!((stages.len(), &*stages[4]), (5, "kunlun"));
    let seconds: Vec<_> = stages.iter().map(|it| seconds_of(it)).collect();
    assert!(
        seconds.is_sorted() && seconds[0] > 120 && seconds[4] < 300,
        "{seconds:?}"
    );
}

#[test]
fn the_last_boss_outlasts_the_first_and_ends_on_her_longest_attack() {
    let total = |attacks: [&str; 3]| attacks.map(seconds_of).iter().sum::<u32>();
    let first = total(["terraces-feathers", "terraces-hop", "terraces-embers"]);
    assert!(total(["kunlun-birds", "kunlun-rings", "kunlun-blossom"]) > first);
    let last = scenes(SceneKind::Attack).pop().unwrap();
    assert!(seconds_of(&last) > 35);
}

#[test]
fn the_novice_plays_differently_on_each_seed_even_where_the_bullets_do_not() {
    let end = |seed| {
        play(
            setup("kunlun-rings", Difficulty::Hard, seed).as_trainer(),
            Skill::Novice,
        )
    };
    let mut grazes: Vec<_> = (1..=4).map(|seed| end(seed).tally().grazes).collect();
    grazes.dedup();
    assert!(grazes.len() > 1);
}

#[test]
fn the_novice_finishes_easy_without_a_continue() {
    assert_sound(&trials_of(Claim::NoviceFinishes));
}

/// With `--nocapture` it prints the table in `docs/stages.md`.
#[test]
fn the_novice_takes_more_hits_as_stages_and_difficulties_rise() {
    let mean_hits = |stage: &str, difficulty| {
        let run = |seed| play(setup(stage, difficulty, seed).as_trainer(), Skill::Novice);
        let hits: u32 = seeds(8).map(|seed| run(seed).tally().hits).sum();
        f64::from(hits) / seeds(8).count() as f64
    };
    let mut table = Vec::new();
    for stage in scenes(SceneKind::Stage) {
        let row: Vec<_> = Difficulty::ALL
            .iter()
            .map(|&it| mean_hits(&stage, it))
            .collect();
        println!("{stage:10} {row:5.1?}");
        table.push(row);
    }
    for row in &table {
        assert!(
            row.is_sorted_by(|easier, harder| easier < harder),
            "{row:?}"
        );
    }
    for (index, difficulty) in Difficulty::ALL.iter().enumerate() {
        let column: Vec<_> = table.iter().map(|row| row[index]).collect();
        // With under a hit to a stage, eight seeds cannot put easy's in order.
        let is_rising = *difficulty == Difficulty::Easy || column.is_sorted();
        assert!(
            is_rising && column[0] < column[4],
            "{difficulty:?}: {column:?}"
        );
    }
}

#[test]
fn the_rings_are_eight_of_18_on_normal_and_eight_of_72_on_original() {
    for (difficulty, fired) in [(Difficulty::Normal, 8 * 18), (Difficulty::Original, 8 * 72)] {
        assert_eq!(
            play(setup("kunlun-rings", difficulty, 1), Skill::Expert).fired(),
            fired
        );
    }
}
