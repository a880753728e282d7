//! Writing a file without destroying anything.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::is_same_file;
use tempfile::Builder;

use super::failure::{CliResult, Failure};

/// Refuses an `output` that is one of `inputs`, or a file that is read from one that is a folder,
/// under whatever name.
pub(super) fn spare<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> CliResult {
    let mut files = inputs.into_iter().flat_map(files_of);
    match files.find(|it| it.is_file() && is_same_file(it, output).unwrap_or(false)) {
        Some(input) => Err(Failure::WrongCall(format!(
            "{} is read by this call, and would be overwritten; name another file to write",
            input.display()
        ))),
        None => Ok(()),
    }
}

fn files_of(input: &Path) -> Vec<PathBuf> {
    let listing = input
        .is_dir()
        .then(|| formats::read_folder(input).unwrap_or_default());
    match listing {
        Some(files) => files.iter().map(|(name, _)| input.join(name)).collect(),
        None => vec![input.into()],
    }
}

/// Afterwards the file is either whole or as it was.
pub(super) fn write(path: &Path, bytes: &[u8]) -> CliResult {
    replace(path, bytes).map_err(|error| Failure::of(path, error))
}

/// The same, making its folders first.
pub(super) fn write_in_new_folder(path: &Path, bytes: &[u8]) -> CliResult {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| Failure::of(folder, error))?;
    write(path, bytes)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe cannot be replaced, and has nothing to lose.
    if old.as_ref().is_some_and(|it| !it.is_file()) {
        return fs::write(path, bytes);
    }
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // This gives a new file the usual permissions, where `tempfile`'s own would be private.
    let mut new = Builder::new().make_in(folder, |it| File::create_new(it))?;
    if let Some(old) = old {
        // A rename would pay no heed to a file's being read-only.
        File::options().write(true).open(&path)?;
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}
