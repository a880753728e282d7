use super::*;
use crate::cldc::Task;
use crate::formats::{Proving, built_in_campaign, built_in_profile, proving_ground};
use crate::game::{Difficulty, Display, Input, Pilot, Run, Setup, Skill};

fn setup() -> Setup {
    let campaign = built_in_campaign(Difficulty::Normal);
    Setup::new(campaign, "terraces", 1).unwrap().as_trainer()
}

fn recorded(frames: u32) -> Reel {
    let mut reel = Reel::new(setup());
    reel.hand_to(Skill::Novice);
    (0..frames).for_each(|_| assert!(reel.grow()));
    reel
}

fn ledger_of(reel: &Reel) -> Ledger {
    let mut ledger = Ledger::new(built_in_profile("motorola-e398").unwrap().1, &setup());
    while ledger.advance(reel.replay()) {}
    ledger
}

#[test]
fn winding_in_any_order_gives_the_frame_that_playing_gives() {
    let mut reel = recorded(800);
    let mut run = Run::new(setup());
    let played = reel
        .replay()
        .inputs()
        .map(|it| (run.tick(it), run.world().hash()));
    let played: Vec<_> = played.collect();
    for frame in [700, 699, 250, 1, 500, 499, 501, 800] {
        reel.wind_to(frame);
        let found = (reel.logic(), reel.run().world().hash());
        assert_eq!(found, played[frame as usize - 1], "frame {frame}");
    }
}

#[test]
fn a_ledger_costs_each_frame_as_painting_it_does() {
    let mut reel = recorded(600);
    let ledger = ledger_of(&reel);
    let mut display = Display::new(ledger.profile());
    for (frame, cost) in (1..).zip(ledger.costs()) {
        reel.wind_to(frame);
        let work = reel.logic() + display.paint(reel.run());
        assert_eq!(cost, ledger.profile().estimate(work), "frame {frame}");
        assert_eq!(work[Task::PixelFlushed], 176 * 204);
    }
}

#[test]
fn steering_from_the_middle_replaces_the_rest_in_the_replay_and_the_ledger() {
    let mut reel = recorded(600);
    let mut ledger = ledger_of(&reel);
    reel.wind_to(600);
    reel.wind_to(230);
    ledger.rewind(reel.run());
    let left = Input {
        dx: -127,
        ..Input::default()
    };
    (0..100).for_each(|_| reel.steer(left));
    while ledger.advance(reel.replay()) {}

    assert_eq!(ledger.summary(), ledger_of(&reel).summary());
    reel.wind_to(0);
    reel.wind_to(600);
    assert_eq!(reel.frame(), 330);
    assert_eq!(
        reel.replay().verify().unwrap().hash(),
        reel.run().world().hash()
    );
}

#[test]
fn a_reel_records_what_its_pilot_would_alone() {
    let alone = Pilot::new(Skill::Novice).record(setup());
    assert!(recorded(400).replay().inputs().eq(alone.inputs().take(400)));
}

#[test]
fn a_summary_ranks_the_frames() {
    let ledger = ledger_of(&recorded(400));
    let (summary, mut costs) = (ledger.summary(), ledger.costs().collect::<Vec<_>>());
    assert_eq!(costs[summary.worst_frame as usize - 1], summary.peak);
    costs.sort();
    assert_eq!((summary.p95, summary.peak), (costs[379], costs[399]));
}

#[test]
fn rounded_steps_leave_14_of_360_paths() {
    let ring = "[[barrage]]\ncount = 360\nspeed = 2";
    let mut run = Run::new(proving_ground(ring, Proving::default()).unwrap());
    while run.world().bullets().first().and_then(|it| it.age()) < Some(20) {
        run.tick(Input::default());
    }
    assert_eq!(paths(run.world()), 360);
    assert_eq!(paths(with_rounded_steps(&run).world()), 14);
}
