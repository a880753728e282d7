//! `rules.toml`.
//!
//! A key's default is what replays that lack it were recorded under, so it must never change.

use barrage::{Catalog, Shape};
use cldc::{Fixed, Frames, Named};
use game::campaign::{
    BellRules, BossRules, PickupRules, PlayerRules, PoolSizes, Power, Rider, Rules, ScoreRules,
    ShotRules, Stream, TollRules,
};

use crate::barrages::read_barrages;
use crate::reader::{Decimal, Degrees, Pair, Table, Whole};

const LENGTH: Decimal = Decimal(0..=256);
const RADIUS: Decimal = Decimal(0..=64);
const SHOT_SPEED: Decimal = Decimal(1..=256);
const POOL: Whole<u32> = Whole(1..=256);
const TIME: Whole<Frames> = Whole(1..=30_000);
const FEW: Whole<u32> = Whole(0..=99);
const MAX_CATCH: u32 = 240;
const MAX_STREAMS: usize = 16;
pub(super) const POINTS: Whole<u32> = Whole(0..=10_000_000);

pub(super) fn read(file: &Table, catalog: &mut Catalog) -> Rules {
    Rules {
        pool: file.need("pool", Whole(1..=8192)),
        point_blank: file.need("point_blank", LENGTH),
        pools: file.table("pools", pools),
        bullet_radii: file.table("bullet_radius", bullet_radii),
        boss: file.table("boss", boss),
        player: file.table("player", player),
        shot: file.table("shot", shot),
        bell: file.table("bell", bell),
        toll: file
            .has("toll")
            .then(|| file.table("toll", |it| toll(it, catalog))),
        pickup: file.table("pickup", pickup),
        score: file.table("score", score),
    }
}

fn pools(table: &Table) -> PoolSizes {
    PoolSizes {
        shots: table.or("shots", POOL, 48),
        enemies: table.or("enemies", POOL, 48),
        pickups: table.or("pickups", POOL, 16),
    }
}

fn bullet_radii(table: &Table) -> [Fixed; Shape::ALL.len()] {
    let mut radii = [Fixed::ZERO; Shape::ALL.len()];
    for (shape, radius) in Shape::ALL.iter().zip(&mut radii) {
        let default = match shape {
            Shape::Bead | Shape::Rice | Shape::Needle => Fixed::from_ratio(3, 2),
            Shape::Orb => Fixed::from_int(5),
            _ => Fixed::from_int(2),
        };
        *radius = table.or(shape.name(), RADIUS, default);
    }
    radii
}

fn boss(table: &Table) -> BossRules {
    BossRules {
        warning: table.or("warning", TIME, 60),
        entrance: table.or("entrance", TIME, 30),
        announcement: table.or("announcement", TIME, 30),
        fall: table.or("fall", TIME, 50),
    }
}

fn player(table: &Table) -> PlayerRules {
    PlayerRules {
        start: table.need("start", Pair),
        speed: table.need("speed", LENGTH),
        focus_speed: table.need("focus_speed", LENGTH),
        hit_radius: table.need("hit_radius", LENGTH),
        graze_radius: table.need("graze_radius", LENGTH),
        lives: table.need("lives", Whole(1..=99)),
        continues: table.need("continues", FEW),
        safe_frames: table.need("safe_frames", TIME),
        trainer_safe_frames: table.or("trainer_safe_frames", TIME, 20),
    }
}

fn shot(table: &Table) -> ShotRules {
    let speed = table.need("speed", SHOT_SPEED);
    let focus_divisor = table.or("focus_divisor", Whole(1..=100), 6);
    let powers = |table: &Table| {
        table.require("powers");
        table.tables("powers", |it| power(it, speed, focus_divisor))
    };
    let common = powers(table);
    let mut weapons = core::array::from_fn(|_| common.clone());
    for &rider in Rider::ALL.iter().filter(|it| table.has(it.name())) {
        weapons[rider as usize] = table.table(rider.name(), |table| {
            let own = powers(table);
            if own.len() != common.len() {
                table.refuse("powers", "every rider must have as many `powers`");
            }
            own
        });
    }
    ShotRules {
        interval: table.need("interval", TIME),
        radius: table.or("radius", RADIUS, Fixed::from_int(2)),
        weapons,
    }
}

fn power(table: &Table, speed: Fixed, focus_divisor: i32) -> Power {
    let list = |key| {
        table.at_most(MAX_STREAMS, key);
        table.tables(key, |it| stream(it, speed))
    };
    let streams = list("streams");
    let closed = |it: &Stream| Stream {
        lean: it.lean.scaled(1, focus_divisor),
        ..*it
    };
    Power {
        focused: match table.has("focused") {
            true => list("focused"),
            false => streams.iter().map(closed).collect(),
        },
        streams,
    }
}

fn stream(table: &Table, speed: Fixed) -> Stream {
    Stream {
        x: table.or_none("x", Decimal(-64..=64)),
        lean: table.or_none("lean", Degrees(-60..=60)),
        speed: table.or("speed", SHOT_SPEED, speed),
        damage: table.need("damage", Whole(1..=1000)),
        turn_rate: table.or_none("turn_rate", Degrees(0..=90)),
        pierces: table.or_none("pierces", Whole(0..=Stream::MAX_PIERCES)),
    }
}

fn bell(table: &Table) -> BellRules {
    BellRules {
        price: table.need("price", FEW),
        purse: table.need("purse", FEW),
        frames: table.need("frames", TIME),
        radius: table.need("radius", LENGTH),
        grace: table.need("grace", TIME),
        safe_frames: table.or("safe_frames", TIME, 10),
        grazes_per_coin: table.get("grazes_per_coin", Whole(1..=1000)),
    }
}

fn toll(table: &Table, catalog: &mut Catalog) -> TollRules {
    let crack = table.need("crack", Whole(2..=MAX_CATCH));
    let most = if table.is_sound() { crack } else { MAX_CATCH };
    let catch = |key| table.need(key, Whole(1..=most));
    TollRules {
        delay: table.need("delay", TIME),
        fresh: table.need("fresh", Whole(0..=250)),
        least: catch("least"),
        great: catch("great"),
        warning: catch("warning"),
        crack,
        points: table.need("points", POINTS),
        late_percent: table.need("late_percent", Whole(0..=100)),
        laser_interval: table.need("laser_interval", TIME),
        sword: table.table("sword", |it| stream(it, Fixed::from_int(8))),
        spill: read_barrages(table, "spill", catalog),
    }
}

fn pickup(table: &Table) -> PickupRules {
    PickupRules {
        fall_speed: table.need("fall_speed", LENGTH),
        radius: table.or("radius", RADIUS, Fixed::from_int(8)),
        pull_radius: table.need("pull_radius", LENGTH),
        pull_speed: table.need("pull_speed", LENGTH),
    }
}

fn score(table: &Table) -> ScoreRules {
    ScoreRules {
        percent: table.or("percent", Whole(1..=1000), 100),
        quick_kill: table.or("quick_kill", Whole(1..=100), 1),
        quick_frames: table.or("quick_frames", TIME, 25),
        spare_second: table.or_none("spare_second", POINTS),
        graze: table.need("graze", POINTS),
        graze_window: table.need("graze_window", TIME),
        pickup: table.need("pickup", POINTS),
        cleared_bullet: table.need("cleared_bullet", POINTS),
        attack: table.need("attack", POINTS),
        stage: table.need("stage", POINTS),
        spare_life: table.need("spare_life", POINTS),
        extra_lives: table.list("extra_lives", POINTS),
    }
}
