//! Whole runs, on the stage data inside the sample replay, which no retuning can reach.

use kunlun::formats::{built_in_profile, built_in_profiles, read_replay};
use kunlun::game::{Display, Input, Replay, Run, World};
use wasm_bindgen_test::wasm_bindgen_test;

fn sample() -> Replay {
    read_replay(include_bytes!("../samples/replay-1.kunlun")).unwrap()
}

fn play(inputs: impl Iterator<Item = Input>) -> World {
    let mut world = World::new(sample().setup().clone());
    for input in inputs {
        world.tick(input);
    }
    world
}

#[wasm_bindgen_test(unsupported = test)]
fn the_bell_turns_away_a_hit_that_would_have_landed() {
    let sample = sample();
    let raised = sample.inputs().position(|input| input.bell).unwrap();
    let inputs = || sample.inputs().take(raised + 70);
    let without_bell = inputs().map(|input| Input {
        bell: false,
        ..input
    });
    let hits_before = play(inputs().take(raised)).tally().hits;
    assert_eq!(play(inputs()).tally().hits, hits_before);
    assert!(play(without_bell).tally().hits > hits_before);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_picture_owes_nothing_to_the_one_before() {
    let sample = sample();
    let (_, profile) = built_in_profiles().next().unwrap();
    let mut run = Run::new(sample.setup().clone());
    let mut used = Display::new(&profile);
    used.load(&run);
    let blank = used.clone();
    for input in sample.inputs().take(200) {
        let mut fresh = blank.clone();
        run.tick(input);
        used.paint(&run);
        fresh.paint(&run);
        let frame = run.world().frame();
        assert!(used.panel().rgba() == fresh.panel().rgba(), "frame {frame}");
    }
}

/// A display keeps its text laid out. Here it is shown a campaign backward, as a tester may wind one.
#[wasm_bindgen_test(unsupported = test)]
fn neither_a_picture_nor_its_work_owes_anything_to_a_later_one() {
    let replay = read_replay(include_bytes!("../samples/campaign-1.kunlun")).unwrap();
    let mut run = Run::new(replay.setup().clone());
    let mut moments = Vec::new();
    for input in replay.inputs().take(3000) {
        run.tick(input);
        moments.extend(run.world().frame().is_multiple_of(17).then(|| run.clone()));
    }
    let mut used = Display::new(&built_in_profile("nokia-7210").unwrap().1);
    used.load(&moments[0]);
    let blank = used.clone();
    for run in moments
        .iter()
        .rev()
        .skip_while(|it| it.world().stage().name != moments[0].world().stage().name)
    {
        let mut fresh = blank.clone();
        assert_eq!(used.paint(run), fresh.paint(run));
        assert!(
            used.panel().rgba() == fresh.panel().rgba(),
            "frame {}",
            run.world().frame()
        );
    }
}

/// Unlike the state's hash in `released.rs`, this one changes with the art. Take the new one from a
/// native run, which `wasm-pack test` then holds each browser to.
#[wasm_bindgen_test(unsupported = test)]
fn a_whole_campaign_gives_the_same_pictures_on_every_host() {
    let replay = read_replay(include_bytes!("../samples/campaign-1.kunlun")).unwrap();
    let mut display = Display::new(&built_in_profile("nokia-6101").unwrap().1);
    let mut run = Run::new(replay.setup().clone());
    let mut pictures = 0_u32;
    for input in replay.inputs() {
        run.tick(input);
        if run.world().frame().is_multiple_of(25) {
            display.paint(&run);
            let bytes = display.panel().rgba().iter();
            pictures = bytes.fold(pictures, |hash, &byte| {
                (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
            });
        }
    }
    assert_eq!(pictures, 752_727_088);
}
