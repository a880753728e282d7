//! What is to be played, and by whom.

use alloc::rc::Rc;

use cldc::{Hash, Named, Random, Vec2};

use crate::campaign::{Campaign, Difficulty, Rider, Scene, Span};

/// Raised only if the same files and inputs must play out differently. A new rule arrives as a key
/// whose default is the old behaviour, so that is only for a correction. The readers tell the versions
/// apart, and the world never does.
pub const RULES_VERSION: u16 = 2;

/// What to play.
#[derive(Clone, Debug)]
pub struct Setup {
    #[doc(hidden)]
    pub campaign: Rc<Campaign>,
    #[doc(hidden)]
    pub span: Span,
    #[doc(hidden)]
    pub seed: u64,
    #[doc(hidden)]
    pub is_trainer: bool,
    #[doc(hidden)]
    pub rider: Rider,
    /// In place of the stage's own.
    #[doc(hidden)]
    pub power: Option<u32>,
    /// Likewise.
    #[doc(hidden)]
    pub start: Option<Vec2>,
}

impl Setup {
    /// The seed where none is asked for.
    #[doc(hidden)]
    pub const DEFAULT_SEED: u64 = 1;

    /// `None` if the campaign has no such scene.
    pub fn new(campaign: Rc<Campaign>, scene: &str, seed: u64) -> Option<Self> {
        let span = campaign.scene(scene)?.span;
        Some(Self::of(campaign, span, seed))
    }

    pub(crate) fn of(campaign: Rc<Campaign>, span: Span, seed: u64) -> Self {
        Self {
            campaign,
            span,
            seed,
            is_trainer: false,
            rider: match span {
                Span::Daily => Self::daily_rider(seed),
                _ => Rider::default(),
            },
            power: None,
            start: None,
        }
    }

    /// The same, played by `rider`.
    pub fn with_rider(self, rider: Rider) -> Self {
        Self { rider, ..self }
    }

    /// The same, with hits counted instead of costing lives.
    pub fn as_trainer(self) -> Self {
        Self {
            is_trainer: true,
            ..self
        }
    }

    /// The scene to be played.
    pub fn scene(&self) -> Scene<'_> {
        self.campaign.scene_at(self.span)
    }

    /// The campaign's difficulty.
    pub fn difficulty(&self) -> Difficulty {
        self.campaign.difficulty
    }

    #[doc(hidden)]
    pub fn is_campaign(&self) -> bool {
        self.span == Span::Campaign
    }

    pub(crate) fn daily_rider(seed: u64) -> Rider {
        Rider::ALL[draw(seed, usize::MAX, Rider::ALL.len())]
    }

    /// The act and the attack, where only one of `stage`'s is played.
    pub(crate) fn only_attack(&self, stage: usize) -> Option<(usize, usize)> {
        let attacks = || self.campaign.scenes_of(stage).skip(1);
        let span = match self.span {
            Span::Daily => {
                attacks()
                    .nth(draw(self.seed, stage, attacks().count()))?
                    .span
            }
            span => span,
        };
        match span {
            Span::Attack { act, attack, .. } => Some((act, attack)),
            _ => None,
        }
    }

    /// Those of `stage`'s acts that are played, by their places in it.
    pub(crate) fn acts(&self, stage: usize) -> impl Iterator<Item = usize> {
        let acts = &self.campaign.stages[stage].acts;
        let only = self.only_attack(stage);
        (0..acts.len()).filter(move |&act| match self.span {
            Span::Campaign | Span::Stage(_) => true,
            Span::BossRush => acts[act].boss().is_some(),
            Span::Daily | Span::Attack { .. } => only.is_some_and(|(it, _)| it == act),
        })
    }
}

/// One of `count`, for this `purpose`. Hashed, since neighbouring seeds begin with like numbers.
fn draw(seed: u64, purpose: usize, count: usize) -> usize {
    let hash = Hash::START.word(purpose as u32).bytes(&seed.to_le_bytes());
    Random::new(hash.finish().into()).below(count as u32) as usize
}
