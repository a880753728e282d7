//! A program written against the first release, which uses each of its public items. Add to it, but
//! never change or remove a line: if one stops compiling, so has somebody's program.

#![cfg(not(target_arch = "wasm32"))]

use std::fmt::{self, Debug};
use std::rc::Rc;

use kunlun::barrage::{Number, Overrun, Pattern, Trace};
use kunlun::cldc::{
    Angle, FRAMES_PER_SECOND, Fixed, Frames, Heading, Named, Q14, Random, Task, Vec2, Work, atan2,
    cos, sin, sqrt, sqrt_long,
};
use kunlun::formats::{
    DEFAULT_PROFILE, Error, ReplayError, built_in_campaign, built_in_profile, built_in_profiles,
    read_any_pattern, read_bulletml, read_pattern, read_profile, read_replay, write_replay,
};
use kunlun::game::{
    Campaign, Desync, Difficulty, Display, Input, Pilot, Replay, Rider, Run, Scene, SceneKind,
    Setup, Skill, Tally, World,
};
use kunlun::handset::{FRAME_BUDGET, Micros, Profile};
use kunlun::lcd::Panel;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if each type has the traits.
macro_rules! assert_traits {
    ([$($bound:tt)+] for $($type:ty),+) => {
        const _: () = {
            const fn check<T: $($bound)+>() {}
            $(check::<$type>();)+
        };
    };
}

assert_traits!([Copy + Debug + Default + Eq] for Number, Angle, Fixed, Vec2, Work, Input, Tally);
assert_traits!([Copy + Debug + Eq] for Heading, Overrun, Desync, Task, Difficulty, SceneKind, Skill);
assert_traits!([Copy + Debug] for Scene);
assert_traits!([Clone + Debug + Eq] for Random, Error, ReplayError, Profile);
assert_traits!([Clone + Debug] for Pattern, Trace, Campaign, Pilot, Replay, Run, Setup, World);
assert_traits!([Clone] for Display, Panel);
assert_traits!([Ord] for Number, Angle, Fixed, Difficulty);
assert_traits!([fmt::Display] for Fixed);
assert_traits!([std::error::Error + Send + Sync] for Overrun, Error, ReplayError, Desync);
assert_traits!([From<String> + From<&'static str>] for ReplayError);
assert_traits!([Send + Sync] for Pattern, Trace, Campaign, Profile, Pilot, Display, Panel);
assert_traits!([Serialize + DeserializeOwned] for Number, Angle, Fixed, Vec2, Campaign, Profile);
assert_traits!([Serialize + DeserializeOwned + Named] for Task, Difficulty, SceneKind, Skill);

#[test]
fn fixed_point_numbers() {
    const HALF: Fixed = Fixed::from_ratio(1, 2);
    const PARTS: [i32; 3] = [HALF.to_raw(), HALF.abs().floor(), HALF.round()];
    const FRACTION_BITS: u32 = Fixed::FRACTION_BITS;
    assert_eq!(PARTS, [1 << (FRACTION_BITS - 1), 0, 1]);

    let mut sum = const { Fixed::from_int(3) } * HALF - const { Fixed::from_raw(0x8000) };
    sum += -Fixed::ONE * 4 / 2 + Fixed::ZERO;
    assert_eq!(sum, Fixed::from_int(-1));
    assert_eq!((sqrt(17_i32), sqrt_long(1 << 40)), (4_i32, 1_i64 << 20));
}

#[test]
fn angles_and_headings() {
    let mut angle = const { Angle::from_degrees(90) } * 3 - Angle::HALF + Angle::ZERO;
    assert_eq!(angle, const { Angle::from_turns(1_i64, 4_u32) });
    assert_eq!([sin(angle), cos(angle)], [Q14, 0_i32]);
    assert_eq!(atan2(1_i32, 0_i32), Angle::QUARTER);
    angle += -Angle::QUARTER;
    assert_eq!(angle.mirrored(), Angle::HALF);
    assert_eq!(const { Angle::from_raw(7).to_raw() }, 7_u32);

    assert_eq!(Heading::toward(Vec2::from_ints(0, 9)), Heading::DOWN);
    let left = Heading::from(Angle::QUARTER).turned(Angle::QUARTER);
    assert_eq!(left.angle(), Angle::HALF);
    assert_eq!(left * Fixed::from_int(2), Vec2::from_ints(-2, 0));
}

#[test]
fn vectors() {
    let mut vector = const { Vec2::new(Fixed::ONE, Fixed::ZERO) } * 6 / 2 - Vec2::ZERO;
    assert_eq!(vector.angle(), Angle::ZERO);
    vector += const { Vec2::from_ints(0, 4) } * Fixed::ONE + Vec2::ZERO;
    let Vec2 { x, y } = vector;
    assert_eq!([x, y, vector.length()], [3, 4, 5].map(Fixed::from_int));
    assert!(vector.is_within(Fixed::from_int(5)));
}

#[test]
fn javas_random_numbers() {
    let mut random = const { Random::new(42_u64) };
    assert_eq!(random.next_int(), -1_170_105_035_i32);
    assert_eq!(random.below(1_u32), 0_u32);
    let turn = Angle::from_degrees(10);
    assert_eq!(Angle::ZERO.turned_toward(Angle::QUARTER, turn), turn);
}

#[test]
fn names() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Own;

    impl Named for Own {
        const ALL: &'static [Self] = &[Own];

        fn name(self) -> &'static str {
            "own"
        }
    }

    fn spell<T: Named, const COUNT: usize>(values: [T; COUNT]) -> String {
        values.map(T::name).join(" ")
    }

    use {Difficulty::*, Skill::*, Task::*};
    assert_eq!(Own::named(" OWN "), Some(Own));
    assert_eq!(Difficulty::ALL, [Easy, Normal, Hard, Original]);
    assert_eq!(
        spell([Easy, Normal, Hard, Original]),
        "easy normal hard original"
    );
    assert_eq!(
        spell([Expert, Novice, Still, ParkedLeft, ParkedRight]),
        "expert novice still parked-left parked-right"
    );
    assert_eq!(
        spell([SceneKind::Campaign, SceneKind::Stage, SceneKind::Attack]),
        "campaign stage attack"
    );
    assert_eq!(
        spell([Update, Collision, Root, DrawCall]),
        "update collision root draw_call"
    );
    assert_eq!(
        spell([PixelFilled, PixelBlitted, PixelFlushed]),
        "pixel_filled pixel_blitted pixel_flushed"
    );
}

/// A program may match on the difficulty with no catch-all.
const _: fn(Difficulty) =
    |(Difficulty::Easy | Difficulty::Normal | Difficulty::Hard | Difficulty::Original)| {};

#[test]
fn bulletml_numbers() {
    let seven = Number::from_int(7_i64);
    let two = Number::ONE / Number::HALF;
    assert_eq!(-(seven % two) * two + seven - seven + two, Number::ZERO);
    assert_eq!(Number::from_raw(500_000_000_i64), Number::HALF);
    assert_eq!(const { Number::ONE.to_raw() }, 1_000_000_000_i64);
}

#[test]
fn patterns_and_traces() -> Result<(), Box<dyn std::error::Error>> {
    let ring = "[[barrage]]\ncount = 4";
    let script = include_str!("../examples/patterns/pinwheel.xml");
    let patterns: [Pattern; 3] = [
        read_pattern(ring, Difficulty::Normal)?,
        read_any_pattern(ring, Difficulty::Normal)?,
        read_bulletml(script)?,
    ];
    for pattern in patterns {
        let plain = Trace::new(pattern.clone(), Vec2::ZERO);
        let ranked = Trace::with_variables(pattern, Vec2::ZERO, Number::ONE, Some(Number::HALF));
        for mut trace in [plain, ranked] {
            let stepped: Result<(), Overrun> = (0..20).try_for_each(|_| trace.step());
            stepped?;
            assert!(trace.bullets().any(|at: Vec2| at != Vec2::ZERO));
        }
    }

    let error: Error = read_pattern("[[barrage]]\ncount = 0", Difficulty::Easy).unwrap_err();
    assert_eq!((error.line(), error.column()), (2_usize, 9_usize));
    assert!(error.cause().contains("count"));
    Ok(())
}

#[test]
fn handsets() -> Result<(), Error> {
    let default: (&'static str, Profile) = built_in_profile(DEFAULT_PROFILE).unwrap();
    assert!(built_in_profiles().any(|handset| handset == default));

    let own: Profile =
        read_profile("name = 'Own'\nwidth = 130\nheight = 150\ncolor_bits = 12\nheap_kb = 512")?;
    assert_eq!(own.name(), "Own");
    assert_eq!([own.width(), own.height()], [130_u16, 150]);
    let second: Micros = FRAME_BUDGET * u64::from(FRAMES_PER_SECOND);
    assert_eq!(second, 1_000_000_u64);
    Ok(())
}

fn rings() -> Setup {
    let campaign: Rc<Campaign> = built_in_campaign(Difficulty::Easy);
    let scene: Scene = campaign.scene("kunlun-rings").unwrap();
    assert!(campaign.scenes().any(|it| it.name == scene.name));
    assert_eq!(scene.kind(), SceneKind::Attack);
    Setup::new(campaign.clone(), scene.id, 1_u64).unwrap()
}

#[test]
fn a_run_on_a_handset() {
    let (_, profile) = built_in_profile("nokia-7210").unwrap();
    let mut display = Display::new(&profile);
    let mut run = Run::new(rings());
    display.load(&run);
    let start: Vec2 = run.world().player_position();
    let input = Input {
        dx: 16_i8,
        dy: 0_i8,
        focus: true,
        bell: false,
    };
    let work: Work = run.tick(input) + display.paint(&run);

    assert_eq!(run.world().player_position() - start, Vec2::from_ints(1, 0));
    assert_eq!(work[Task::PixelFlushed], 128_u32 * 128);
    let estimate: Micros = profile.estimate(work);
    assert!(estimate > 0);
    let panel: &Panel = display.panel();
    let rgba: &[u8] = panel.rgba();
    assert_eq!([panel.width(), panel.height()], [128_u16, 128]);
    assert_eq!(rgba.len(), 128 * 128 * 4);
}

#[test]
fn riders_modes_and_the_toll() {
    let riders: [Rider; 3] = [Rider::Yun, Rider::Mei, Rider::Lei];
    assert_eq!(riders.map(Rider::name), ["yun", "mei", "lei"]);
    let skills = [Skill::Greedy, Skill::Eager, Skill::GreedyNovice];
    assert_eq!(
        skills.map(Skill::name),
        ["greedy", "eager", "greedy-novice"]
    );
    let kinds = [SceneKind::BossRush, SceneKind::Daily];
    assert_eq!(kinds.map(SceneKind::name), ["boss-rush", "daily"]);
    let tolls: u32 = World::new(rings().with_rider(Rider::default()))
        .tally()
        .tolls;
    assert_eq!(tolls, 0);
}

#[test]
fn a_pilot_and_its_replay() -> Result<(), ReplayError> {
    let setup = rings().as_trainer();
    let mut world = World::new(setup.clone());
    let mut replay = Replay::of(&world);
    let mut pilot = Pilot::new(Skill::Still);
    let mut most_bullets = 0_usize;
    while !world.is_over() {
        let input: Input = pilot.steer(&world);
        let _: Work = world.tick(input);
        replay.record(input, &world);
        most_bullets = most_bullets.max(world.bullet_count());
    }
    let tally: Tally = world.tally();
    let earned: [u32; 4] = [tally.score, tally.hits, tally.grazes, world.fired()];
    assert!(world.is_cleared() && most_bullets > 0 && !earned.contains(&0));
    assert_eq!([tally.shields, tally.flawless, tally.continues], [0_u32; 3]);

    let file: Vec<u8> = write_replay(&replay);
    let read: Replay = read_replay(&file)?;
    let frames: Frames = read.frames();
    assert_eq!(frames, world.frame());
    assert_eq!(read.setup().scene().id, "kunlun-rings");
    assert_eq!(read.setup().difficulty(), Difficulty::Easy);
    let recorded: Replay = Pilot::new(Skill::Still).record(setup);
    assert!(read.inputs().eq(recorded.inputs()));
    let hash: Result<u32, Desync> = read.verify().map(|end: World| end.hash());
    assert_eq!(hash, Ok(world.hash()));
    assert!(Desync { frame: 57_u32 }.to_string().contains("57"));
    Ok(())
}
