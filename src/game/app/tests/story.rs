#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::fixture::HARMLESS;

fn at_the_first_boss() -> App {
    let mut app = App::playing(HARMLESS);
    assert!(app.aside().is_some());
    assert_eq!(app.play_until_a_change(), Screen::Story);
    app
}

#[test]
fn a_boss_and_the_rider_take_turns_while_the_fight_waits() {
    let mut app = at_the_first_boss();
    let frame = app.frame();
    app.press(&[Key::Num5]);
    app.wait(Screen::Story.lockout());
    for name in ["Bifang", "Yun", "Bifang"] {
        let boss = app.run().unwrap().world.boss().unwrap().0.name.clone();
        assert_eq!(app.speech().unwrap().name, name.replace("Bifang", &boss));
        assert_eq!(app.frame(), frame);
        app.press(&[Key::Fire]);
    }
    assert_eq!(app.screen, Screen::Fight);
}

#[test]
fn one_key_skips_it() {
    let mut app = at_the_first_boss();
    app.wait(Screen::Story.lockout());
    assert_eq!(app.press(&[Key::RightSoft]), Screen::Fight);
}

#[test]
fn a_retry_a_pilot_and_practice_have_none() {
    let mut retried = App::playing(HARMLESS);
    retried.retry();
    let mut piloted = retried.clone();
    piloted.start(
        retried.run().unwrap().world.setup.clone(),
        Some(crate::Skill::Still),
    );
    let mut practised = App::against(HARMLESS);
    practised.begin(Span::Stage(0));
    for mut app in [retried, piloted, practised] {
        assert!(app.aside().is_none());
        assert_ne!(app.play_until_a_change(), Screen::Story);
    }
}

#[test]
fn a_continue_gives_the_lesser_ending() {
    let endings = [0, 1].map(|continues| {
        let mut app = App::playing(HARMLESS);
        app.session.as_mut().unwrap().run.world.tally.continues = continues;
        app.homecoming().1
    });
    assert_eq!(endings, [text::YUN_BEST_ENDING, text::YUN_ENDING]);
}
