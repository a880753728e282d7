//! The proof that stages are fair. `docs/stages.md` says what it shows.

use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use cldc::{Frames, Named, Vec2, named_enum};

use crate::campaign::{FIELD_HEIGHT, FIELD_WIDTH, Span};
use crate::{Campaign, Difficulty, Input, Pilot, Replay, Rider, Setup, Skill, World};

/// Pixels between the places where parking is tried.
pub const DEFAULT_PITCH: usize = 8;
/// Seeds that are tried, where nobody has said.
pub const DEFAULT_SEEDS: u64 = 3;
/// Between the grid's points, and safe in attacks that were otherwise sound.
const LIKELY_PLACES: [(i32, i32); 3] = [(76, 196), (88, 60), (88, 64)];

named_enum! {
    /// What a trial sets out to show.
    pub enum Claim {
        /// The expert clears the scene unhit, with nothing left out for want of room.
        WayThrough = "way-through",
        /// An attack hits a player who stays in any one place. Easy is excused.
        NoParking = "no-parking",
        /// The novice finishes all the stages on easy, with no continue.
        NoviceFinishes = "novice-finishes",
        /// Only counts the novice's hits in a stage, and cannot fail.
        NoviceHits = "novice-hits",
    }
}

/// One claim about one scene, at one difficulty and seed.
#[derive(Clone, Debug)]
pub struct Trial {
    pub claim: Claim,
    pub setup: Setup,
    /// For [`Claim::NoParking`].
    pub pitch: usize,
}

/// How a trial went.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub hits: u32,
    pub flaw: Option<Flaw>,
}

/// Why a claim does not hold, and the run that shows it.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub cause: String,
    pub replay: Replay,
    /// Where in it to look.
    pub frame: Frames,
}

/// All that there are for `campaign`'s difficulty.
pub fn trials(campaign: &Rc<Campaign>, seeds: RangeInclusive<u64>) -> Vec<Trial> {
    let mut trials = Vec::new();
    let mut add = |claim, span, seeds: RangeInclusive<u64>| {
        trials.extend(seeds.map(|seed| Trial {
            claim,
            setup: Setup::of(Rc::clone(campaign), span, seed),
            pitch: DEFAULT_PITCH,
        }));
    };
    let is_easy = campaign.difficulty == Difficulty::Easy;
    for span in campaign.scenes().map(|it| it.span) {
        add(Claim::WayThrough, span, seeds.clone());
        match span {
            Span::Stage(_) => add(Claim::NoviceHits, span, seeds.clone()),
            _ if is_easy => {}
            _ => add(Claim::NoParking, span, *seeds.start()..=*seeds.start()),
        }
    }
    if is_easy {
        add(Claim::NoviceFinishes, Span::Campaign, seeds);
    }
    trials
}

impl Trial {
    pub fn run(&self) -> Outcome {
        let setup = self.setup.clone();
        match self.claim {
            Claim::WayThrough => way_through(setup),
            Claim::NoParking => no_parking(&setup, self.pitch),
            Claim::NoviceFinishes => novice_finishes(setup),
            Claim::NoviceHits => Outcome {
                hits: Pilot::new(Skill::Novice)
                    .play(setup.as_trainer())
                    .1
                    .tally()
                    .hits,
                flaw: None,
            },
        }
    }
}

fn way_through(setup: Setup) -> Outcome {
    let (replay, end) = Pilot::new(Skill::Expert).play(setup.as_trainer());
    let hits = end.tally().hits;
    let flaw = if let Some(frame) = first_frame(&replay, hits > 0, |it| it.tally().hits > 0) {
        Some((
            format!("no way through was found: the expert is hit at frame {frame}"),
            frame,
        ))
    } else if let Some(frame) = first_frame(&replay, has_omissions(&end), has_omissions) {
        Some((end.omissions().in_words().join(", and "), frame))
    } else {
        let frame = end.frame();
        (!end.is_cleared()).then(|| (format!("it has not ended after {frame} frames"), frame))
    };
    Outcome {
        hits,
        flaw: flaw.map(|(cause, frame)| Flaw {
            cause,
            replay,
            frame,
        }),
    }
}

fn no_parking(setup: &Setup, pitch: usize) -> Outcome {
    let rows = (12..=FIELD_HEIGHT - 8).rev().step_by(pitch);
    let grid = rows.flat_map(|y| (4..=FIELD_WIDTH - 4).step_by(pitch).map(move |x| (x, y)));
    let places = grid.chain(LIKELY_PLACES).zip(Rider::ALL.iter().cycle());
    let parked = places.map(|((x, y), &rider)| Setup {
        start: Some(Vec2::from_ints(x, y)),
        rider,
        ..setup.clone().as_trainer()
    });
    let mut safe = parked.filter(|setup| {
        let mut world = World::new(setup.clone());
        while !world.is_over() && world.tally().hits == 0 {
            world.tick(Input::default());
        }
        world.tally().hits == 0
    });
    let flaw = safe.next().map(|setup| {
        let (replay, end) = Pilot::new(Skill::Still).play(setup);
        let Vec2 { x, y } = end.player_position();
        let (x, y) = (x.round(), y.round());
        let others = match safe.count() {
            0 => String::new(),
            1 => ", or at 1 other place".into(),
            count => format!(", or at {count} other places"),
        };
        Flaw {
            cause: format!("a player is never hit who parks at [{x}, {y}]{others}"),
            replay,
            frame: 0,
        }
    });
    Outcome { hits: 0, flaw }
}

fn novice_finishes(setup: Setup) -> Outcome {
    let (replay, end) = Pilot::new(Skill::Novice).play(setup);
    let is_beaten = |world: &World| world.player.lives == 0;
    let was_beaten = end.tally().continues > 0 || is_beaten(&end);
    let frame = first_frame(&replay, was_beaten, is_beaten);
    Outcome {
        hits: end.tally().hits,
        flaw: frame.map(|frame| Flaw {
            cause: format!("the novice is out of lives at frame {frame}"),
            replay,
            frame,
        }),
    }
}

fn has_omissions(world: &World) -> bool {
    world.omissions() != Default::default()
}

/// When `is_so` first held, if it `ever` did.
fn first_frame(replay: &Replay, ever: bool, is_so: impl Fn(&World) -> bool) -> Option<Frames> {
    let mut world = ever.then(|| World::new(replay.setup().clone()))?;
    replay.inputs().find_map(|input| {
        world.tick(input);
        is_so(&world).then(|| world.frame())
    })
}
