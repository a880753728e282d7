//! Holding a sweep to an earlier one.

use std::path::Path;

use cldc::{Named, Task};
use serde_json::Value;

use super::failure::{CliResult, Failure};
use super::files::InputFile;

/// Fields that must be the same, where the baseline has them.
const RUN: [&str; 4] = ["scene", "difficulty", "seed", "rider"];
/// Fields that must not grow.
const FIGURES: [&str; 4] = ["peak_ms", "p95_ms", "peak_instructions", "memory_kb"];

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

    /// A line for each way in which one of `rows` is worse, by more than `tolerance` percent.
    pub fn regressions(&self, rows: &[Value], tolerance: f64) -> CliResult<Vec<String>> {
        let mut lines = Vec::new();
        for now in rows {
            let before = self.counterpart(now)?;
            let id = text(&now["profile"]);
            if before["failure"].is_null() && !now["failure"].is_null() {
                lines.push(format!(
                    "{id}: it is now stopped: {}",
                    text(&now["failure_message"])
                ));
            }
            for name in FIGURES {
                let (Some(old), Some(new)) = (before[name].as_f64(), now[name].as_f64()) else {
                    continue;
                };
                if new > old * (1.0 + tolerance / 100.0) {
                    let cause = if name == "peak_ms" {
                        cause(before, now)
                    } else {
                        String::new()
                    };
                    lines.push(format!("{id}: `{name}` grew from {old} to {new}{cause}"));
                }
            }
        }
        Ok(lines)
    }

    fn counterpart(&self, now: &Value) -> CliResult<&Value> {
        let id = text(&now["profile"]);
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

/// Where the worst frame is, and the kind of work that has grown most in it.
fn cause(before: &Value, now: &Value) -> String {
    let growth = |task: Task| {
        let time = |row: &Value| row["breakdown"][task.name()]["ms"].as_f64();
        Some((task, time(now)? - time(before)?))
    };
    let most = Task::ALL
        .iter()
        .copied()
        .filter_map(growth)
        .max_by(|a, b| a.1.total_cmp(&b.1));
    let scene = now["worst_scene"].as_str().map(|it| format!(" in {it}"));
    let most = most.map(|(task, time)| format!(", most in {} (+{time:.1} ms)", task.label()));
    format!(
        ", at frame {}{}{}",
        now["worst_frame"],
        scene.unwrap_or_default(),
        most.unwrap_or_default()
    )
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
