use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// What comes of each step, when it is asked to turn before each.
fn steps(field: &mut Field, turns: &[(i32, i32)]) -> Vec<Option<Event>> {
    let step = |&turn| {
        field.turn(turn);
        field.step(&mut Random::new(1))
    };
    turns.iter().map(step).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn it_cannot_turn_back_but_can_make_a_quick_u_turn() {
    let mut field = Field::new(16, 16);
    steps(&mut field, &[(-1, 0)]);
    assert_eq!(field.body[0], (5, 13));
    field.turn((0, -1));
    steps(&mut field, &[(-1, 0), (-1, 0)]);
    assert_eq!(field.body[0], (4, 12));
}

#[wasm_bindgen_test(unsupported = test)]
fn it_may_follow_its_tail_but_not_bite_itself() {
    let circle = [(0, -1), (-1, 0), (0, 1)];
    let mut field = Field::new(16, 16);
    assert_eq!(steps(&mut field, &circle), [None, None, None]);

    let mut field = Field::new(9, 16);
    assert_eq!(steps(&mut field, &[(1, 0)]), [Some(Event::Ate)]);
    assert!(!field.body.contains(&field.apple));
    assert_eq!(steps(&mut field, &circle)[2], Some(Event::Ended));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_best_score_outlives_the_game() {
    let mut game = Snake::start();
    game.update(Keys::pressing(&[Key::Fire]));
    (0..100).for_each(|_| game.update(Keys::NONE));
    assert!(matches!(
        game.screen,
        Screen::GameOver { is_best: true, .. }
    ));
    assert_eq!(Snake::start().best, 1);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_call_pauses_it() {
    let mut game = Snake::start();
    game.update(Keys::pressing(&[Key::Fire]));
    game.pause();
    (0..100).for_each(|_| game.update(Keys::NONE));
    assert_eq!(game.screen, Screen::Paused);
}
