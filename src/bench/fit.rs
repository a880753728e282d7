//! The richest port that fits each handset.

use alloc::vec::Vec;

use cldc::Named;
use handset::{Detail, Midlet, Port};

use crate::{Finding, Handset, Timeline, sweep};

/// With fewer than six pictures a second, nothing could be played.
const MOST_PAINT_EVERY: u8 = 4;

/// From the richest down. A smooth picture counts for more than a handsome one.
fn ports<M: Midlet>() -> impl Iterator<Item = Port> {
    let details = if M::HAS_DETAIL {
        Detail::ALL
    } else {
        &[Detail::Full]
    };
    (1..=MOST_PAINT_EVERY).flat_map(move |paint_every| {
        details.iter().map(move |&detail| Port {
            detail,
            paint_every,
        })
    })
}

/// For each handset, the run with the first port that [fits](Finding::fits), or else with the last that was
/// worth trying. `on_frame` is as for a [`sweep`], and is also told the port in hand and how many it is tried on.
pub fn fit<M: Midlet>(
    timeline: &Timeline<M>,
    handsets: &[Handset],
    mut on_frame: impl FnMut(Port, usize, usize),
) -> Vec<Finding> {
    let mut findings: Vec<Option<Finding>> = handsets.iter().map(|_| None).collect();
    for port in ports::<M>() {
        let is_open = |&place: &usize| findings[place].as_ref().is_none_or(may_yet_fit::<M>);
        let open: Vec<_> = (0..handsets.len()).filter(is_open).collect();
        if open.is_empty() {
            break;
        }
        let ported = open.iter().map(|&place| {
            let mut handset = handsets[place].clone();
            handset.1.port = port;
            handset
        });
        let found = sweep(timeline, ported, |done| on_frame(port, open.len(), done));
        for (place, finding) in open.into_iter().zip(found) {
            findings[place] = Some(finding);
        }
    }
    findings.into_iter().flatten().collect()
}

/// Painting less often saves no memory, and stops nothing from being stopped.
fn may_yet_fit<M: Midlet>(finding: &Finding) -> bool {
    let has_less_detail = M::HAS_DETAIL && finding.profile.port.detail != Detail::Minimal;
    !finding.fits() && finding.failure.is_none() && (finding.fits_heap() || has_less_detail)
}
