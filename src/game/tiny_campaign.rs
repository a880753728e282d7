//! A tiny campaign on the shipped rules, for tests that must not move when a stage is retuned.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::campaign::{CampaignFile, RULES};

const STAGE: &str = r#"
name = "Test"
verse = "A verse"
scenery = "terraces"
power = 1

[[act]]
waves = [{ enemy = "bird", at = [88, -8], drop = "peach" }]

[[act]]
boss = "Boss"
figure = "bifang"
size = [40, 40]
attacks = ["attack"]
"#;

const ENEMIES: &str = r#"
[[enemy]]
id = "bird"
figure = "jingwei"
size = [20, 20]
health = 4
score = 100
route = [{ speed = 1, direction = 90 }]
"#;

/// Kills whoever stands still, again and again.
pub const SNIPER: &str = "[[barrage]]\naim = true\nspeed = 4\nburst_interval = 20";
/// Can be shot down, and only ever fires away from the player.
pub const HARMLESS: &str = "health = 20\n[[barrage]]\ndirection = 270";

/// Two stages, `one` and `two`, each with a bird and then a boss whose one attack is `attack`.
pub fn sources(attack: &str) -> Vec<CampaignFile> {
    let mut sources = vec![("rules".into(), RULES.into())];
    for folder in ["1-one", "2-two"] {
        for (name, text) in [("stage", STAGE), ("enemies", ENEMIES), ("attack", attack)] {
            sources.push((format!("{folder}/{name}").into(), text.to_owned().into()));
        }
    }
    sources
}
