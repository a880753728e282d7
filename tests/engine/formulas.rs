//! BulletML's formulas follow ordinary arithmetic.

use kunlun::cldc::Random;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::bulletml::{run, top};
use crate::*;

/// Read off a bullet's speed, so it must lie within 400 of zero.
fn value(formula: &str) -> f64 {
    run(
        &top(&format!("<fire><speed>{formula}</speed><bullet/></fire>")),
        2,
    )[0]
    .0
}

/// Read off a repeat.
fn whole_part(formula: &str) -> usize {
    let fire = "<action><fire><bullet/></fire></action>";
    run(
        &top(&format!("<repeat><times>{formula}</times>{fire}</repeat>")),
        1,
    )
    .len()
}

#[track_caller]
fn assert_values(cases: &[(&str, f64)]) {
    for &(formula, expected) in cases {
        let found = value(formula);
        assert!((found - expected).abs() < 1e-4, "{formula} is {found}");
    }
}

/// A formula and its value, with every result short of the limit.
fn random_formula(random: &mut Random, depth: u32) -> (String, f64) {
    let mut below = |bound: u32| (random.next_int() as u32 >> 8) % bound;
    if depth == 0 {
        let number = f64::from(below(20_000)) / 100.0 - 100.0;
        return (number.to_string(), number);
    }
    let operator = below(4) as usize;
    let shallower = below(depth);
    let (left, a) = random_formula(random, depth - 1);
    let (right, b) = random_formula(random, shallower);
    let (sign, result) = [('+', a + b), ('-', a - b), ('*', a * b), ('/', a / b)][operator];
    match (0.01..1e9).contains(&result.abs()) {
        true => (format!("({left} {sign} {right})"), result),
        false => (left, a),
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn operators_bind_as_they_do_on_paper() {
    assert_values(&[
        ("2+3*4", 14.0),
        ("(2+3)*4", 20.0),
        ("20-5-3", 12.0),
        ("24/4/2", 3.0),
        ("2+17%5*2", 6.0),
        ("-7%3", -1.0),
        ("5.5%2", 1.5),
        ("--3", 3.0),
        ("2--(-3)", -1.0),
        ("+.5*-4.", -2.0),
        ("$rank*10+$rand", 3.25),
    ]);
}

#[wasm_bindgen_test(unsupported = test)]
fn random_formulas_agree_with_floats() {
    let mut random = Random::new(1);
    let errors = (0..300).map(|_| {
        let (formula, expected) = random_formula(&mut random, 4);
        let size = expected.abs().max(1.0);
        value(&format!("{formula}/{size:.9}*100")) / 100.0 - expected / size
    });
    assert_within(1e-6, "formulas, as a share", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_whole_result_is_not_truncated_to_the_one_below() {
    for (formula, whole) in [
        ("0.7*10", 7),
        ("0.29*100", 29),
        ("1/3*6", 2),
        ("10-1/3*6", 8),
        ("2/(2/3)", 3),
        ("0.00002*250000", 5),
        ("1/3*3000000-999990", 10),
        ("2+1/3*6%2", 2),
        ("2+1%(1/3)*9", 2),
        ("$rank*30", 9),
        ("2.99999", 2),
    ] {
        assert_eq!(whole_part(formula), whole, "{formula}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn numbers_reach_2_to_the_31_and_stop_there() {
    assert_values(&[
        ("2147483647-2147483600.5", 46.5),
        ("46340*46340%500", 100.0),
        ("2000000000/1600000000", 1.25),
        ("2000000000*2000000000-2147483600", 48.0),
        ("2147483600-99999999999999999999999", -48.0),
        ("-1000/0.000000001/1073741824", -2.0),
    ]);
}

#[wasm_bindgen_test(unsupported = test)]
fn dividing_by_zero_gives_zero() {
    assert_values(&[("3+5/0", 3.0), ("3+5%0", 3.0), ("0/0", 0.0)]);
}
