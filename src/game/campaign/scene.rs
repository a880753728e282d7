//! The parts of the campaign that can be played on their own.

use cldc::named_enum;

use super::Campaign;

named_enum! {
    /// How much a scene covers.
    #[non_exhaustive]
    pub enum SceneKind {
        Campaign = "campaign",
        Stage = "stage",
        Attack = "attack",
        BossRush = "boss-rush",
        Daily = "daily",
    }
}

/// Where a scene lies in its campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Campaign,
    /// Every boss, with no waves between.
    BossRush,
    /// One attack from each stage, drawn from the seed.
    Daily,
    Stage(usize),
    Attack {
        stage: usize,
        act: usize,
        attack: usize,
    },
}

impl Span {
    /// Whether it goes through every stage.
    pub fn is_climb(self) -> bool {
        matches!(self, Self::Campaign | Self::BossRush | Self::Daily)
    }
}

/// A climb through every stage, one stage, or a single boss attack.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// How flags and addresses spell it.
    pub id: &'a str,
    /// What the game calls it.
    pub name: &'a str,
    #[doc(hidden)]
    pub span: Span,
}

impl Scene<'_> {
    const CLIMBS: [Scene<'static>; 3] = [
        Scene {
            id: "campaign",
            name: "The whole ascent",
            span: Span::Campaign,
        },
        Scene {
            id: "boss-rush",
            name: "Boss rush",
            span: Span::BossRush,
        },
        Scene {
            id: "daily",
            name: "Daily run",
            span: Span::Daily,
        },
    ];

    /// Whether `id` stands for a climb through every stage, and so is no use to one stage.
    #[doc(hidden)]
    pub fn is_climb_id(id: &str) -> bool {
        Self::CLIMBS.iter().any(|it| it.id == id)
    }

    /// How much it covers.
    pub fn kind(&self) -> SceneKind {
        match self.span {
            Span::Campaign => SceneKind::Campaign,
            Span::BossRush => SceneKind::BossRush,
            Span::Daily => SceneKind::Daily,
            Span::Stage(_) => SceneKind::Stage,
            Span::Attack { .. } => SceneKind::Attack,
        }
    }
}

impl Campaign {
    /// Each stage followed by its attacks, in the order of play.
    pub fn scenes(&self) -> impl Iterator<Item = Scene<'_>> {
        (0..self.stages.len()).flat_map(|stage| self.scenes_of(stage))
    }

    /// The scene spelled `id`, whatever its letter case. `campaign`, `boss-rush` and `daily` go
    /// through all the stages.
    pub fn scene(&self, id: &str) -> Option<Scene<'_>> {
        let mut scenes = self.scenes().chain(Scene::CLIMBS);
        scenes.find(|scene| scene.id.eq_ignore_ascii_case(id.trim()))
    }

    pub(crate) fn scene_at(&self, span: Span) -> Scene<'_> {
        let mut scenes = Scene::CLIMBS.into_iter().chain(self.scenes());
        let scene = scenes.find(|scene| scene.span == span);
        scene.unwrap_or(Scene::CLIMBS[0])
    }

    /// The stage itself, and then its attacks.
    pub(crate) fn scenes_of(&self, stage: usize) -> impl Iterator<Item = Scene<'_>> {
        let it = &self.stages[stage];
        let attacks = it.acts.iter().enumerate().flat_map(move |(act, it)| {
            let attacks = it.boss().into_iter().flat_map(|boss| &boss.attacks);
            attacks.enumerate().map(move |(attack, it)| Scene {
                id: &it.id,
                name: &it.name,
                span: Span::Attack { stage, act, attack },
            })
        });
        let whole = Scene {
            id: &it.id,
            name: &it.name,
            span: Span::Stage(stage),
        };
        [whole].into_iter().chain(attacks)
    }
}
