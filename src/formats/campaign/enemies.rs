//! A stage's `enemies.toml`, and the waves in which they come.

use barrage::Catalog;
use cldc::{Frames, named_enum};
use game::Campaign;
use game::campaign::{EnemyKind, Role, Spawn, Summon, reflected_if};

use super::route;
use super::rules::POINTS;
use crate::barrages::read_barrages;
use crate::reader::{Flag, Name, Pair, Result, Table, Text, Whole};

const MAX_ENEMY_KINDS: usize = 256;
const MAX_SUMMONS: usize = 16;
const MAX_SPAWNS: usize = 4096;

/// A stage's enemies.
pub(super) struct StageEnemies {
    /// What it calls each, and where that is among the campaign's kinds of enemy.
    enemy_kinds: Vec<(String, u16)>,
    /// How many its waves have sent so far.
    spawns: usize,
}

named_enum! {
    /// A wave is written for the left, and mirrored for the right.
    enum Side {
        Left = "left",
        Right = "right",
        Both = "both",
    }
}

pub(super) fn read_enemies(file: &Table, campaign: &mut Campaign) -> Result<StageEnemies> {
    file.at_most(MAX_ENEMY_KINDS, "enemy")?;
    let enemy_kinds = file.tables("enemy", |table| {
        table.require("route")?;
        let index = read_kind(table, &mut campaign.catalog, &mut campaign.enemy_kinds)?;
        Ok((table.need("id", Text(40))?, index))
    })?;
    Ok(StageEnemies {
        enemy_kinds,
        spawns: 0,
    })
}

/// An attack's `[[part]]`s and `[[decoy]]`s, each of which is a kind of enemy of its own.
pub(super) fn read_summons(
    attack: &Table,
    catalog: &mut Catalog,
    kinds: &mut Vec<EnemyKind>,
) -> Result<Vec<Summon>> {
    let mut summons = Vec::new();
    for (key, is_part) in [("part", true), ("decoy", false)] {
        attack.at_most(MAX_SUMMONS, key)?;
        attack.tables(key, |table| {
            let role = match is_part {
                true => Role::Part {
                    harm: table.or_none("harm", Whole(0..=1_000_000))?,
                },
                false => table.require("route").map(|()| Role::Decoy)?,
            };
            let kind = read_kind(table, catalog, kinds)?;
            let at = table.need("at", Pair)?;
            for &is_mirrored in read_mirrors(table)? {
                let spawn = Spawn {
                    at: table.or_none("delay", Whole(0..=30_000))?,
                    kind,
                    position: match is_part {
                        true => at.mirrored_if(is_mirrored),
                        false => reflected_if(at, is_mirrored),
                    },
                    is_mirrored,
                    loot: table.get("drop", Name::ANY)?,
                };
                let every = table.get("every", Whole(1..=30_000))?;
                summons.push(Summon { role, spawn, every });
            }
            Ok(())
        })?;
    }
    Ok(summons)
}

/// Adds it to `kinds`, and returns its place there.
fn read_kind(table: &Table, catalog: &mut Catalog, kinds: &mut Vec<EnemyKind>) -> Result<u16> {
    kinds.push(EnemyKind {
        figure: table.need("figure", Name::ANY)?,
        reach: table.need("size", Pair)? / 2,
        health: table.need("health", Whole(1..=1_000_000))?,
        score: table.need("score", POINTS)?,
        route: route::read(table)?,
        barrages: read_barrages(table, "barrage", catalog)?,
        parting: read_barrages(table, "parting", catalog)?,
        cancels: table.or_none("cancels", Flag)?,
    });
    Ok(kinds.len() as u16 - 1)
}

fn read_mirrors(table: &Table) -> Result<&'static [bool]> {
    Ok(match table.or("side", Name::ANY, Side::Left)? {
        Side::Left => &[false],
        Side::Right => &[true],
        Side::Both => &[false, true],
    })
}

pub(super) fn read_waves(act: &Table, enemies: &mut StageEnemies) -> Result<Vec<Spawn>> {
    let mut spawns = Vec::new();
    let mut clock = 0;
    act.tables("waves", |wave| {
        clock += wave.or_none("after", Whole(0..=1000))?;
        spawns.extend(read_wave(wave, clock, enemies)?);
        match enemies.spawns + spawns.len() {
            ..=MAX_SPAWNS => Ok(()),
            _ => Err(wave.fault(
                "count",
                format!("more than {MAX_SPAWNS} enemies in a stage"),
            )),
        }
    })?;
    enemies.spawns += spawns.len();
    spawns.sort_by_key(|spawn| spawn.at);
    spawns.shrink_to_fit();
    Ok(spawns)
}

fn read_wave(wave: &Table, start: Frames, enemies: &StageEnemies) -> Result<Vec<Spawn>> {
    let id = wave.need("enemy", Text(40))?;
    let unknown = || wave.fault("enemy", format!("`enemies.toml` has no enemy `{id}`"));
    let &(_, kind) = enemies
        .enemy_kinds
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(&id))
        .ok_or_else(unknown)?;
    let at = wave.need("at", Pair)?;
    let step = wave.or_none("step", Pair)?;
    let count = wave.or("count", Whole(1..=32), 1)?;
    let every = wave.or_none("every", Whole(0..=1000))?;
    let mirrors = read_mirrors(wave)?;
    let mut spawns = Vec::new();
    for index in 0..count {
        spawns.extend(mirrors.iter().map(|&is_mirrored| Spawn {
            at: start + index * every,
            kind,
            position: reflected_if(at + step * index as i32, is_mirrored),
            is_mirrored,
            loot: None,
        }));
    }
    if let Some(last) = spawns.last_mut() {
        last.loot = wave.get("drop", Name::ANY)?;
    }
    Ok(spawns)
}
