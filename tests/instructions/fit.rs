//! `make prices`: fits the instructions of each operation, and writes them into its source.

use std::fs;

use cldc::Operation;
use handset::Detail::*;
use kunlun::formats::read_replay;
use kunlun::game::Difficulty::*;
use kunlun::game::Rider::*;
use kunlun::game::Skill::*;

use crate::counted::{Frame, Trial};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/cldc/operation.rs");
const COUNT: usize = Operation::ALL.len();
/// No other test's run has this seed.
const SEED: u64 = 77;

fn frames() -> Vec<Frame> {
    let trials = [
        (Normal, Yun, Greedy, "motorola-e398", Full),
        (Easy, Mei, Novice, "sony-ericsson-k800", Light),
        (Hard, Lei, Expert, "nokia-7210", Full),
    ];
    let trials = trials.map(|(difficulty, rider, skill, handset, detail)| Trial {
        scene: "campaign",
        difficulty,
        seed: SEED,
        rider,
        skill,
        handset,
        detail,
    });
    let bulletml = read_replay(include_bytes!("../samples/replay-1-bulletml.kunlun")).unwrap();
    let scripted = trials[0].count_on(bulletml.setup().clone());
    trials
        .into_iter()
        .flat_map(Trial::count)
        .chain(scripted)
        .collect()
}

/// Least squares on each frame's relative error, with no price below zero. Ticks and paints are
/// rows of their own, which tells apart the operations that always come together.
fn prices(frames: &[Frame]) -> [f64; COUNT] {
    let mut products = [[0.0; COUNT]; COUNT];
    let mut targets = [0.0; COUNT];
    for frame in frames {
        let whole = f64::from(frame.count());
        for (work, executed) in frame.work.iter().zip(frame.executed) {
            let row = |place: usize| f64::from(work.operation_count(Operation::ALL[place])) / whole;
            for a in (0..COUNT).filter(|&it| row(it) > 0.0) {
                targets[a] += row(a) * f64::from(executed) / whole;
                (0..COUNT).for_each(|b| products[a][b] += row(a) * row(b));
            }
        }
    }
    let mut prices = [0.0; COUNT];
    for _ in 0..20_000 {
        for a in (0..COUNT).filter(|&it| products[it][it] > 0.0) {
            let fitted: f64 = (0..COUNT).map(|b| products[a][b] * prices[b]).sum();
            prices[a] = (prices[a] + (targets[a] - fitted) / products[a][a]).max(0.0);
        }
    }
    prices
}

#[test]
#[ignore = "it rewrites a source file"]
fn write_the_prices() {
    let frames = frames();
    let mut source = fs::read_to_string(SOURCE).unwrap();
    for (&operation, price) in Operation::ALL.iter().zip(prices(&frames)) {
        let times: u32 = frames
            .iter()
            .flat_map(|it| it.work)
            .map(|it| it.operation_count(operation))
            .sum();
        assert!(times > 0, "no run has {operation:?}");
        println!(
            "{operation:?}: {price:.0}, and {:.0} a frame",
            price * f64::from(times) / frames.len() as f64
        );
        let start = source.find(&format!(" {operation:?} = ")).unwrap();
        let end = start + source[start..].find(';').unwrap();
        let figure = source[..end].rfind(' ').unwrap() + 1;
        source.replace_range(figure..end, &format!("{price:.0}"));
    }
    fs::write(SOURCE, source).unwrap();
}
