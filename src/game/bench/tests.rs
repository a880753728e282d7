use super::*;
use crate::cldc::Task;
use crate::formats::{PatternOptions, built_in_campaign, built_in_profile, pattern_setup};
use crate::game::{Difficulty, Display, Input, Pilot, Run, Setup, Skill};

fn setup() -> Setup {
    let campaign = built_in_campaign(Difficulty::Normal);
    Setup::new(campaign, "terraces", 1).unwrap().as_trainer()
}

fn recorded(frames: u32) -> Timeline {
    let mut timeline = Timeline::new(setup());
    timeline.hand_to(Skill::Novice);
    (0..frames).for_each(|_| assert!(timeline.grow()));
    timeline
}

fn profiler_of(timeline: &Timeline) -> Profiler {
    let mut profiler = Profiler::new(built_in_profile("motorola-e398").unwrap().1, &setup());
    while profiler.advance(timeline.replay()) {}
    profiler
}

#[test]
fn winding_in_any_order_gives_the_frame_that_playing_gives() {
    let mut timeline = recorded(800);
    let mut run = Run::new(setup());
    let played = timeline
        .replay()
        .inputs()
        .map(|it| (run.tick(it), run.world().hash()));
    let played: Vec<_> = played.collect();
    for frame in [700, 699, 250, 1, 500, 499, 501, 800] {
        timeline.wind_to(frame);
        let found = (timeline.logic(), timeline.run().world().hash());
        assert_eq!(found, played[frame as usize - 1], "frame {frame}");
    }
}

#[test]
fn a_ledger_costs_each_frame_as_painting_it_does() {
    let mut timeline = recorded(600);
    let profiler = profiler_of(&timeline);
    let mut display = Display::new(profiler.profile());
    for (frame, cost) in (1..).zip(profiler.costs()) {
        timeline.wind_to(frame);
        let work = timeline.logic() + display.paint(timeline.run());
        assert_eq!(cost, profiler.profile().estimate(work), "frame {frame}");
        assert_eq!(work[Task::PixelFlushed], 176 * 204);
    }
}

#[test]
fn steering_from_the_middle_replaces_the_rest_in_the_replay_and_the_ledger() {
    let mut timeline = recorded(600);
    let mut profiler = profiler_of(&timeline);
    timeline.wind_to(600);
    timeline.wind_to(230);
    profiler.rewind(timeline.run());
    let left = Input {
        dx: -127,
        ..Input::default()
    };
    (0..100).for_each(|_| timeline.steer(left));
    while profiler.advance(timeline.replay()) {}

    assert_eq!(profiler.summary(), profiler_of(&timeline).summary());
    timeline.wind_to(0);
    timeline.wind_to(600);
    assert_eq!(timeline.frame(), 330);
    assert_eq!(
        timeline.replay().verify().unwrap().hash(),
        timeline.run().world().hash()
    );
}

#[test]
fn a_reel_records_what_its_pilot_would_alone() {
    let alone = Pilot::new(Skill::Novice).record(setup());
    assert!(recorded(400).replay().inputs().eq(alone.inputs().take(400)));
}

#[test]
fn a_summary_ranks_the_frames() {
    let profiler = profiler_of(&recorded(400));
    let summary = profiler.summary();
    let mut costs = profiler.costs().collect::<Vec<_>>();
    assert_eq!(costs[summary.worst_frame as usize - 1], summary.peak);
    costs.sort();
    assert_eq!((summary.p95, summary.peak), (costs[379], costs[399]));
}

#[test]
fn rounded_steps_leave_14_of_360_paths() {
    let ring = "[[barrage]]\ncount = 360\nspeed = 2";
    let mut run = Run::new(pattern_setup(ring, PatternOptions::default()).unwrap());
    while run.world().bullets().first().and_then(|it| it.age()) < Some(20) {
        run.tick(Input::default());
    }
    assert_eq!(paths(run.world()), 360);
    assert_eq!(paths(with_rounded_steps(&run).world()), 14);
}
