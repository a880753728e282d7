use FailureKind::*;
use cldc::Random;

use super::*;

#[wasm_bindgen_test(unsupported = test)]
fn floats_stop_it_on_cldc_1_0_alone_and_their_function_is_named() {
    for (items, place) in [
        ("(func $wobble (drop (f32.const 1)))", "`wobble`"),
        ("(func $wobble (param f64))", "`wobble`"),
        ("(func (local f32))", "function 18"),
        ("(global f64 (f64.const 0))", "global 0"),
    ] {
        assert_stopped(&run(items, "").0, Floats, place);
        let later = installed(&module(items, ""), &phone("cldc = '1.1'"));
        assert_eq!(later.failure(), None);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn memory_and_images_share_the_heap() {
    let large = r#"(module (memory (export "memory") 4) (func (export "frame")))"#;
    assert_stopped(&installed(large, &phone("")), Memory, "reached 256 KB");
    let grow = |pages| format!("(drop (memory.grow (i32.const {pages})))");
    assert_eq!(run("", &grow(2)).0.failure(), None);
    assert_stopped(&run("", &grow(3)).0, Memory, "the heap is 200");

    let file = png(100, &[0; 10_000]);
    let load = call("load_image", &[0, file.len() as i32]) + "drop";
    assert_eq!(run(&data(&file), &load).0.failure(), None);
    for frame in [grow(2) + &load, load + &grow(2)] {
        assert_stopped(&run(&data(&file), &frame).0, Memory, "reached 202 KB");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_jar_limit_is_on_the_packed_size() {
    let with = |bytes: &[u8]| installed(&module(&data(bytes), ""), &phone("jar_kb = 2"));
    assert_eq!(with(&[0; 4000]).failure(), None);
    let mut random = Random::new(1);
    let noise: Vec<_> = (0..4000).map(|_| random.next_int() as u8).collect();
    assert_stopped(&with(&noise), Size, "the limit is 2");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_frame_that_never_ends_is_stopped() {
    for (body, things) in [
        (String::new(), "instructions"),
        (
            "(memory.fill (i32.const 0) (i32.const 0) (i32.const 65536))".into(),
            "instructions",
        ),
        (call("keys", &[]) + "drop", "calls"),
        (call("fill_rect", &[0, 0, 96, 96, 0]), "pixels"),
    ] {
        assert_stopped(&run("", &format!("(loop {body} (br 0))")).0, Hang, things);
    }
    let start = "(func $spin (loop (br 0))) (start $spin)";
    assert_stopped(&run(start, "").0, Hang, "instructions");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_trap_stops_it_with_its_cause() {
    let items = data(b"no\nlives") + "(func $deep (call $deep))";
    for (frame, cause) in [
        ("unreachable".into(), "unreachable"),
        ("(call $deep)".into(), "stack"),
        (
            "(drop (i32.div_s (i32.const 1) (i32.const 0)))".into(),
            "divide by zero",
        ),
        (call("panic", &[0, 8]), "no lives"),
        (call("log", &[65_535, 2]), "outside its memory"),
        (call("image_width", &[3]) + "drop", "no image 3"),
        (call("load_image", &[0, 8]) + "drop", "could not be loaded"),
    ] {
        assert_stopped(&run(&items, &frame).0, Trap, cause);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_stopped_game_shows_the_phones_page_and_does_no_more() {
    let frame = call("fill_rect", &[0, 0, 96, 96, 0xFF_0000]) + "unreachable";
    let (mut game, _) = run("", &frame);
    let mut colors = picture(&game).concat();
    colors.sort();
    colors.dedup();
    assert_eq!(colors, [0, 0xFF_FFFF]);
    assert_eq!(game.tick(KeyState::default()), Work::default());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_file_that_is_no_cartridge_is_refused_with_the_cause() {
    let memory = r#"(memory (export "memory") 1)"#;
    let sound = format!(r#"{memory} (func (export "frame"))"#);
    for (items, cause) in [
        ("(func (drop (i32.const 0)))".into(), "`memory`"),
        (memory.into(), "`frame`"),
        (
            format!(r#"{sound} (func (export "pause") (param i32))"#),
            "`pause`",
        ),
        (
            format!(r#"(import "env" "width" (func (result i32))) {sound}"#),
            "`env.width`",
        ),
        (
            format!(r#"(import "midp" "width" (func)) {sound}"#),
            "`midp.width`",
        ),
        (
            format!(r#"(import "midp" "keys" (global i32)) {sound}"#),
            "`midp.keys`",
        ),
        (format!("{sound} (table 20000 funcref)"), "10000 entries"),
        (format!("{sound} (func (i32.add))"), "not WebAssembly"),
    ] {
        let file = wat::parse_str(format!("(module {items})")).unwrap();
        let error = Cartridge::read(&file).err().unwrap().to_string();
        assert!(error.contains(cause), "{items}: {error}");
    }
    let large = Cartridge::read(&vec![0; 3 << 20]).err().unwrap();
    assert!(large.to_string().contains("2 MB"));
}
