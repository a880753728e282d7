//! Looking back at a run: its hits, and its replay.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::fixture::{HARMLESS, SNIPER};
use crate::{Pilot, Setup, Skill};
use Key::*;

fn watching() -> App {
    let setup = Setup::new(campaign(HARMLESS, Difficulty::Normal), "campaign", 1).unwrap();
    let mut app = App::against(HARMLESS);
    app.watch(Pilot::new(Skill::Expert).record(setup));
    app
}

#[test]
fn a_replay_is_held_stepped_slowed_and_rewound_to_the_very_same_state() {
    let mut app = watching();
    let hash = |app: &App| app.run().unwrap().world.hash();
    app.wait(230);
    let before = hash(&app);
    let frames = [&[Right; 5][..], &[Left; 5], &[Fire, Up], &[Left], &[Right]].map(|keys| {
        app.press(keys);
        app.frame()
    });
    assert_eq!((frames, hash(&app)), ([250, 230, 230, 229, 230], before));
    app.press(&[Down, Fire]);
    app.wait(39);
    assert_eq!(app.frame(), 240);
}

#[test]
fn a_replay_goes_to_any_of_its_stages_from_the_pause_or_the_end() {
    let mut app = watching();
    let jump_to = |app: &mut App, stage| {
        let item = app
            .items()
            .find(|it| matches!(*it, Item::Jump(to, _) if to == stage));
        assert_eq!(app.pick(item.unwrap()), Screen::Fight);
        assert_eq!(app.run().unwrap().world.stage_number(), stage);
    };
    app.press(&[RightSoft]);
    jump_to(&mut app, 2);
    assert_eq!(app.play_on(), Screen::ReplayEnd);
    jump_to(&mut app, 1);
}

#[test]
fn each_hit_can_be_seen_again_and_practised_but_not_at_a_campaigns_cost_unasked() {
    let mut app = App::playing(SNIPER);
    assert_eq!(app.play_out(), Screen::GameOver);
    app.pick(Item::Open(Screen::Hits));
    assert_eq!(app.items().count(), 3);
    assert!(app.read_aloud().contains("one-attack 0:"));

    let hit = app.hits()[2].frame;
    assert_eq!(app.press(&[Right]), Screen::Fight);
    assert!((hit - 75..hit - 60).contains(&app.frame()));
    app.press(&[RightSoft]);
    assert_eq!(app.pick(Item::Leave), Screen::Hits);

    assert_eq!(app.press(&[Fire]), Screen::Question);
    assert_eq!(app.pick(Item::Answer(true)), Screen::Fight);
    assert_eq!(app.run().unwrap().world.setup.span, ATTACK);
}
