//! `rules.toml`.
//!
//! A key's default is what replays that lack it were recorded under, so it must never change.

use barrage::Shape;
use cldc::{Fixed, Frames, Named};
use game::campaign::{
    BellRules, BossRules, PickupRules, PlayerRules, PoolSizes, Rules, ScoreRules, ShotRules, Stream,
};

use crate::reader::{Decimal, Degrees, Pair, Result, Table, Whole};

const LENGTH: Decimal = Decimal(0..=256);
const RADIUS: Decimal = Decimal(0..=64);
const POOL: Whole<u32> = Whole(1..=256);
const TIME: Whole<Frames> = Whole(1..=30_000);
const FEW: Whole<u32> = Whole(0..=99);
const MAX_STREAMS: usize = 16;
pub(super) const POINTS: Whole<u32> = Whole(0..=10_000_000);

pub(super) fn read(file: &Table) -> Result<Rules> {
    Ok(Rules {
        pool: file.need("pool", Whole(1..=8192))?,
        point_blank: file.need("point_blank", LENGTH)?,
        pools: file.table("pools", pools)?,
        bullet_radii: file.table("bullet_radius", bullet_radii)?,
        boss: file.table("boss", boss)?,
        player: file.table("player", player)?,
        shot: file.table("shot", shot)?,
        bell: file.table("bell", bell)?,
        pickup: file.table("pickup", pickup)?,
        score: file.table("score", score)?,
    })
}

fn pools(table: &Table) -> Result<PoolSizes> {
    Ok(PoolSizes {
        shots: table.or("shots", POOL, 48)?,
        enemies: table.or("enemies", POOL, 48)?,
        pickups: table.or("pickups", POOL, 16)?,
    })
}

fn bullet_radii(table: &Table) -> Result<[Fixed; Shape::ALL.len()]> {
    let mut radii = [Fixed::ZERO; Shape::ALL.len()];
    for (shape, radius) in Shape::ALL.iter().zip(&mut radii) {
        let default = match shape {
            Shape::Bead | Shape::Rice | Shape::Needle => Fixed::from_ratio(3, 2),
            Shape::Orb => Fixed::from_int(5),
            _ => Fixed::from_int(2),
        };
        *radius = table.or(shape.name(), RADIUS, default)?;
    }
    Ok(radii)
}

fn boss(table: &Table) -> Result<BossRules> {
    Ok(BossRules {
        warning: table.or("warning", TIME, 60)?,
        entrance: table.or("entrance", TIME, 30)?,
        announcement: table.or("announcement", TIME, 30)?,
        fall: table.or("fall", TIME, 50)?,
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
        trainer_safe_frames: table.or("trainer_safe_frames", TIME, 20)?,
    })
}

fn shot(table: &Table) -> Result<ShotRules> {
    table.require("powers")?;
    Ok(ShotRules {
        interval: table.need("interval", TIME)?,
        speed: table.need("speed", Decimal(1..=256))?,
        radius: table.or("radius", RADIUS, Fixed::from_int(2))?,
        focus_divisor: table.or("focus_divisor", Whole(1..=100), 6)?,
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
        safe_frames: table.or("safe_frames", TIME, 10)?,
    })
}

fn pickup(table: &Table) -> Result<PickupRules> {
    Ok(PickupRules {
        fall_speed: table.need("fall_speed", LENGTH)?,
        radius: table.or("radius", RADIUS, Fixed::from_int(8))?,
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
