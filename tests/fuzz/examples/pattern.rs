//! Reads barrage TOML or BulletML, and traces what is accepted.

#![no_main]

use kunlun::barrage::Trace;
use kunlun::cldc::Vec2;
use kunlun::formats::read_any_pattern;
use kunlun::game::Difficulty;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(pattern) = read_any_pattern(text, Difficulty::Normal) {
        let mut trace = Trace::new(pattern, Vec2::from_ints(30, 280));
        _ = (0..60).try_for_each(|_| trace.step());
    }
});
