use handset::{Key, Keypad};

use super::*;

#[wasm_bindgen_test(unsupported = test)]
fn it_is_told_its_screen_seed_and_keys() {
    let asked = [
        ("width", 96),
        ("height", 96),
        ("seed", 7),
        ("keys", 0x20_0104),
    ];
    let frame = asked.map(|(name, value)| expect(&call(name, &[]), value));
    let mut game = installed(&module("", &frame.concat()), &phone(""));
    let mut keypad = Keypad::default();
    keypad.set(Key::Left, true);
    keypad.set(Key::Num5, true);
    game.tick(Game::input(keypad.poll()));
    assert_eq!(game.failure(), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn its_entries_are_called_in_order() {
    let log = |at| call("log", &[at, 1]);
    let entry = |name, at| format!(r#"(func (export "{name}") {})"#, log(at));
    let entries = [entry("start", 0), entry("pause", 1), entry("resume", 2)];
    let (mut game, _) = run(&(data(b"sprf") + &entries.concat()), &log(3));
    assert!(game.new_log().eq(["s", "f"]));
    game.pause();
    game.pause();
    game.tick(KeyState::default());
    assert!(game.new_log().eq(["p", "r", "f"]));
    game.tick(Game::after_call(KeyState::default()));
    assert!(
        game.log()
            .skip(4)
            .eq([(2, "f"), (3, "p"), (3, "r"), (3, "f")])
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_copy_plays_on_as_the_original_does_and_apart_from_it() {
    let items = "(global $x (mut i32) (i32.const 0))
        (func $grow (drop (memory.grow (i32.const 1)))) (start $grow)";
    let frame = "(global.set $x (i32.add (global.get $x) (call $keys)))
        (i32.store (i32.const 70000) (i32.add (i32.load (i32.const 70000)) (global.get $x)))
        (call $fill_rect (global.get $x) (i32.load (i32.const 70000)) (i32.const 2) (i32.const 2) (i32.const -1))";
    let (mut game, _) = run(items, frame);
    let holding = |key| KeyState::from_iter([key]);
    game.tick(holding(Key::Up));
    let mut same = game.clone();
    let mut other = game.clone();
    other.tick(holding(Key::Down));
    assert_eq!(same.tick(holding(Key::Left)), game.tick(holding(Key::Left)));
    assert_eq!((same.hash(), picture(&same)), (game.hash(), picture(&game)));
    assert_ne!(other.hash(), game.hash());
    assert_eq!(picture(&same)[8][6], 0xFF_FFFF);
}

#[wasm_bindgen_test(unsupported = test)]
fn records_are_kept_within_their_quota() {
    let frame = [
        expect(&call("read_record", &[0, 100, 4]), -1),
        expect(&call("write_record", &[0, 0, 8000]), 1),
        expect(&call("write_record", &[1, 0, 193]), 0),
        expect(&call("write_record", &[16, 0, 1]), 0),
        expect(&call("write_record", &[0, 0, 4]), 1),
        expect(&call("write_record", &[1, 0, 193]), 1),
        expect(&call("read_record", &[0, 100, 2]), 4),
        expect("(i32.load (i32.const 100))", 0x0201),
    ];
    assert_eq!(run(&data(&[1, 2, 3, 4]), &frame.concat()).0.failure(), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_frame_has_only_so_many_tones_and_lines_of_log() {
    let body = call("play_tone", &[69, 100, 50]) + &call("log", &[0, 60_000]);
    let (game, _) = run("", &repeat(100, &body));
    assert_eq!(game.tones().count(), 8);
    assert!(game.new_log().eq(vec![" ".repeat(256); 16]));
}
