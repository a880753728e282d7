//! The scoring game rewards skill and risk. With `--nocapture` these print the table in
//! `docs/stages.md`, which is of `KUNLUN_SEEDS=20`.

use kunlun::cldc::Named;

use super::*;

/// The campaign's mean score and hits.
fn mean(skill: Skill, rider: Rider, difficulty: Difficulty) -> (f64, f64) {
    let run = |seed| {
        play(
            setup("campaign", difficulty, seed)
                .with_rider(rider)
                .as_trainer(),
            skill,
        )
    };
    let tallies: Vec<_> = seeds(1).map(|seed| run(seed).tally()).collect();
    let mean = |of: fn(&Tally) -> u32| {
        tallies.iter().map(|it| f64::from(of(it))).sum::<f64>() / tallies.len() as f64
    };
    let found = (mean(|it| it.score), mean(|it| it.hits));
    println!(
        "{skill:?} {rider:?} {difficulty:?}: {found:.1?}, {:.1} tolls",
        mean(|it| it.tolls)
    );
    found
}

fn score(skill: Skill, rider: Rider) -> f64 {
    mean(skill, rider, Difficulty::Normal).0
}

#[test]
fn planned_bells_beat_safety_haste_and_stalling_whoever_the_rider() {
    let greedy: Vec<_> = Rider::ALL
        .iter()
        .map(|&it| score(Skill::Greedy, it))
        .collect();
    assert!(greedy[0] >= 2.0 * score(Skill::Expert, Rider::Yun));
    assert!(greedy[0] >= 1.5 * score(Skill::Eager, Rider::Yun));
    assert!(greedy[0] > score(Skill::Stalling, Rider::Yun));
    assert!(
        greedy
            .iter()
            .all(|one| greedy.iter().all(|other| *one <= 1.25 * other))
    );
}

#[test]
fn greed_makes_the_novice_take_more_hits() {
    let hits = |skill| mean(skill, Rider::Yun, Difficulty::Normal).1;
    assert!(hits(Skill::GreedyNovice) > hits(Skill::Novice));
}

#[test]
fn original_pays_at_least_twice_what_easy_does() {
    let score = |difficulty| mean(Skill::Expert, Rider::Yun, difficulty).0;
    assert!(score(Difficulty::Original) >= 2.0 * score(Difficulty::Easy));
}
