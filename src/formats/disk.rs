//! Files and folders on a disk, for the command and the build script.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use game::campaign::CampaignFile;
use walkdir::{DirEntry, WalkDir};

use crate::campaign::MAX_CAMPAIGN_BYTES;
use crate::replay::MAX_REPLAY_BYTES;

/// Reads one byte more than any format allows, so that a huge file is refused at once.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MAX_REPLAY_BYTES as u64 + 1);
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The TOML and XML files of `folder` and of the folders in it, in the order of play. An error comes
/// with the path that it is about.
pub fn read_folder(folder: &Path) -> Result<Vec<CampaignFile>, (PathBuf, io::Error)> {
    let mut files = Vec::new();
    let mut bytes = 0;
    let walk = WalkDir::new(folder).max_depth(2).follow_links(true);
    let is_wanted = |it: &DirEntry| it.depth() == 0 || !is_hidden(it.path());
    for entry in walk.sort_by_key(order).into_iter().filter_entry(is_wanted) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => continue,
            Err(error) => return Err((folder.into(), error.into())),
        };
        let Some(name) = name_within(folder, &path) else {
            continue;
        };
        let text = decode(&read_bytes(&path).map_err(|error| (path, error))?);
        bytes += text.len();
        files.push((name.into(), text.into()));
        // That is enough for it to be refused.
        if bytes > MAX_CAMPAIGN_BYTES {
            break;
        }
    }
    Ok(files)
}

/// As a [`CampaignFile`] has it, if it is TOML or XML.
fn name_within(folder: &Path, path: &Path) -> Option<String> {
    let kept = match path.extension()?.to_ascii_lowercase().to_str()? {
        "toml" => "",
        "xml" => ".xml",
        _ => return None,
    };
    let stem = path.strip_prefix(folder).unwrap_or(path).with_extension("");
    let stem = stem.to_string_lossy().replace('\\', "/");
    Some(stem.to_ascii_lowercase() + kept)
}

/// By number first, so that `10-summit` comes after `2-river`.
fn order(entry: &DirEntry) -> (Option<u32>, String) {
    let name = entry.file_name().to_string_lossy();
    let number = name.split_once('-').and_then(|(it, _)| it.parse().ok());
    (number, name.into())
}

/// Editors and archivers leave hidden files of their own, and links that lead nowhere.
fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
}
