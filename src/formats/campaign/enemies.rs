//! A stage's `enemies.toml`, and the waves in which they come.

use super::route;
use super::rules::POINTS;
use crate::cldc::{Frames, named_enum};
use crate::formats::barrage::read_barrages;
use crate::formats::reader::{Name, Pair, Result, Table, Text, Whole};
use crate::game::Campaign;
use crate::game::campaign::{Breed, Spawn, reflected_if};

const MAX_BREEDS: usize = 256;
const MAX_SPAWNS: usize = 4096;

/// A stage's enemies.
pub(super) struct Roster {
    /// What it calls each, and where that is among the campaign's breeds.
    breeds: Vec<(String, u16)>,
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

pub(super) fn read_roster(file: &Table, campaign: &mut Campaign) -> Result<Roster> {
    file.at_most(MAX_BREEDS, "enemy")?;
    let breeds = file.tables("enemy", |table| {
        table.insist_on("route")?;
        let index = campaign.breeds.len() as u16;
        campaign.breeds.push(Breed {
            figure: table.need("figure", Name::ANY)?,
            reach: table.need("size", Pair)? / 2,
            health: table.need("health", Whole(1..=1_000_000))?,
            score: table.need("score", POINTS)?,
            route: route::read(table)?,
            barrages: read_barrages(table, "barrage", &mut campaign.catalog)?,
            parting: read_barrages(table, "parting", &mut campaign.catalog)?,
        });
        Ok((table.need("id", Text(40))?, index))
    })?;
    Ok(Roster { breeds, spawns: 0 })
}

pub(super) fn read_waves(act: &Table, roster: &mut Roster) -> Result<Vec<Spawn>> {
    let (mut spawns, mut clock) = (Vec::new(), 0);
    act.tables("waves", |wave| {
        clock += wave.or_none("after", Whole(0..=1000))?;
        spawns.extend(read_wave(wave, clock, roster)?);
        match roster.spawns + spawns.len() {
            ..=MAX_SPAWNS => Ok(()),
            _ => Err(wave.fault(
                "count",
                format!("more than {MAX_SPAWNS} enemies in a stage"),
            )),
        }
    })?;
    roster.spawns += spawns.len();
    spawns.sort_by_key(|spawn| spawn.at);
    spawns.shrink_to_fit();
    Ok(spawns)
}

fn read_wave(wave: &Table, start: Frames, roster: &Roster) -> Result<Vec<Spawn>> {
    let id = wave.need("enemy", Text(40))?;
    let unknown = || wave.fault("enemy", format!("`enemies.toml` has no enemy `{id}`"));
    let &(_, breed) = roster
        .breeds
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(&id))
        .ok_or_else(unknown)?;
    let (at, step) = (wave.need("at", Pair)?, wave.or_none("step", Pair)?);
    let count = wave.or("count", Whole(1..=32), 1)?;
    let every = wave.or_none("every", Whole(0..=1000))?;
    let mirrors: &[bool] = match wave.or("side", Name::ANY, Side::Left)? {
        Side::Left => &[false],
        Side::Right => &[true],
        Side::Both => &[false, true],
    };
    let mut spawns = Vec::new();
    for index in 0..count {
        spawns.extend(mirrors.iter().map(|&is_mirrored| Spawn {
            at: start + index * every,
            breed,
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
