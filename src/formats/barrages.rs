//! Barrages. `docs/barrages.md` describes the file.

use barrage::{
    Anchor, Barrage, BarrageId, Beam, Catalog, Formation, Leg, Look, Motion, Muzzle, Shape, Timing,
    Tint,
};
use cldc::{Angle, Fixed, Frames};
use game::Difficulty;

use super::reader::{Decimal, Degrees, Flag, Name, Pair, Table, Whole};

const SPEED: Decimal = Decimal(-256..=256);
const COUNT: Whole<u32> = Whole(1..=10_000);
const REPEATS: Whole<u32> = Whole(1..=1_000_000);
/// A bullet's clocks are 16 bits wide.
const FLIGHT_TIME: Whole<Frames> = Whole(1..=30_000);
const DEFAULT_LIFETIME: Frames = 1500;
const DEFAULT_LASER_LIFETIME: Frames = 25;
const DEFAULT_LASER_WARNING: Frames = 25;
/// Across the field, from any corner.
const DEFAULT_LASER_LENGTH: Fixed = Fixed::from_int(280);
const MAX_BARRAGES: usize = 128;
const MAX_LEGS: usize = 64;
const MAX_CHILDREN: usize = 8;

/// Reads the list of barrages under `key` into `catalog`.
pub(super) fn read_barrages(
    table: &Table,
    key: &'static str,
    catalog: &mut Catalog,
) -> Vec<BarrageId> {
    read_list(table, key, None, catalog)
}

/// `parent_lifetime` is given for the children of a bullet.
fn read_list(
    table: &Table,
    key: &'static str,
    parent_lifetime: Option<Frames>,
    catalog: &mut Catalog,
) -> Vec<BarrageId> {
    table.at_most(parent_lifetime.map_or(MAX_BARRAGES, |_| MAX_CHILDREN), key);
    let barrages = table.tables(key, |table| {
        let first = table.or("from_difficulty", Name::ANY, Difficulty::Easy);
        let is_wanted = Some(first) <= table.edition.difficulty;
        let barrage = barrage(table, parent_lifetime, catalog);
        let id = catalog.add(barrage);
        if id.is_none() {
            table.give_up(key, format!("more than {} barrages", Catalog::CAPACITY));
        }
        id.filter(|_| is_wanted)
    });
    barrages.into_iter().flatten().collect()
}

fn barrage(table: &Table, parent_lifetime: Option<Frames>, catalog: &mut Catalog) -> Barrage {
    let default = Look {
        shape: Shape::Pearl,
        tint: Tint::Red,
    };
    let look = look(table, default);
    let beam = beam(table);
    let (lifetime, warning) = match beam {
        Some(_) => (DEFAULT_LASER_LIFETIME, DEFAULT_LASER_WARNING),
        None => (DEFAULT_LIFETIME, 0),
    };
    let lifetime = table.or("lifetime", FLIGHT_TIME, lifetime);
    Barrage {
        timing: timing(table, parent_lifetime),
        muzzle: muzzle(table),
        formation: formation(table, parent_lifetime.is_some()),
        look,
        motion: motion(table),
        legs: legs(table, look),
        warning: table.or("warning", Whole(0..=250), warning),
        lifetime,
        bounces: table.or_none("bounces", Whole(0..=100)),
        children: read_list(table, "child", Some(lifetime), catalog),
        beam,
    }
}

fn beam(table: &Table) -> Option<Beam> {
    let width = table.get("laser", Decimal(1..=32))?;
    let for_bullets = [
        "speed",
        "layers",
        "accel",
        "gravity",
        "turn_rate",
        "then",
        "bounces",
        "child",
    ];
    for key in for_bullets.into_iter().filter(|it| table.has(it)) {
        table.refuse(key, format!("a laser does not fly, so it has no `{key}`"));
    }
    let length = table.or("length", Decimal(1..=512), DEFAULT_LASER_LENGTH);
    Some(Beam { width, length })
}

fn timing(table: &Table, parent_lifetime: Option<Frames>) -> Timing {
    let delay = match parent_lifetime {
        Some(lifetime) => table.or("delay", FLIGHT_TIME, lifetime),
        None => table.or_none("delay", Whole(0..=1_000_000)),
    };
    let volleys = table.or("volleys", REPEATS, 1);
    let interval = table.or("interval", REPEATS, 1);
    let bursts = table.get("bursts", REPEATS);
    let burst_interval = table.get("burst_interval", REPEATS);
    let burst = (volleys - 1).saturating_mul(interval);
    match (bursts, burst_interval) {
        (Some(2..), None) => table.refuse("bursts", "`bursts` needs a `burst_interval`"),
        (_, Some(frames)) if frames <= burst && table.is_sound() => {
            let cause = format!("`burst_interval` must be more than the {burst} frames of a burst");
            table.refuse("burst_interval", cause);
        }
        _ => {}
    }
    Timing {
        delay,
        volleys,
        interval,
        bursts: bursts.unwrap_or(burst_interval.map_or(1, |_| u32::MAX)),
        burst_interval: burst_interval.unwrap_or(Frames::MAX),
    }
}

fn muzzle(table: &Table) -> Muzzle {
    Muzzle {
        anchor: table.or("anchor", Name::ANY, Anchor::Owner),
        from: table.or_none("from", Pair),
        from_offset: table.or_none("from_offset", Pair),
        from_scatter: table.or_none("from_scatter", Pair),
        row: table.or_none("row", Pair),
        row_turns: table.or_none("row_turns", Flag),
        radius: table.or_none("radius", Decimal(-512..=512)),
    }
}

fn formation(table: &Table, is_child: bool) -> Formation {
    let count = table.or("count", COUNT, 1);
    let most = if table.is_sound() {
        count
    } else {
        *COUNT.0.end()
    };
    let gap = table.or_none("gap", Whole(0..=most - 1));
    let aim = table.or_none("aim", Flag);
    let ahead = if aim || is_child {
        Angle::ZERO
    } else {
        Angle::QUARTER
    };
    // Bullets in a row fly side by side unless they are told to spread.
    let parallel = table.has("row").then_some(Angle::ZERO);
    let spread = table.get("spread", Degrees(0..=359)).or(parallel);
    // A ring's back is half a place past the middle of its bullets, since its first is in front.
    let is_ring = spread.is_none() && !table.edition.is_first();
    Formation {
        count,
        spread,
        gap,
        gap_start: (count.saturating_sub(gap) + u32::from(is_ring)) / 2,
        gap_sway: table.or_none("gap_sway", Whole(0..=most)),
        direction: table.or("direction", Degrees::ANY, ahead),
        aim,
        hold_aim: table.or_none("hold_aim", Flag),
        direction_offset: table.or_none("direction_offset", Degrees::ANY),
        burst_offset: table.or_none("burst_offset", Degrees::ANY),
        sway: table.or_none("sway", Degrees(-179..=179)),
        sway_period: table.or("sway_period", REPEATS, 16),
        scatter: table.or_none("scatter", Degrees(0..=180)),
        speed: table.or("speed", SPEED, Fixed::ONE),
        speed_offset: table.or_none("speed_offset", SPEED),
        speed_scatter: table.or_none("speed_scatter", Decimal(0..=256)),
        layers: table.or("layers", Whole(1..=100), 1),
        layer_speed: table.or_none("layer_speed", SPEED),
        mirror: table.or_none("mirror", Flag),
        alternate: table.or_none("alternate", Flag),
    }
}

fn look(table: &Table, before: Look) -> Look {
    Look {
        shape: table.or("sprite", Name::ANY, before.shape),
        tint: table.or("color", Name::ANY, before.tint),
    }
}

fn motion(table: &Table) -> Motion {
    let turn_rate = table.or_none("turn_rate", Decimal(0..=360));
    // No goal is more than half a turn away, and a whole turn would wrap to none.
    let turn_rate = turn_rate.min(Fixed::from_int(180)).wide();
    Motion {
        accel: table.or_none("accel", SPEED),
        gravity: table.or_none("gravity", SPEED),
        turn_rate: Angle::from_turns(turn_rate, Fixed::from_int(360).to_raw() as u32),
        curve: table.or_none("curve", Degrees(-180..=180)),
    }
}

fn legs(table: &Table, mut last_look: Look) -> Vec<Leg> {
    let mut last_at = 0;
    table.at_most(MAX_LEGS, "then");
    table.tables("then", |table| {
        last_at = table.need("at", Whole(last_at + 1..=*FLIGHT_TIME.0.end()));
        last_look = look(table, last_look);
        let aim = table.or_none("aim", Flag);
        let direction = table.get("direction", Degrees::ANY);
        let turn = table.or_none("turn", Degrees::ANY);
        Leg {
            at: last_at,
            aim,
            direction,
            turn: turn + direction.filter(|_| aim).unwrap_or_default(),
            speed: table.get("speed", SPEED),
            motion: motion(table),
            look: last_look,
        }
    })
}
