//! A stage's `enemies.toml`, and the waves in which they come.

use barrage::Catalog;
use cldc::{Fixed, Frames, Vec2, named_enum};
use game::Campaign;
use game::campaign::{EnemyKind, Role, Spawn, Summon, reflected_if};

use super::route;
use super::rules::POINTS;
use crate::barrages::read_barrages;
use crate::reader::{Flag, Name, Pair, Table, Text, Whole, did_you_mean};

const MAX_ENEMY_KINDS: usize = 256;
const MAX_SUMMONS: usize = 16;
const MAX_SPAWNS: usize = 4096;

/// A stage's enemies.
#[derive(Default)]
pub(super) struct StageEnemies {
    /// What it calls each, and where that is among the campaign's kinds of enemy. `None` if their
    /// file could not be parsed.
    pub kinds: Option<Vec<(String, u16)>>,
    /// How many its waves have sent so far.
    spawns: usize,
}

/// When a wave begins in its act, for an editor to list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaveStart {
    pub at: Frames,
    pub enemy: String,
}

named_enum! {
    /// A wave is written for the left, and mirrored for the right.
    pub enum Side {
        Left = "left",
        Right = "right",
        Both = "both",
    }
}

pub(super) fn read_enemies(file: &Table, campaign: &mut Campaign) -> Vec<(String, u16)> {
    file.at_most(MAX_ENEMY_KINDS, "enemy");
    let mut kinds: Vec<(String, u16)> = Vec::new();
    file.tables("enemy", |table| {
        let id = table.need("id", Text(40));
        let is_taken = kinds.iter().any(|(it, _)| it.eq_ignore_ascii_case(&id));
        if is_taken && table.is_sound() && !table.edition.is_first() {
            table.refuse("id", format!("another enemy has the id `{id}`"));
        }
        table.require("route");
        kinds.push((
            id,
            read_kind(table, &mut campaign.catalog, &mut campaign.enemy_kinds),
        ));
    });
    kinds
}

/// From a figure's centre to the edges of its `size`.
pub(super) fn read_reach(table: &Table) -> Vec2 {
    let size = table.need("size", Pair);
    if size.x.min(size.y) < Fixed::ZERO && !table.edition.is_first() {
        table.refuse(
            "size",
            "`size` is a width and a height, so neither can be negative",
        );
    }
    size / 2
}

/// An attack's `[[part]]`s and `[[decoy]]`s, each of which is a kind of enemy of its own.
pub(super) fn read_summons(
    attack: &Table,
    catalog: &mut Catalog,
    kinds: &mut Vec<EnemyKind>,
) -> Vec<Summon> {
    let mut summons = Vec::new();
    for (key, is_part) in [("part", true), ("decoy", false)] {
        attack.at_most(MAX_SUMMONS, key);
        attack.tables(key, |table| {
            let role = match is_part {
                true => Role::Part {
                    harm: table.or_none("harm", Whole(0..=1_000_000)),
                },
                false => {
                    table.require("route");
                    Role::Decoy
                }
            };
            let kind = read_kind(table, catalog, kinds);
            let at = table.need("at", Pair);
            for &is_mirrored in read_mirrors(table) {
                let spawn = Spawn {
                    at: table.or_none("delay", Whole(0..=30_000)),
                    kind,
                    position: match is_part {
                        true => at.mirrored_if(is_mirrored),
                        false => reflected_if(at, is_mirrored),
                    },
                    is_mirrored,
                    loot: table.get("drop", Name::ANY),
                };
                let every = table.get("every", Whole(1..=30_000));
                summons.push(Summon { role, spawn, every });
            }
        });
    }
    summons
}

/// Adds it to `kinds`, and returns its place there.
fn read_kind(table: &Table, catalog: &mut Catalog, kinds: &mut Vec<EnemyKind>) -> u16 {
    kinds.push(EnemyKind {
        figure: table.need("figure", Name::ANY),
        reach: read_reach(table),
        health: table.need("health", Whole(1..=1_000_000)),
        score: table.need("score", POINTS),
        route: route::read(table),
        barrages: read_barrages(table, "barrage", catalog),
        parting: read_barrages(table, "parting", catalog),
        cancels: table.or_none("cancels", Flag),
    });
    (kinds.len() - 1) as u16
}

fn read_mirrors(table: &Table) -> &'static [bool] {
    match table.or("side", Name::ANY, Side::Left) {
        Side::Left => &[false],
        Side::Right => &[true],
        Side::Both => &[false, true],
    }
}

pub(super) fn read_waves(act: &Table, enemies: &mut StageEnemies) -> (Vec<Spawn>, Vec<WaveStart>) {
    let mut spawns = Vec::new();
    let mut clock = 0;
    let starts = act.tables("waves", |wave| {
        clock += wave.or_none("after", Whole(0..=1000));
        let enemy = wave.need("enemy", Text(40));
        spawns.extend(read_wave(wave, clock, enemies.kind_of(&enemy, wave)));
        if enemies.spawns + spawns.len() > MAX_SPAWNS {
            wave.give_up(
                "count",
                format!("more than {MAX_SPAWNS} enemies in a stage"),
            );
        }
        WaveStart { at: clock, enemy }
    });
    enemies.spawns += spawns.len();
    spawns.sort_by_key(|spawn| spawn.at);
    spawns.shrink_to_fit();
    (spawns, starts)
}

impl StageEnemies {
    fn kind_of(&self, id: &str, wave: &Table) -> u16 {
        let kinds = || self.kinds.iter().flatten();
        let found = kinds().find(|(known, _)| known.eq_ignore_ascii_case(id));
        // An id that could not be read has had a fault of its own.
        let are_all_read = self.kinds.is_some() && kinds().all(|(it, _)| !it.is_empty());
        if found.is_none() && are_all_read && !id.is_empty() {
            let hint = did_you_mean(id, kinds().map(|(known, _)| &**known));
            wave.refuse("enemy", format!("`enemies.toml` has no enemy `{id}`{hint}"));
        }
        found.map_or(0, |&(_, kind)| kind)
    }
}

fn read_wave(wave: &Table, start: Frames, kind: u16) -> Vec<Spawn> {
    let at = wave.need("at", Pair);
    let step = wave.or_none("step", Pair);
    let count = wave.or("count", Whole(1..=32), 1);
    let every = wave.or_none("every", Whole(0..=1000));
    let mirrors = read_mirrors(wave);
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
        last.loot = wave.get("drop", Name::ANY);
    }
    spawns
}
