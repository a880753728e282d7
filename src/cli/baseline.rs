//! An earlier sweep, for a new one to be held to.

use std::path::Path;

use serde_json::Value;

use super::failure::{CliResult, Failure};
use super::files::InputFile;

/// Fields that must be the same, where the baseline has them.
const RUN: [&str; 5] = ["scene", "difficulty", "seed", "rider", "turned"];

/// The rows of an earlier `sweep --json`.
pub(super) struct Baseline<'a> {
    path: &'a Path,
    rows: Vec<Value>,
}

impl<'a> Baseline<'a> {
    pub fn open(path: &'a Path) -> CliResult<Self> {
        let refused = |cause| {
            Failure::of(
                path,
                format!("this is not what `kunlun sweep --json` prints: {cause}"),
            )
        };
        let rows: Vec<Value> = serde_json::from_str(&InputFile::open(path)?.text())
            .map_err(|it| refused(it.to_string()))?;
        match rows
            .iter()
            .position(|it| !it["profile"].is_string() || !it["peak_ms"].is_number())
        {
            Some(place) => Err(refused(format!(
                "row {} lacks `profile` or `peak_ms`",
                place + 1
            ))),
            None => Ok(Self { path, rows }),
        }
    }

    /// Its row for the same handset and run as `now`.
    pub fn counterpart(&self, now: &Value) -> CliResult<&Value> {
        let id = now["profile"].as_str().unwrap_or_default();
        let before = self.rows.iter().find(|it| it["profile"] == id);
        let before =
            before.ok_or_else(|| Failure::of(self.path, format!("it has no row for {id}")))?;
        match RUN
            .into_iter()
            .find(|&it| before.get(it).is_some_and(|old| *old != now[it]))
        {
            Some(name) => Err(Failure::of(
                self.path,
                format!(
                    "it is of another run: its {name} is {}, not {}",
                    before[name], now[name]
                ),
            )),
            None => Ok(before),
        }
    }
}
