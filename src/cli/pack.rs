//! `kunlun pack`.

use std::path::PathBuf;

use clap::Args;
use cldc::Named;
use formats::write_pack;
use game::Difficulty;
use serde_json::json;

use super::failure::CliResult;
use super::stage_files::StageFiles;
use super::{Output, output_file};

#[derive(Args)]
pub(super) struct Pack {
    /// A folder of stages
    #[arg(value_name = "DIR")]
    stages: PathBuf,
    /// Where to save the pack, such as mine.stages
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Pack {
    pub fn run(self, output: &mut Output) -> CliResult {
        output_file::spare(&self.output, [&*self.stages])?;
        let files = StageFiles::open(&self.stages)?;
        files.stages(Difficulty::ALL)?;
        let pack = write_pack(&files.listing);
        output_file::write(&self.output, &pack)?;
        let file = self.output.display().to_string();
        let bytes = pack.len();
        let text =
            format_args!("{file}: {bytes} bytes. Drop it on the Play page, the Bench or the Lab.");
        output.report(json!({ "file": file, "bytes": bytes }), text)
    }
}
