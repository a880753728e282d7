use super::*;

fn instructions(items: &str, frame: &str) -> u32 {
    let (game, work) = run(items, frame);
    assert_eq!(game.failure(), None);
    work[Task::Instruction]
}

#[wasm_bindgen_test(unsupported = test)]
fn structure_is_free() {
    assert_eq!(instructions("", "(block (loop nop)) nop"), 0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_loop_costs_each_of_its_turns() {
    assert_eq!(instructions("", &repeat(1000, "")), 7 * 1000);
}

#[wasm_bindgen_test(unsupported = test)]
fn code_that_a_branch_skips_is_not_counted() {
    let long = "(drop (i32.const 0))".repeat(50);
    for (frame, count) in [
        (format!("(if (i32.const 0) (then {long}))"), 2),
        (format!("(if (i32.const 1) (then {long}))"), 102),
        (format!("(if (i32.const 0) (then {long}) (else nop))"), 2),
        (format!("(block (br_if 0 (i32.const 1)) {long})"), 2),
        (format!("(block (br_table 0 0 (i32.const 1)) {long})"), 2),
        (format!("return {long}"), 1),
    ] {
        assert_eq!(instructions("", &frame), count, "{frame}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_call_costs_what_it_runs() {
    let items = "(func $two (result i32) (i32.add (i32.const 1) (i32.const 1)))";
    assert_eq!(instructions(items, "(drop (call $two))"), 5);
}

#[wasm_bindgen_test(unsupported = test)]
fn bulk_work_costs_by_its_length() {
    let fill = "(memory.fill (i32.const 0) (i32.const 1) (i32.const 4000))";
    let copy = "(memory.copy (i32.const 0) (i32.const 8) (i32.const 40000))";
    assert_eq!(instructions("", fill), 4 + 1000);
    assert_eq!(instructions("", copy), 4 + 10_000);
    let wide = format!("(func $wide (local {}))", "i64 ".repeat(6400));
    assert_eq!(instructions(&wide, "(call $wide)"), 1 + 100);
}

#[wasm_bindgen_test(unsupported = test)]
fn instructions_are_priced_at_the_measured_rate() {
    let (_, work) = run("", &repeat(8000, ""));
    let micros = |speed| phone(speed).costs.price(&work.totals());
    assert_eq!(micros("speed.vm_mhz = 1"), 42_000);
    assert_eq!(micros("speed.vm_mhz = 42"), 999);
    assert_eq!(micros("speed.compute = 38"), 21_000);
}
