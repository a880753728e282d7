//! The `route` of an enemy or an attack.

use cldc::{Frames, Vec2};
use game::campaign::{Ease, Goal, Move, Step};

use crate::reader::{Decimal, Degrees, Flag, Name, Pair, Table, Whole};

/// Long enough for anything that flies to leave the screen.
const UNTIL_GONE: Frames = 750;
const TIME: Whole<Frames> = Whole(1..=30_000);

pub(super) fn read(table: &Table) -> Vec<Step> {
    table.tables("route", |step| match step.has("speed") {
        true => flight(step),
        false => glide(step),
    })
}

fn flight(step: &Table) -> Step {
    Step {
        frames: step.or("frames", TIME, UNTIL_GONE),
        movement: Move::Fly {
            speed: step.need("speed", Decimal(0..=64)),
            direction: step.get("direction", Degrees::ANY),
            aim: step.or_none("aim", Flag),
            curve: step.or_none("curve", Degrees(-180..=180)),
        },
    }
}

/// A glide to nowhere is a wait.
fn glide(step: &Table) -> Step {
    if let Some(second) = ["to", "by", "over_player"]
        .into_iter()
        .filter(|it| step.has(it))
        .nth(1)
    {
        step.refuse(second, "give only one of `to`, `by` and `over_player`");
    }
    let goal = match (step.get("to", Pair), step.or_none("over_player", Flag)) {
        (Some(point), _) => Goal::To(point),
        (None, true) => Goal::OverPlayer,
        (None, false) => Goal::By(step.or("by", Pair, Vec2::ZERO)),
    };
    Step {
        frames: step.need("frames", TIME),
        movement: Move::Glide(goal, step.or("ease", Name::ANY, Ease::Both)),
    }
}
