//! A whole proof of someone's stages, as the command and the Lab both give it.

use std::rc::Rc;

use cldc::Named;
use formats::{CampaignError, Stages};
use game::Difficulty;
use game::proof::{Claim, Flaw, Trial, trials};

/// A proof under way.
pub(crate) struct Proof {
    trials: Vec<Trial>,
    done: usize,
    /// The first flaw in each claim about each scene at each difficulty. Its other seeds are skipped.
    pub failures: Vec<Failure>,
    /// Each stage's id, and the novice's mean hits in it at each difficulty.
    pub novice_hits: Vec<(String, [f64; Difficulty::ALL.len()])>,
    seeds: u64,
}

pub(crate) struct Failure {
    pub trial: Trial,
    pub flaw: Flaw,
}

impl Proof {
    pub fn new(stages: &Stages, seeds: u64) -> Result<Self, CampaignError> {
        let mut proof = Self {
            trials: Vec::new(),
            done: 0,
            failures: Vec::new(),
            novice_hits: Vec::new(),
            seeds,
        };
        for &difficulty in Difficulty::ALL {
            let campaign = Rc::new(stages.campaign(difficulty)?);
            proof.trials.extend(trials(&campaign, 1..=seeds));
            let ids = campaign.stages.iter().map(|it| it.id.clone());
            proof.novice_hits = ids.map(|id| (id, Default::default())).collect();
        }
        Ok(proof)
    }

    /// Trials run, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.trials.len())
    }

    /// Runs the next trial, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(trial) = self.trials.get(self.done) else {
            return false;
        };
        self.done += 1;
        if self
            .failures
            .iter()
            .any(|it| subject(&it.trial) == subject(trial))
        {
            return true;
        }
        let outcome = trial.run();
        let (claim, scene, difficulty) = subject(trial);
        let row = self.novice_hits.iter_mut().find(|(id, _)| id == scene);
        if let Some((_, means)) = row.filter(|_| claim == Claim::NoviceHits) {
            means[difficulty as usize] += f64::from(outcome.hits) / self.seeds as f64;
        }
        let trial = trial.clone();
        self.failures
            .extend(outcome.flaw.map(|flaw| Failure { trial, flaw }));
        true
    }

    /// For when it has ended.
    pub fn verdict(&self) -> String {
        let seeds = match self.seeds {
            1 => "1 seed".into(),
            seeds => format!("{seeds} seeds"),
        };
        match self.failures.len() {
            0 => format!(
                "Fair, on {seeds}: there is a way through at every difficulty, nowhere to park from normal up, and the novice finishes easy."
            ),
            1 => format!("Not shown to be fair, on {seeds}: 1 failure."),
            count => format!("Not shown to be fair, on {seeds}: {count} failures."),
        }
    }
}

impl Failure {
    pub fn in_words(&self) -> String {
        let (_, scene, difficulty) = subject(&self.trial);
        let seed = self.trial.setup.seed;
        format!(
            "{scene} on {}, seed {seed}: {}",
            difficulty.name(),
            self.flaw.cause
        )
    }

    /// For its replay.
    pub fn file_name(&self) -> String {
        let (claim, scene, difficulty) = subject(&self.trial);
        let scene = scene.replace(|it: char| !it.is_alphanumeric(), "-");
        let name = format!("{scene}-{}-{}.kunlun", difficulty.name(), claim.name());
        name.trim_start_matches('-').into()
    }
}

fn subject(Trial { claim, setup, .. }: &Trial) -> (Claim, &str, Difficulty) {
    (*claim, setup.scene().id, setup.difficulty())
}
