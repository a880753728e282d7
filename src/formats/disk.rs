//! Files and folders on a disk, for the command and the build script.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::campaign::{MAX_CAMPAIGN_BYTES, MAX_FILES, source_path};
use crate::container::MAX_BYTES;

/// Reads one byte more than any format allows, so that a huge file is refused at once.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MAX_BYTES as u64 + 1);
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The TOML and XML files of `folder` and of the folders in it, each with its path within `folder`,
/// and any that only an added `.txt` keeps from being one. An error comes with the path that it is about.
pub fn read_folder(folder: &Path) -> Result<Vec<(String, String)>, (PathBuf, io::Error)> {
    let mut files = Vec::new();
    let mut bytes = 0;
    let walk = WalkDir::new(folder).max_depth(2).follow_links(true);
    let is_wanted = |it: &DirEntry| it.depth() == 0 || !is_hidden(it.path());
    for entry in walk.sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => continue,
            Err(error) => return Err((folder.into(), error.into())),
        };
        let path = entry.path();
        let name = path.strip_prefix(folder).unwrap_or(path);
        let name = name.to_string_lossy().replace('\\', "/");
        if !entry.file_type().is_file() || !is_text_of_stage(&name) {
            continue;
        }
        let text = decode(&read_bytes(path).map_err(|error| (path.into(), error))?);
        bytes += text.len();
        files.push((name, text));
        // That is enough for it to be refused.
        if bytes > MAX_CAMPAIGN_BYTES || files.len() > MAX_FILES {
            break;
        }
    }
    Ok(files)
}

fn is_text_of_stage(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    source_path(name.strip_suffix(".txt").unwrap_or(&name)).is_some()
}

/// Editors and archivers leave hidden files of their own, and links that lead nowhere.
fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
}
