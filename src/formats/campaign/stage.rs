//! A stage's `stage.toml`, and the attacks that it names.

use barrage::{Catalog, ScriptCall, ScriptId};
use cldc::{FRAMES_PER_SECOND, Fixed, Vec2};
use game::Campaign;
use game::campaign::{Act, Attack, Boss, EnemyKind, Stage};

use super::enemies::{StageEnemies, read_enemies, read_summons, read_waves};
use super::{CampaignResult, Folder, route};
use crate::barrages::read_barrages;
use crate::reader::{Decimal, Flag, Name, Pair, Result, Share, Table, Text, Whole};

const TITLE: Text = Text(40);
const MAX_ACTS: usize = 32;
const DEFAULT_START: Vec2 = Vec2::from_ints(88, 50);
/// BulletML is written for screens about twice the size of the field.
const DEFAULT_SCALE: Fixed = Fixed::from_ratio(1, 2);

/// Finds the BulletML file of a name.
type Scripts<'a> = &'a dyn Fn(&str) -> Option<ScriptId>;

/// `name` is the stage's folder: its place in the order, a hyphen, and its id.
pub(super) fn read(folder: Folder, name: &str, campaign: &mut Campaign) -> CampaignResult<Stage> {
    let id = name.split_once('-').map_or(name, |(_, id)| id);
    let mut enemies = folder.read(&format!("{name}/enemies"), |it| read_enemies(it, campaign))?;
    let full_power = campaign.rules.shot.full_power();
    let mut attack_files = Vec::new();
    let mut stage = folder.read(&format!("{name}/stage"), |file| {
        file.require("act")?;
        file.at_most(MAX_ACTS, "act")?;
        let acts = file.tables("act", |table| act(table, &mut enemies, &mut attack_files))?;
        Ok(Stage {
            id: id.to_owned(),
            name: file.need("name", TITLE)?,
            verse: file.need("verse", Text(120))?,
            scenery: file.need("scenery", Name::ANY)?,
            power: file.need("power", Whole(1..=full_power))?,
            start: file.get("start", Pair)?,
            is_armed: file.or("armed", Flag, true)?,
            acts,
        })
    })?;

    let scripts = |stem: &str| folder.script(&format!("{name}/{stem}"));
    for (act, stems) in stage.acts.iter_mut().zip(attack_files) {
        let Act::Boss(boss) = act else { continue };
        for stem in &stems {
            let stem = stem.strip_suffix(".toml").unwrap_or(stem);
            let read = |file: &Table| {
                attack(
                    file,
                    format!("{id}-{stem}"),
                    &mut campaign.catalog,
                    &mut campaign.enemy_kinds,
                    &scripts,
                )
            };
            boss.attacks
                .push(folder.read(&format!("{name}/{stem}"), read)?);
        }
    }
    Ok(stage)
}

/// Leaves a boss without its attacks, and adds the names of their files to `attack_files`.
fn act(
    table: &Table,
    enemies: &mut StageEnemies,
    attack_files: &mut Vec<Vec<String>>,
) -> Result<Act> {
    let Some(name) = table.get("boss", TITLE)? else {
        table.require("waves")?;
        attack_files.push(Vec::new());
        return read_waves(table, enemies).map(Act::Waves);
    };
    table.require("attacks")?;
    attack_files.push(table.list("attacks", TITLE)?);
    Ok(Act::Boss(Boss {
        name,
        figure: table.need("figure", Name::ANY)?,
        reach: table.need("size", Pair)? / 2,
        attacks: Vec::new(),
    }))
}

/// Every key is optional but what it fires, so that an attack's file is also a pattern's.
pub fn attack(
    file: &Table,
    id: String,
    catalog: &mut Catalog,
    enemy_kinds: &mut Vec<EnemyKind>,
    scripts: Scripts,
) -> Result<Attack> {
    let bulletml = script_call(file, scripts)?;
    let summons = read_summons(file, catalog, enemy_kinds)?;
    if bulletml.is_none() && summons.is_empty() {
        file.require("barrage")?;
    }
    Ok(Attack {
        name: file.get("name", TITLE)?.unwrap_or_else(|| id.clone()),
        id,
        health: file.get("health", Whole(1..=1_000_000))?,
        time_limit: file.or("seconds", Whole(1..=600), 30)? * FRAMES_PER_SECOND,
        start: file.or("start", Pair, DEFAULT_START)?,
        route: route::read(file)?,
        barrages: read_barrages(file, "barrage", catalog)?,
        bulletml,
        summons,
        loot: file.get("drop", Name::ANY)?,
    })
}

fn script_call(file: &Table, scripts: Scripts) -> Result<Option<ScriptCall>> {
    let Some(name) = file.get("bulletml", Text(120))? else {
        return Ok(None);
    };
    let cause = format!("the stage's folder has no BulletML file `{name}`");
    Ok(Some(ScriptCall {
        script: scripts(&name).ok_or_else(|| file.fault("bulletml", cause))?,
        rank: file.or("rank", Share, ScriptCall::DEFAULT_RANK)?,
        scale: file.or("scale", Decimal(0..=1), DEFAULT_SCALE)?,
    }))
}
