//! The `kunlun` command, run as a script would run it.

#![cfg(not(target_arch = "wasm32"))]

mod authoring;
mod baseline;
mod bulletml;
mod cartridges;
mod catalogue;
mod check;
mod lists;
mod output_files;
mod pattern_runs;
mod porting;
mod runs;
mod spellings;
mod stages;
mod sweep;
mod trace;

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const PROFILE: &str = r#"name = "Test phone"
width = 130
height = 150
color_bits = 12
heap_kb = 512
"#;

const BARRAGE: &str = r#"[[barrage]]
count = 4
direction = 0
speed = 1.5
sprite = "rice"
"#;

const REPLAY: &[u8] = include_bytes!("../samples/replay-1.kunlun");

/// A folder to work in, with `phone.toml`, `ring.toml` and `run.kunlun`.
struct Workspace(TempDir);

#[derive(Debug)]
struct Answer {
    code: i32,
    output: String,
    errors: String,
}

impl Workspace {
    fn new() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        workspace.write("phone.toml", PROFILE);
        workspace.write("ring.toml", BARRAGE);
        workspace.write("run.kunlun", REPLAY);
        workspace
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// Changes the first `from` in a file.
    #[track_caller]
    fn edit(&self, name: &str, from: &str, to: &str) -> &Self {
        let text = String::from_utf8(self.read(name)).unwrap();
        assert!(text.contains(from), "{name} has no {from}");
        self.write(name, text.replacen(from, to, 1))
    }

    fn kunlun(&self, arguments: &str) -> Answer {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kunlun"));
        command.current_dir(&self.0);
        let output = command.args(arguments.split_whitespace()).output().unwrap();
        Answer {
            code: output.status.code().expect("an exit code"),
            output: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Answer {
    /// What a call that succeeded printed.
    #[track_caller]
    fn text(self) -> String {
        assert_eq!((self.code, &*self.errors), (0, ""));
        self.output
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    fn json_despite_warnings(self) -> Value {
        assert_eq!(self.code, 0, "{}", self.errors);
        serde_json::from_str(&self.output).unwrap()
    }

    /// Why a file was refused. With `--json`, each error must be there as fields too.
    #[track_caller]
    fn refusal(self) -> String {
        assert_eq!(self.code, 1, "{}", self.errors);
        if !self.output.is_empty() {
            let answer: Value = serde_json::from_str(&self.output).unwrap();
            let cause = answer["errors"][0]["cause"].as_str().unwrap();
            assert!(self.errors.contains(cause), "{self:?}");
        }
        self.errors.trim_end().to_owned()
    }
}

#[test]
fn a_wrong_call_exits_with_2_and_names_what_is_wrong() {
    let workspace = Workspace::new();
    for (call, culprit) in [
        ("", "Usage"),
        ("dance", "dance"),
        ("check", "FILE"),
        ("play", "--scene"),
        ("play --scene nowhere", "kunlun scenes"),
        ("play --scene kunlun-rings --difficulty lunatic", "original"),
        ("shot run.kunlun --frame 1", "--output"),
        (
            "shot run.kunlun --scene kunlun-rings --frame 1 -o a.png",
            "--scene",
        ),
        (
            "shot run.kunlun --profile brick --frame 1 -o a.png",
            "kunlun profiles",
        ),
        ("shot run.kunlun --frame 1 --frames 2 -o a.png", ".gif"),
        ("shot run.kunlun --frame 1 --zoom 9 -o a.gif", "--zoom"),
        ("sweep ring.toml --tolerance 5", "--baseline"),
        ("trace ring.toml --every 0", "--every"),
        ("trace ring.toml --rank 2", "from 0 to 1"),
        ("trace ring.toml --target 5", "two numbers"),
    ] {
        let answer = workspace.kunlun(call);
        assert_eq!((answer.code, &*answer.output), (2, ""), "{call}");
        assert!(answer.errors.contains(culprit), "{call}: {}", answer.errors);
    }
}

#[test]
fn a_shell_is_told_the_commands_and_their_options() {
    let script = Workspace::new().kunlun("completions bash").text();
    assert!(script.contains("--fail-over-heap") && script.contains("original"));
}

#[test]
fn a_missing_file_is_refused_by_name() {
    let workspace = Workspace::new();
    for command in ["check", "verify", "trace", "shot --frame 1 -o a.png"] {
        let refusal = workspace.kunlun(&format!("{command} lost.toml")).refusal();
        assert!(refusal.starts_with("lost.toml: "), "{refusal}");
    }
}
