//! Fair by proof. `KUNLUN_SEEDS=100` tries more seeds than CI has time for.

use kunlun::cldc::{FRAMES_PER_SECOND, Named};

use super::*;

fn seeds(default: u64) -> std::ops::RangeInclusive<u64> {
    1..=std::env::var("KUNLUN_SEEDS").map_or(default, |it| it.parse().unwrap())
}

fn runs(scenes: &[String], seeds: impl Iterator<Item = u64>) -> Vec<(&str, Difficulty, u64)> {
    let mut runs = Vec::new();
    for seed in seeds {
        for &difficulty in Difficulty::ALL {
            runs.extend(scenes.iter().map(|scene| (&**scene, difficulty, seed)));
        }
    }
    runs
}

fn is_perfect(&(scene, difficulty, seed): &(&str, Difficulty, u64)) -> bool {
    let world = play(setup(scene, difficulty, seed), Skill::Expert);
    world.is_cleared() && world.tally().hits + world.tally().shields == 0
}

#[test]
fn the_autopilot_clears_every_attack_with_no_hit_and_no_shield() {
    let attacks = scenes(SceneKind::Attack);
    assert!(attacks.len() >= 20);
    let mut unfair = runs(&attacks, seeds(3));
    unfair.retain(|run| !is_perfect(run));
    assert_eq!(unfair, []);
}

#[test]
fn the_autopilot_finishes_the_campaign_unhit() {
    let campaign = ["campaign".to_owned()];
    let mut unfair = runs(&campaign, seeds(1));
    unfair.retain(|run| !is_perfect(run));
    assert_eq!(unfair, []);
}

#[test]
fn no_attack_leaves_anywhere_to_park() {
    let mut unhit = Vec::new();
    for attack in scenes(SceneKind::Attack) {
        for skill in [Skill::Still, Skill::ParkedLeft, Skill::ParkedRight] {
            let hits = |seed| {
                play(setup(&attack, Difficulty::Normal, seed), skill)
                    .tally()
                    .hits
            };
            unhit.extend(
                seeds(3)
                    .filter(|&it| hits(it) == 0)
                    .map(|it| (attack.clone(), skill, it)),
            );
        }
    }
    assert_eq!(unhit, []);
}

#[test]
fn each_of_five_stages_takes_two_to_three_minutes() {
    let stages = scenes(SceneKind::Stage);
    assert_eq!((stages.len(), &*stages[4]), (5, "kunlun"));
    for stage in stages {
        let world = play(setup(&stage, Difficulty::Normal, 1), Skill::Expert);
        let seconds = world.frame() / FRAMES_PER_SECOND;
        assert!((120..=180).contains(&seconds), "{stage} takes {seconds} s");
    }
}

#[test]
fn the_novice_finishes_easy_without_a_continue() {
    for seed in seeds(3) {
        let world = play(setup("campaign", Difficulty::Easy, seed), Skill::Novice);
        assert!(
            world.is_cleared() && world.tally().continues == 0,
            "seed {seed}"
        );
    }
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
        assert!(
            column.is_sorted() && column[0] < column[4],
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
