//! Reads a profile, and paints and prices a frame on what is accepted.

#![no_main]

use kunlun::formats::{read_profile, read_replay};
use kunlun::game::{Display, Run};

thread_local! {
    static RUN: Run = {
        let replay = read_replay(include_bytes!("../../samples/replay-1.kunlun")).unwrap();
        let mut run = Run::new(replay.setup().clone());
        replay.inputs().take(100).for_each(|input| _ = run.tick(input));
        run
    };
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(profile) = read_profile(text) {
        RUN.with(|run| profile.estimate(Display::new(&profile).paint(run)));
    }
});
