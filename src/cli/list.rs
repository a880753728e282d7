//! `kunlun profiles`, `scenes` and `riders`.

use std::path::PathBuf;

use clap::Args;
use cldc::Named;
use game::text::Language;
use game::{Difficulty, Rider};
use serde_json::json;

use super::failure::CliResult;
use super::stage_files::StageFiles;
use super::table::Table;
use super::{Output, handsets};
use crate::built_in::built_in_campaign;

pub(super) fn profiles(is_all: bool, output: &mut Output) -> CliResult {
    let handsets = handsets::listed(is_all);
    let json = handsets.iter().map(
        |(id, it)| json!({ "id": id, "name": it.name, "width": it.width, "height": it.height }),
    );
    let rows = handsets.iter().map(|(id, it)| {
        [
            id.clone(),
            it.name.clone(),
            format!("{}x{}", it.width, it.height),
            it.depth.bits().to_string(),
            it.heap_kb.to_string(),
            it.basis.name().into(),
        ]
    });
    let heading = ["id", "name", "screen", "bits", "heap KB", "speed figures"];
    output.report(json.collect(), Table::new(heading, rows))
}

#[derive(Args)]
pub(super) struct Scenes {
    /// List those of this folder or pack
    #[arg(long, value_name = "DIR")]
    stages: Option<PathBuf>,
}

impl Scenes {
    pub fn run(self, output: &mut Output) -> CliResult {
        let campaign = match &self.stages {
            Some(path) => StageFiles::open(path)?.campaign(Difficulty::Normal)?.into(),
            None => built_in_campaign(Difficulty::Normal),
        };
        let rows = || {
            campaign
                .scenes()
                .map(|it| [it.id, it.kind().name(), it.name])
        };
        let json = rows().map(|[id, kind, name]| json!({ "id": id, "kind": kind, "name": name }));
        let table = Table::new(
            ["id", "kind", "name"],
            rows().map(|row| row.map(String::from)),
        );
        output.report(json.collect(), table)
    }
}

pub(super) fn riders(output: &mut Output) -> CliResult {
    let rows = || {
        Rider::ALL
            .iter()
            .map(|it| [it.name(), it.label(), Language::default().say(it.weapon())])
    };
    let json = rows().map(|[id, name, _]| json!({ "id": id, "name": name }));
    let table = Table::new(
        ["id", "name", "weapon"],
        rows().map(|row| row.map(String::from)),
    );
    output.report(json.collect(), table)
}
