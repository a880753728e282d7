//! `rules.toml`.

use crate::cldc::Frames;
use crate::formats::reader::{Decimal, Degrees, Pair, Result, Table, Whole};
use crate::game::campaign::{
    BellRules, PickupRules, PlayerRules, Rules, ScoreRules, ShotRules, Stream,
};

const LENGTH: Decimal = Decimal(0..=256);
const TIME: Whole<Frames> = Whole(1..=30_000);
const FEW: Whole<u32> = Whole(0..=99);
const MAX_STREAMS: usize = 16;
pub(super) const POINTS: Whole<u32> = Whole(0..=10_000_000);

pub(super) fn read(file: &Table) -> Result<Rules> {
    Ok(Rules {
        pool: file.need("pool", Whole(1..=8192))?,
        point_blank: file.need("point_blank", LENGTH)?,
        player: file.table("player", player)?,
        shot: file.table("shot", shot)?,
        bell: file.table("bell", bell)?,
        pickup: file.table("pickup", pickup)?,
        score: file.table("score", score)?,
    })
}

fn player(table: &Table) -> Result<PlayerRules> {
    Ok(PlayerRules {
        start: table.need("start", Pair)?,
        speed: table.need("speed", LENGTH)?,
        focus_speed: table.need("focus_speed", LENGTH)?,
        hit_radius: table.need("hit_radius", LENGTH)?,
        graze_radius: table.need("graze_radius", LENGTH)?,
        lives: table.need("lives", Whole(1..=99))?,
        continues: table.need("continues", FEW)?,
        safe_frames: table.need("safe_frames", TIME)?,
    })
}

fn shot(table: &Table) -> Result<ShotRules> {
    table.require("powers")?;
    Ok(ShotRules {
        interval: table.need("interval", TIME)?,
        speed: table.need("speed", Decimal(1..=256))?,
        powers: table.tables("powers", |power| {
            power.at_most(MAX_STREAMS, "streams")?;
            power.tables("streams", stream)
        })?,
    })
}

fn stream(table: &Table) -> Result<Stream> {
    Ok(Stream {
        x: table.need("x", Decimal(-64..=64))?,
        lean: table.or_none("lean", Degrees(-30..=30))?,
        damage: table.need("damage", Whole(1..=1000))?,
    })
}

fn bell(table: &Table) -> Result<BellRules> {
    Ok(BellRules {
        price: table.need("price", FEW)?,
        purse: table.need("purse", FEW)?,
        frames: table.need("frames", TIME)?,
        radius: table.need("radius", LENGTH)?,
        grace: table.need("grace", TIME)?,
    })
}

fn pickup(table: &Table) -> Result<PickupRules> {
    Ok(PickupRules {
        fall_speed: table.need("fall_speed", LENGTH)?,
        pull_radius: table.need("pull_radius", LENGTH)?,
        pull_speed: table.need("pull_speed", LENGTH)?,
    })
}

fn score(table: &Table) -> Result<ScoreRules> {
    Ok(ScoreRules {
        graze: table.need("graze", POINTS)?,
        graze_window: table.need("graze_window", TIME)?,
        pickup: table.need("pickup", POINTS)?,
        cleared_bullet: table.need("cleared_bullet", POINTS)?,
        attack: table.need("attack", POINTS)?,
        stage: table.need("stage", POINTS)?,
        spare_life: table.need("spare_life", POINTS)?,
        extra_lives: table.list("extra_lives", POINTS)?,
    })
}
