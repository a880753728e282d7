//! What a sweep can be asked to fail for. It reads the same rows that `--json` prints.

use std::path::PathBuf;

use clap::Args;
use cldc::{CostOwner, Named};
use serde_json::{Value, json};

use super::baseline::Baseline;
use super::failure::{CliResult, Failure};

/// A figure that must not grow, and the fields that say where it is and whose.
struct Figure {
    name: &'static str,
    frame: &'static str,
    scene: &'static str,
    /// Each owner's share of it, and the unit of that.
    share: (&'static str, &'static str),
}

const PEAK: Figure = Figure {
    name: "peak_ms",
    frame: "worst_frame",
    scene: "worst_scene",
    share: ("ms", "ms"),
};
const MEMORY: Figure = Figure {
    name: "memory_kb",
    frame: "memory_frame",
    scene: "memory_scene",
    share: ("memory_kb", "KB"),
};
const FIGURES: [Figure; 4] = [
    PEAK,
    Figure {
        name: "p95_ms",
        ..PEAK
    },
    Figure {
        name: "peak_instructions",
        share: ("instructions", "instructions"),
        ..PEAK
    },
    MEMORY,
];

#[derive(Args)]
pub(super) struct Gate {
    /// Exit with 1 if any frame on any handset is over 40 ms, or a handset stops the cartridge
    #[arg(long)]
    fail_over_budget: bool,
    /// Exit with 1 if the run needs more memory than any handset has
    #[arg(long)]
    fail_over_heap: bool,
    /// Exit with 1 if a time, the instructions or the memory has grown since this earlier `sweep --json`
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// How much each may grow
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0)]
    #[arg(value_parser = percent, requires = "baseline")]
    tolerance: f64,
}

impl Gate {
    /// Gives each row its `errors`: the ways in which it fails.
    pub fn judge(&self, rows: &mut [Value], baseline: Option<&Baseline>) -> CliResult {
        for row in rows {
            let mut errors = Vec::new();
            if self.fail_over_budget && (row["over_budget"] != 0 || !row["failure"].is_null()) {
                errors.push(PEAK.error("budget", row, &Value::Null, "over budget".into()));
            }
            if self.fail_over_heap && row["fits_heap"] == false {
                let words = format!("it needs {} KB of {}", row["memory_kb"], row["heap_kb"]);
                errors.push(MEMORY.error("heap", row, &Value::Null, words));
            }
            if let Some(baseline) = baseline {
                errors.extend(self.regressions(baseline.counterpart(row)?, row));
            }
            row["errors"] = errors.into();
        }
        Ok(())
    }

    fn regressions(&self, before: &Value, now: &Value) -> Vec<Value> {
        let is_stopped = before["failure"].is_null() && !now["failure"].is_null();
        let stop = is_stopped.then(|| {
            let cause = format!("it is now stopped: {}", text(&now["failure_message"]));
            json!({ "gate": "baseline", "figure": "failure", "frame": now["frames"], "cause": cause })
        });
        let growth = |figure: &Figure| {
            let name = figure.name;
            let (old, new) = before[name].as_f64().zip(now[name].as_f64())?;
            let words = format!("`{name}` grew from {old} to {new}");
            (new > old * (1.0 + self.tolerance / 100.0))
                .then(|| figure.error("baseline", now, before, words))
        };
        stop.into_iter()
            .chain(FIGURES.iter().filter_map(growth))
            .collect()
    }
}

/// Fails if any row has `errors`.
pub(super) fn verdict(rows: &[Value]) -> CliResult {
    let errors = || {
        rows.iter().flat_map(|row| {
            row["errors"]
                .as_array()
                .into_iter()
                .flatten()
                .map(move |it| (text(&row["profile"]), it))
        })
    };
    let summaries = [("budget", "over budget"), ("heap", "over the heap")].map(|(gate, words)| {
        let ids: Vec<_> = errors()
            .filter(|(_, it)| it["gate"] == gate)
            .map(|(id, _)| id)
            .collect();
        (!ids.is_empty()).then(|| format!("{words} on {}", ids.join(", ")))
    });
    // The table says all that there is to say of an overrun.
    let details = errors().filter(|(_, it)| it["gate"] != "budget");
    let details = details.map(|(id, it)| format!("{id}: {}", text(&it["cause"])));
    Failure::if_any(summaries.into_iter().flatten().chain(details))
}

impl Figure {
    /// It names the owner that has grown most since `before`, or with no such figures the largest.
    fn error(&self, gate: &str, now: &Value, before: &Value, words: String) -> Value {
        let (field, unit) = self.share;
        let growth = |owner: &CostOwner| {
            let share = |row: &Value| row["owners"][owner.name()][field].as_f64().unwrap_or(0.0);
            (owner.name(), share(now) - share(before))
        };
        let most = CostOwner::ALL
            .iter()
            .map(growth)
            .max_by(|a, b| a.1.total_cmp(&b.1));
        let (owner, amount) = most.unwrap_or_default();
        let amount = (amount * 10.0).round() / 10.0;
        let sign = if before["owners"].is_object() && amount >= 0.0 {
            "+"
        } else {
            ""
        };
        let frame = &now[self.frame];
        let scene = now[self.scene]
            .as_str()
            .map_or(String::new(), |it| format!(" in {it}"));
        json!({
            "gate": gate,
            "figure": self.name,
            "before": before[self.name],
            "now": now[self.name],
            "frame": frame,
            "scene": now[self.scene],
            "owner": owner,
            "cause": format!("{words}, at frame {frame}{scene}, most in {owner} ({sign}{amount} {unit})"),
        })
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    number
        .filter(|it| (0.0..=1000.0).contains(it))
        .ok_or("give a number from 0 to 1000")
}
