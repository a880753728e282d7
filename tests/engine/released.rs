//! Replays that a release wrote. Neither they nor their hashes are ever renewed: if one fails, a
//! rule has changed under somebody's recordings.

use kunlun::formats::read_replay;
use kunlun::game::{Input, Replay, World};
use wasm_bindgen_test::wasm_bindgen_test;

macro_rules! sample {
    ($name:literal) => {
        include_bytes!(concat!("../samples/", $name, ".kunlun"))
    };
}

/// Each file, and the hash of the state at its end.
const SAMPLES: [(&[u8], u32); 8] = [
    (sample!("replay-1"), 0xB9E7_1084),
    (sample!("campaign-1"), 0x6D95_75FB),
    (sample!("campaign-1-easy"), 0x212F_C6C8),
    (sample!("campaign-1-normal"), 0x2B9F_BB18),
    (sample!("campaign-1-hard"), 0x43F6_94F3),
    (sample!("campaign-1-original"), 0xA179_A12D),
    (sample!("replay-2-lei"), 0x3C1F_82AF),
    (sample!("replay-2-mei"), 0xB373_9AFE),
];

#[wasm_bindgen_test(unsupported = test)]
fn every_sample_is_in_sync_in_every_frame_and_ends_on_its_hash() {
    for (file, hash) in SAMPLES {
        let end = read_replay(file).unwrap().verify();
        assert_eq!(end.map(|world| world.hash()), Ok(hash));
    }
}

/// The state hash leaves out some of these counts.
#[wasm_bindgen_test(unsupported = test)]
fn on_each_difficulty_a_sample_raises_the_bell_saves_a_life_dies_and_continues() {
    let counts = SAMPLES[2..6].iter().map(|(file, _)| {
        let replay = read_replay(file).unwrap();
        let end = replay.verify().unwrap();
        let tally = end.tally();
        format!(
            "{:?}: {} Bells, {} lives saved, {} lost, {} continues, {} flawless, cleared: {}",
            replay.setup().difficulty(),
            tally.shields,
            lives_saved(&replay),
            tally.hits,
            tally.continues,
            tally.flawless,
            end.is_cleared(),
        )
    });
    assert_eq!(
        counts.collect::<Vec<_>>(),
        [
            "Easy: 19 Bells, 5 lives saved, 12 lost, 2 continues, 11 flawless, cleared: true",
            "Normal: 20 Bells, 10 lives saved, 12 lost, 3 continues, 14 flawless, cleared: true",
            "Hard: 13 Bells, 5 lives saved, 12 lost, 3 continues, 3 flawless, cleared: false",
            "Original: 18 Bells, 12 lives saved, 14 lost, 3 continues, 4 flawless, cleared: false",
        ]
    );
}

/// The Bells that were raised after a hit, within its grace period.
fn lives_saved(replay: &Replay) -> usize {
    let mut world = World::new(replay.setup().clone());
    let saves_a_life = |input: &Input| {
        let was_hit = input.bell && is_about_to_die(world.clone());
        let shields = world.tally().shields;
        world.tick(*input);
        was_hit && world.tally().shields > shields
    };
    replay.inputs().filter(saves_a_life).count()
}

/// A death comes five frames after its hit, so one this soon was a hit already.
fn is_about_to_die(mut world: World) -> bool {
    let hits = world.tally().hits;
    for _ in 0..5 {
        world.tick(Input::default());
    }
    world.tally().hits > hits
}
