//! Frames of real play, for judging the picture by eye.

use std::fs;

use cldc::Frames;
use formats::write_png;
use handset::{Display, Midlet};

use crate::fixture::shipped;
use crate::world::{Event, Phase};
use crate::{Difficulty, Pilot, Run, SceneKind, Setup, Skill};

/// One of each size of screen.
pub(crate) const HANDSETS: [&str; 7] = [
    "nokia-7210",
    "nokia-6101",
    "motorola-e398",
    "sony-ericsson-k750",
    "sony-ericsson-k800",
    "nokia-e61",
    "nokia-n80",
];

/// Writes what `display` shows to `target/sheets/<handset>/<name>.png`.
pub(crate) fn save(display: &Display<impl Midlet>, handset: &str, name: &str) {
    let folder = shipped::path("target/sheets").join(handset);
    fs::create_dir_all(&folder).unwrap();
    fs::write(
        folder.join(format!("{name}.png")),
        write_png(display.panel()),
    )
    .unwrap();
}

/// What is worth a picture in this frame. `fell` is when a boss last did.
fn moment(run: &Run, fell: Option<Frames>) -> Option<&'static str> {
    let frame = run.world.frame();
    match run
        .world
        .boss_fight
        .map(|boss_fight| (boss_fight.phase, boss_fight.clock))
    {
        None if frame == 30 => Some("opening"),
        None if fell.is_some_and(|at| at + 5 == frame) => Some("fell"),
        None if frame.is_multiple_of(200) => Some("wave"),
        Some((Phase::Warning, 30)) => Some("warning"),
        Some((Phase::Entrance, 12)) => Some("entrance"),
        Some((Phase::Announcement, 8)) => Some("title"),
        Some((Phase::Attack, 120)) => Some("attack"),
        Some((Phase::Fall, 36)) => Some("fall"),
        _ => None,
    }
}

#[test]
#[ignore = "writes pictures to target/sheets, to be judged by eye"]
fn play_sheets() {
    let mut displays = HANDSETS.map(|id| (id, Display::new(&shipped::profile(id))));
    let campaign = shipped::campaign(Difficulty::Hard);
    for scene in campaign.scenes().filter(|it| it.kind() == SceneKind::Stage) {
        let mut run = Run::new(Setup::new(campaign.clone(), scene.id, 1).unwrap());
        let mut pilot = Pilot::new(Skill::Expert);
        let mut fell = None;
        while !run.world.is_over() {
            run.tick(pilot.steer(&run.world));
            let frame = run.world.frame();
            let mut events = run.world.events.iter();
            if events.any(|it| matches!(it, Event::BossFell(_))) {
                fell = Some(frame);
            }
            if let Some(moment) = moment(&run, fell) {
                for (id, display) in &mut displays {
                    display.paint(&run);
                    save(display, id, &format!("{}-{frame:04}-{moment}", scene.id));
                }
            }
        }
    }
}
