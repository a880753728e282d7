//! A campaign is never lost without a question.

use cldc::Named;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::screen::Item;
use super::*;
use crate::fixture::{HARMLESS, SNIPER};
use Key::*;

fn progress(app: &App) -> Option<(u64, Frames)> {
    let (replay, _) = app.unfinished()?;
    Some((replay.setup().seed, replay.frames()))
}

/// On the title, with a campaign that has scored waiting in storage.
fn with_one_waiting() -> (App, Replay) {
    let mut elsewhere = App::playing(HARMLESS);
    elsewhere.play_out();
    let waiting = elsewhere.unfinished().unwrap().0.clone();
    let mut app = App::against(HARMLESS);
    app.save.options.has_read_help = true;
    app.set_waiting(Some((waiting.clone(), false)));
    (app, waiting)
}

#[test]
fn retry_and_quit_ask_first_and_the_answer_starts_at_no() {
    for item in [Item::Retry, Item::Leave] {
        let mut app = App::playing(HARMLESS);
        app.wait(20);
        app.press(&[RightSoft]);
        let before = progress(&app);
        assert_eq!(app.pick(item), Screen::Question);
        assert_eq!(app.press(&[Fire]), Screen::Paused);
        assert_eq!(progress(&app), before);

        app.pick(item);
        app.pick(Item::Answer(true));
        assert_ne!(progress(&app), before);
    }
}

#[test]
fn at_game_over_no_key_but_confirm_spends_or_ends_anything_however_often_it_is_pressed() {
    for &key in Key::ALL.iter().filter(|&&key| key != Fire) {
        let mut app = App::playing(SNIPER);
        assert_eq!(app.play_out(), Screen::GameOver);
        let before = progress(&app);
        app.press(&[key; 9]);
        assert_eq!(progress(&app), before, "{key:?}");
    }
}

#[test]
fn a_confirm_that_is_still_being_mashed_as_the_bell_spends_no_continue() {
    let mut app = App::playing(SNIPER);
    assert_eq!(app.play_on(), Screen::GameOver);
    for _ in 0..20 {
        app.wait(4);
        assert_eq!(app.press(&[Fire]), Screen::GameOver);
    }
    app.wait(Screen::GameOver.lockout());
    assert_eq!(app.press(&[Fire]), Screen::Fight);
}

#[test]
fn practice_is_retried_with_one_key() {
    let mut app = App::practising(SNIPER);
    assert_eq!(app.play_out(), Screen::GameOver);
    assert_eq!(app.press(&[LeftSoft]), Screen::Fight);
}

#[test]
fn the_title_offers_a_waiting_campaign() {
    let (mut app, waiting) = with_one_waiting();
    assert_eq!(app.pick(Item::ResumeWaiting), Screen::StageResult);
    assert_eq!(app.frame(), waiting.frames());
}

#[test]
fn play_asks_before_it_ends_a_waiting_campaign_and_then_keeps_its_score() {
    let (mut app, waiting) = with_one_waiting();
    app.pick(Item::Open(Screen::Difficulty));
    assert_eq!(app.press(&[Fire]), Screen::Question);
    assert_eq!(app.press(&[RightSoft]), Screen::Difficulty);
    assert!(app.has_waiting());

    assert_eq!(app.press(&[Fire, Down, Fire]), Screen::Fight);
    let points = app.save.scores().map(|it| it.points);
    assert!(points.eq([waiting.verify().unwrap().tally().score]));
    assert!(!app.has_waiting());
}

#[test]
fn the_briefing_does_not_lead_round_the_question() {
    let (mut app, _) = with_one_waiting();
    app.save.options.has_read_help = false;
    app.pick(Item::Open(Screen::Difficulty));
    assert_eq!(app.press(&[Fire]), Screen::Briefing);
    assert_eq!(app.press(&[Fire]), Screen::Question);
}

#[test]
fn a_run_that_has_gone_on_elsewhere_leaves_no_second_score() {
    let mut app = App::playing(HARMLESS);
    app.play_out();
    app.hand_over();
    assert_eq!(app.screen, Screen::Title);
    assert_eq!(app.save.scores().count(), 0);
    assert_eq!(app.recordings().count(), 1);
}
