//! How each phone of a sweep did, and that in a sentence.

use bench::Finding;
use formats::decimal::{milliseconds, number};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standing {
    pub name: String,
    pub vm_mhz: f64,
    pub peak_ms: f64,
    pub keeps_up: bool,
    pub paint_every: u8,
    pub fits_heap: bool,
}

impl From<&Finding> for Standing {
    fn from(finding: &Finding) -> Self {
        Self {
            name: finding.profile.name.clone(),
            vm_mhz: number(finding.profile.costs.vm_mhz()),
            peak_ms: milliseconds(finding.summary.peak),
            keeps_up: finding.keeps_up(),
            paint_every: finding.profile.port.paint_every,
            fits_heap: finding.fits_heap(),
        }
    }
}

/// If it `is_fit`, a search has left each phone with the richest port that fits it, if any does.
pub(crate) fn headline(standings: &[Standing], is_fit: bool) -> String {
    let count = |is_so: fn(&Standing) -> bool| standings.iter().filter(|it| is_so(it)).count();
    let phones = match standings.len() {
        1 => "1 phone".into(),
        count => format!("{count} phones"),
    };
    let fitted = match is_fit {
        true => format!(
            "Some port fits {} of {phones}. ",
            count(|it| it.keeps_up && it.fits_heap)
        ),
        false => String::new(),
    };
    let smooth = count(|it| it.keeps_up && it.paint_every == 1);
    let skipping = match count(|it| it.keeps_up) - smooth {
        0 => String::new(),
        more => format!(" It keeps its speed on {more} more by painting fewer frames."),
    };
    let fitting = count(|it| it.fits_heap);
    format!(
        "{fitted}It holds 25 fps on {smooth} of {phones}, and fits the heap of {fitting}.{skipping}"
    )
}
