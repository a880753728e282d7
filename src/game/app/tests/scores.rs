//! Signing, and which difficulty's records are shown.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::screen::Item;
use super::*;
use crate::Setup;
use crate::fixture::{HARMLESS, SNIPER};
use Key::*;

/// A link's campaign on hard, quit after its first stage.
pub(super) fn at_name_entry() -> App {
    let mut app = App::against(HARMLESS);
    let hard = campaign(HARMLESS, Difficulty::Hard);
    app.start(Setup::new(hard, "campaign", 1).unwrap(), None);
    app.play_out();
    app.press(&[Fire, RightSoft]);
    app.pick(Item::Leave);
    assert_eq!(app.pick(Item::Answer(true)), Screen::NameEntry);
    app
}

fn type_in(app: &mut App, text: &str) {
    for letter in text.chars() {
        assert!(app.take_typing(match letter {
            '\u{8}' => Typing::Erase,
            _ => Typing::Letter(letter),
        }));
    }
}

#[test]
fn a_typed_name_is_signed_and_shown_in_the_table_that_it_went_into() {
    let mut app = at_name_entry();
    assert!(app.read_aloud().contains(" on Hard"));
    type_in(&mut app, "s?axy\u{8}M");
    assert_eq!(app.press(&[Fire]), Screen::Scores);
    let page = app.read_aloud();
    assert!(page.contains("Hard") && page.contains("1 SAM"), "{page}");
    assert!(!app.take_typing(Typing::Letter('m')));
}

#[test]
fn a_score_that_is_put_off_can_be_signed_on_another_visit() {
    let mut app = at_name_entry();
    assert_eq!(app.press(&[RightSoft]), Screen::Title);

    let mut later = App::against(HARMLESS);
    later.save = app.save;
    assert_eq!(later.pick(Item::Open(Screen::NameEntry)), Screen::NameEntry);
    later.press(&[LeftSoft, RightSoft]);
    assert!(later.items().all(|it| it != Item::Open(Screen::NameEntry)));
}

#[test]
fn practice_shows_the_stars_of_the_difficulty_that_it_names_however_that_was_set() {
    let mut app = App::against(HARMLESS);
    app.save.mark_flawless(Difficulty::Hard, "one-attack");
    app.pick(Item::Open(Screen::Practice));
    app.put_cursor_on(Item::Start(ATTACK));
    assert!(!app.read_aloud().contains('*'));
    app.save.options.difficulty = Difficulty::Hard;
    assert!(app.read_aloud().contains('*'));
}

#[test]
fn a_replay_and_its_place_in_the_list_say_how_the_run_went() {
    let mut unfinished = App::playing(HARMLESS);
    unfinished.wait(9);
    let mut lost = App::playing(SNIPER);
    lost.play_out();
    let mut won = App::practising(HARMLESS);
    won.play_out();
    for (mut app, words) in [
        (unfinished, "Unfinished in stage 1"),
        (lost, "Lost in stage 1"),
        (won, "Won"),
    ] {
        let (replay, outcome) = app.recordings().next().unwrap();
        assert_eq!(&*outcome.in_words(Language::default()), words);
        app.watch(replay.clone());
        assert_eq!(app.play_on(), Screen::ReplayEnd);
        let verdict = format!("{words}. Score {}", outcome.score);
        assert!(app.read_aloud().contains(&verdict), "{}", app.read_aloud());
    }
}
