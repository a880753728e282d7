//! `kunlun fair`, for the Lab to run in a worker.

use formats::{Stages, write_replay};
use game::proof::DEFAULT_SEEDS;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::packs::Listing;
use crate::fairness;
use crate::web::workshop::readings::Answer;

/// A proof under way.
#[wasm_bindgen]
pub struct Proof(fairness::Proof);

#[derive(Serialize, Tsify)]
pub struct ProofReport {
    verdict: String,
    failures: Vec<ProofFailure>,
    /// Each stage's id, and the novice's mean hits at each difficulty.
    novice_hits: Vec<(String, Vec<f64>)>,
}

#[derive(Serialize, Tsify)]
pub struct ProofFailure {
    words: String,
    /// Where to look in the replay.
    frame: u32,
    file_name: String,
    replay: Vec<u8>,
}

#[wasm_bindgen]
impl Proof {
    /// Throws if the stages are faulty.
    #[wasm_bindgen(constructor)]
    pub fn new(listing: Ts<Listing>) -> Answer<Self> {
        let stages = Stages::check(&listing.to_rust()?.0);
        Ok(Self(fairness::Proof::new(&stages, DEFAULT_SEEDS)?))
    }

    /// Runs the next trial, if there is one, and returns the share of them that has been run.
    pub fn advance(&mut self) -> f64 {
        self.0.advance();
        let (done, all) = self.0.progress();
        done as f64 / all as f64
    }

    /// For when all have been run.
    pub fn report(&self) -> Answer<Ts<ProofReport>> {
        let failures = self.0.failures.iter().map(|it| ProofFailure {
            words: it.in_words(),
            frame: it.flaw.frame,
            file_name: it.file_name(),
            replay: write_replay(&it.flaw.replay),
        });
        let novice_hits = self.0.novice_hits.iter();
        let report = ProofReport {
            verdict: self.0.verdict(),
            failures: failures.collect(),
            novice_hits: novice_hits
                .map(|(id, means)| (id.clone(), means.to_vec()))
                .collect(),
        };
        Ok(report.into_ts()?)
    }
}
