//! `kunlun new`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use game::Scene;
use game::campaign::RULES;
use serde_json::json;

use super::failure::{CliResult, Failure};
use super::{Output, output_file};

/// In these, `NAME` stands for the package's and `CARTRIDGE` for the file that it builds.
const TEMPLATE: [(&str, &str); 9] = [
    (".cargo/config.toml", include_str!("template/config.toml")),
    (".gitignore", "/target\n"),
    ("Cargo.toml", include_str!("template/manifest.toml")),
    ("README.md", include_str!("template/readme.md")),
    ("build.rs", include_str!("template/build.rs")),
    ("handset/LICENSE", include_str!("../../LICENSE")),
    (
        "handset/cldc/Cargo.toml",
        include_str!("template/cldc.toml"),
    ),
    (
        "handset/midlet/Cargo.toml",
        include_str!("template/midlet.toml"),
    ),
    ("src/lib.rs", include_str!("template/lib.rs")),
];
/// A project has its own copy of each, so that it builds wherever the command came from.
const CRATES: [(&str, &[(&str, &str)]); 2] = [("cldc", cldc::SOURCES), ("midlet", midlet::SOURCES)];
/// The Lab starts a stage from the same files.
const STAGE: [(&str, &str); 4] = [
    (
        "stage.toml",
        include_str!("../../examples/stage/stage.toml"),
    ),
    (
        "enemies.toml",
        include_str!("../../examples/stage/enemies.toml"),
    ),
    ("fans.toml", include_str!("../../examples/stage/fans.toml")),
    (
        "whirl.toml",
        include_str!("../../examples/stage/whirl.toml"),
    ),
];

#[derive(Subcommand)]
pub(super) enum New {
    /// A Rust project that builds a cartridge
    Game {
        /// A new or empty folder, which gives the game its name
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// A small stage that is fair as it stands
    Stage {
        /// A new or empty folder, which gives the stage its id
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Also write the game's rules.toml, to change
        #[arg(long)]
        rules: bool,
    },
}

impl New {
    pub fn run(self, output: &mut Output) -> CliResult {
        let (Self::Game { folder } | Self::Stage { folder, .. }) = &self;
        if fs::read_dir(folder).is_ok_and(|mut it| it.next().is_some()) {
            return Err(Failure::of(folder, "the folder is not empty"));
        }
        let path = std::path::absolute(folder).map_err(|it| Failure::of(folder, it))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match self {
            Self::Game { .. } => game(folder, &package_name(&name), output),
            Self::Stage { rules, .. } => stage(folder, &stage_id(&name), rules, output),
        }
    }
}

fn stage(folder: &Path, id: &str, has_rules: bool, output: &mut Output) -> CliResult {
    let own = folder.join(format!("1-{id}"));
    for (file, text) in STAGE {
        write(&own.join(file), text)?;
    }
    if has_rules {
        write(&folder.join("rules.toml"), RULES)?;
    }
    let text = format_args!(
        "Wrote {}. Edit its files, and in {}:\n\n  kunlun check .\n  kunlun fair .\n  kunlun pack . -o {id}.stages",
        own.display(),
        folder.display(),
    );
    output.report(
        json!({ "name": id, "folder": own.display().to_string() }),
        text,
    )
}

fn stage_id(folder: &str) -> String {
    let words = folder.split(|it: char| !it.is_alphanumeric());
    let id = words
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    match &*id.to_ascii_lowercase() {
        id if id.is_empty() || Scene::is_climb_id(id) => "stage".into(),
        id => id.into(),
    }
}

fn game(folder: &Path, name: &str, output: &mut Output) -> CliResult {
    let cartridge = format!("target/wasm32-unknown-unknown/release/{name}.wasm");
    for (file, text) in TEMPLATE {
        let text = text.replace("NAME", name).replace("CARTRIDGE", &cartridge);
        write(&folder.join(file), &text)?;
    }
    for (name, sources) in CRATES {
        for (file, text) in sources {
            write(&folder.join("handset").join(name).join(file), text)?;
        }
    }
    let text = format_args!(
        "Wrote {}. In that folder:\n\n  cargo build --release\n  kunlun shot {cartridge} --frames 100 -o {name}.gif",
        folder.display(),
    );
    output.report(json!({ "name": name, "cartridge": cartridge }), text)
}

/// Its letters and digits, as a name that Cargo takes and gives to the cartridge unchanged.
fn package_name(folder: &str) -> String {
    let words = folder.split(|it: char| !it.is_ascii_alphanumeric());
    let mut words: Vec<_> = words.filter(|it| !it.is_empty()).collect();
    let is_taken = |word: &str| CRATES.iter().any(|(it, _)| word.eq_ignore_ascii_case(it));
    if words
        .first()
        .is_none_or(|it| it.starts_with(char::is_numeric) || is_taken(it))
    {
        words.insert(0, "game");
    }
    words.join("_").to_lowercase()
}

fn write(path: &Path, text: &str) -> CliResult {
    output_file::write_in_new_folder(path, text.as_bytes())
}
