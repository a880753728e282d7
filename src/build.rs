//! Lists the profiles and the campaign's files, so that adding one is all there is to do.

use std::path::PathBuf;
use std::{env, fs, io};

use walkdir::{DirEntry, WalkDir};

fn main() -> io::Result<()> {
    list("profiles", "profiles.rs", str::to_owned)?;
    list("src/game/campaign", "campaign.rs", without_comments)
}

/// Writes an array with the path and text of each TOML file under `folder`.
fn list(folder: &str, output: &str, prepare: fn(&str) -> String) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut entries = Vec::new();
    let is_shown = |it: &DirEntry| !it.file_name().to_string_lossy().starts_with('.');
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_shown) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|it| it == "toml") {
            let name =
                path.with_extension("").to_string_lossy()[folder.len() + 1..].replace('\\', "/");
            entries.push((name, prepare(&fs::read_to_string(path)?)));
        }
    }
    // By number first, so that `10-summit` comes after `2-river`.
    let number = |name: &str| name.split_once('-')?.0.parse::<u32>().ok();
    entries.sort_by_key(|(name, _)| (number(name).unwrap_or(u32::MAX), name.clone()));
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out_dir.join(output), format!("&{entries:?}"))
}

/// The campaign travels in the download and in every replay. Its lines keep their numbers, for errors.
fn without_comments(text: &str) -> String {
    let lines = text
        .lines()
        .map(|line| if line.starts_with('#') { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}
