//! `kunlun fair`.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use cldc::Named;
use formats::write_replay;
use game::Difficulty;
use game::proof::DEFAULT_SEEDS;
use indicatif::ProgressBar;
use serde_json::{Map, Value, json};

use super::failure::{CliResult, Failure};
use super::stage_files::StageFiles;
use super::table::Table;
use super::{Output, output_file};
use crate::fairness::{self, Proof};

#[derive(Args)]
pub(super) struct Fair {
    /// A folder of stages, or a pack
    #[arg(value_name = "DIR")]
    stages: PathBuf,
    /// How many seeds to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEEDS)]
    #[arg(value_parser = value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// Where to save a replay of each failure
    #[arg(long, value_name = "DIR", default_value = "fair-failures")]
    replays: PathBuf,
}

impl Fair {
    pub fn run(self, output: &mut Output) -> CliResult {
        let files = StageFiles::open(&self.stages)?;
        let proof = Proof::new(&files.stages(Difficulty::ALL)?, self.seeds);
        let mut proof = proof.map_err(|it| Failure::because(files.describe(&it)))?;
        let progress = ProgressBar::new(proof.progress().1 as u64);
        while proof.advance() {
            progress.inc(1);
        }
        progress.finish_and_clear();

        let mut lines = vec![format!(
            "The novice's mean hits:\n\n{}\n",
            novice_table(&proof)
        )];
        let mut failures = Vec::new();
        for failure in &proof.failures {
            let path = self.replays.join(failure.file_name());
            output_file::write_in_new_folder(&path, &write_replay(&failure.flaw.replay))?;
            lines.push(format!("{}\n  {}", failure.in_words(), path.display()));
            failures.push(failure_json(failure, &path));
        }
        let is_fair = failures.is_empty();
        lines.extend(is_fair.then(|| proof.verdict()));
        let json = json!({
            "fair": is_fair,
            "seeds": self.seeds,
            "failures": failures,
            "novice_hits": novice_json(&proof),
        });
        output.report(json, lines.join("\n"))?;
        match is_fair {
            true => Ok(()),
            false => Err(Failure::because(proof.verdict())),
        }
    }
}

fn novice_table(proof: &Proof) -> Table<5> {
    let rows = proof.novice_hits.iter().map(|(stage, means)| {
        let [easy, normal, hard, original] = means.map(|it| format!("{it:.1}"));
        [stage.clone(), easy, normal, hard, original]
    });
    Table::new(["stage", "easy", "normal", "hard", "original"], rows)
}

fn novice_json(proof: &Proof) -> Value {
    let rows = proof.novice_hits.iter().map(|(stage, means)| {
        let mut row = Map::from_iter([("stage".into(), json!(stage))]);
        let cells = Difficulty::ALL.iter().zip(means);
        row.extend(cells.map(|(it, mean)| (it.name().into(), json!(mean))));
        Value::from(row)
    });
    rows.collect()
}

fn failure_json(fairness::Failure { trial, flaw }: &fairness::Failure, replay: &Path) -> Value {
    json!({
        "claim": trial.claim.name(),
        "scene": trial.setup.scene().id,
        "difficulty": trial.setup.difficulty().name(),
        "seed": trial.setup.seed,
        "cause": flaw.cause,
        "frame": flaw.frame,
        "replay": replay.display().to_string(),
    })
}
