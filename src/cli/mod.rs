//! The `kunlun` command. Uses every inner crate.
//!
//! It exits with 0 on success, 1 for a refused file or a failed check, and 2 for a wrong call.

mod arguments;
mod baseline;
mod cartridges;
mod check;
mod cores;
mod failure;
mod fair;
mod files;
mod findings;
mod gate;
mod handsets;
mod list;
mod new;
mod output_file;
mod pack;
mod play;
mod progress;
mod report;
mod shot;
mod stage_files;
mod sweep;
mod table;
mod trace;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use failure::{CliResult, Failure};

/// A bullet-hell shooter on an imitation J2ME handset: plays, records and costs its scenes.
#[derive(Parser)]
#[command(name = "kunlun", version)]
struct Call {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, and nothing else, on standard output
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// List the handsets
    Profiles {
        /// The whole catalogue of real phones too
        #[arg(long)]
        all: bool,
    },
    /// List the stages and boss attacks
    Scenes(list::Scenes),
    /// List the riders
    Riders,
    /// Let the autopilot play a scene, or fly through a pattern
    Play(play::Play),
    /// Replay a recording and check its hashes
    Verify(play::Verify),
    /// Save one frame of a run as a PNG, or several as a GIF
    Shot(shot::Shot),
    /// Estimate what a run costs on each handset
    Sweep(sweep::Sweep),
    /// Validate stages, profiles, barrages, BulletML, replays, cartridges and their recordings
    Check(check::Check),
    /// Prove that stages are fair, with a replay of each failure
    Fair(fair::Fair),
    /// Make one file of a folder of stages, for --stages and the pages
    Pack(pack::Pack),
    /// Print a pattern's bullet positions as JSON lines
    Trace(trace::Trace),
    /// Start a game or a stage
    #[command(subcommand)]
    New(new::New),
    /// Print a script that completes this command's words in a shell
    Completions { shell: Shell },
}

/// Standard output, and the form that was asked for.
struct Output<'a> {
    stream: &'a mut dyn Write,
    is_json: bool,
    has_reported: bool,
}

impl Output<'_> {
    fn report(&mut self, json: serde_json::Value, text: impl std::fmt::Display) -> CliResult {
        self.has_reported = true;
        match self.is_json {
            true => Ok(writeln!(self.stream, "{json}")?),
            false => Ok(writeln!(self.stream, "{text}")?),
        }
    }
}

/// By way of a buffer, since the generator panics if a pipe is closed.
fn completions(shell: Shell, output: &mut Output) -> CliResult {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Call::command(), "kunlun", &mut script);
    let script = String::from_utf8_lossy(&script);
    output.report(serde_json::json!({ "script": script }), script.trim_end())
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let call = Call::parse();
    let mut stream = BufWriter::new(io::stdout().lock());
    let output = &mut Output {
        stream: &mut stream,
        is_json: call.json,
        has_reported: false,
    };
    let outcome = match call.command {
        Command::Profiles { all } => list::profiles(all, output),
        Command::Scenes(scenes) => scenes.run(output),
        Command::Riders => list::riders(output),
        Command::Play(play) => play.run(output),
        Command::Verify(verify) => verify.run(output),
        Command::Shot(shot) => shot.run(output),
        Command::Sweep(sweep) => sweep.run(output),
        Command::Check(check) => check.run(output),
        Command::Fair(fair) => fair.run(output),
        Command::Pack(pack) => pack.run(output),
        Command::Trace(trace) => trace.run(output),
        Command::New(new) => new.run(output),
        Command::Completions { shell } => completions(shell, output),
    };
    if let Err(Failure::Refused(problems)) = &outcome
        && output.is_json
        && !output.has_reported
    {
        _ = output.report(serde_json::json!({ "errors": problems }), "");
    }
    let flushed = stream.flush();
    match outcome.and_then(|()| Ok(flushed?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.announce(),
    }
}
