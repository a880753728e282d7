//! What each BulletML element does. `make conformance` compares whole files with libbulletml.

use kunlun::barrage::Number;
use kunlun::formats::{read_bulletml, read_replay};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::*;

/// Drops a bullet that stays where it is.
const MARK: &str = "<fire><speed>0</speed><bullet/></fire>";

/// The bullets after `steps`, at a `$rank` of 0.3 and a `$rand` of 0.25.
pub fn run(text: &str, steps: u32) -> Vec<Point> {
    let pattern = read_bulletml(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
    let rank = Number::from_raw(300_000_000);
    let rand = Number::from_raw(250_000_000);
    let mut trace = Trace::with_variables(pattern, vector((300.0, 0.0)), rank, Some(rand));
    (0..steps).for_each(|_| trace.step().unwrap());
    trace.bullets().map(point).collect()
}

pub fn top(commands: &str) -> String {
    top_and(commands, "")
}

fn top_and(commands: &str, definitions: &str) -> String {
    format!("<bulletml><action label='top'>{commands}</action>{definitions}</bulletml>")
}

fn fire(kind: &str, degrees: i32, rest: &str) -> String {
    format!("<fire><direction type='{kind}'>{degrees}</direction>{rest}</fire>")
}

/// One bullet that starts to the right at speed 1, and does `commands`.
fn living(commands: &str) -> String {
    let bullet = format!("<bullet><action>{commands}</action></bullet>");
    top(&fire("absolute", 90, &bullet))
}

#[track_caller]
fn assert_after(steps: u32, text: &str, expected: &[Point]) {
    let bullets = run(text, steps);
    let mut pairs = bullets.iter().zip(expected);
    let agree = bullets.len() == expected.len() && pairs.all(|(&a, &b)| distance(a, b) < 0.02);
    assert!(agree, "{bullets:?}, not {expected:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bullet_is_aimed_at_speed_1_and_first_moves_in_the_next_step() {
    assert_after(1, &top("<fire><bullet/></fire>"), &[(0.0, 0.0)]);
    assert_after(11, &top("<fire><bullet/></fire>"), &[(10.0, 0.0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_direction_counts_from_what_its_type_says() {
    let types = [
        ("sequence", 45),
        ("aim", 90),
        ("absolute", 0),
        ("sequence", -90),
        ("relative", -90),
    ];
    let fires = types.map(|(kind, degrees)| fire(kind, degrees, "<bullet/>"));
    let expected = [
        (10.0, 0.0),
        (0.0, 10.0),
        (0.0, -10.0),
        (-10.0, 0.0),
        (10.0, 0.0),
    ];
    assert_after(11, &top(&fires.concat()), &expected);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_speed_counts_from_what_its_type_says_and_a_bullets_own_wins() {
    let fires = "<fire><speed type='sequence'>9</speed><bullet/></fire>
        <fire><speed type='sequence'>2</speed><bullet/></fire>
        <fire><speed type='relative'>3</speed><bullet/></fire>
        <fire><speed>9</speed><bullet><speed>-1</speed></bullet></fire><vanish/>";
    assert_after(
        3,
        &living(fires),
        &[(1.0, 0.0), (3.0, 0.0), (4.0, 0.0), (-1.0, 0.0)],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_change_of_speed_is_even_and_begins_in_the_next_step() {
    for (kind, value) in [("absolute", 5), ("relative", 4), ("sequence", 1)] {
        let change = format!(
            "<changeSpeed><speed type='{kind}'>{value}</speed><term>4</term></changeSpeed>"
        );
        let travelled = 1.0 + 2.0 + 3.0 + 4.0 + 5.0 + 5.0;
        assert_after(7, &living(&change), &[(travelled, 0.0)]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_change_of_direction_takes_the_shorter_way() {
    let arc = (0..=12).map(|step| polar(1.0, -10.0 * f64::from(step)));
    let end = arc.fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    for (kind, value) in [
        ("absolute", 330),
        ("relative", 240),
        ("aim", -120),
        ("sequence", -10),
    ] {
        let direction = format!("<direction type='{kind}'>{value}</direction>");
        let change = format!("<changeDirection>{direction}<term>12</term></changeDirection>");
        assert_after(14, &living(&change), &[end]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_accel_adds_a_drift_and_a_horizontal_pattern_is_turned_upright() {
    let text =
        living("<accel><horizontal>2</horizontal><vertical>4</vertical><term>2</term></accel>");
    assert_after(5, &text, &[(4.0 + 5.0, 10.0)]);
    let turned = text.replace("<bulletml>", "<bulletml type='horizontal'>");
    assert_after(5, &turned, &[(10.0, -4.0 - 5.0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_repeat_runs_at_least_once_and_a_bullet_acts_to_the_end_of_its_last_step() {
    let repeat = |times| {
        format!("<repeat><times>{times}</times><action><wait>2.9</wait>{MARK}</action></repeat>")
    };
    let life = format!(
        "{}{}<vanish/>{MARK}<wait>1</wait>{MARK}",
        repeat(2),
        repeat(-1)
    );
    assert_after(
        20,
        &living(&life),
        &[(2.0, 0.0), (4.0, 0.0), (6.0, 0.0), (6.0, 0.0)],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn parameters_reach_through_references_and_a_missing_one_is_1() {
    let text = top_and(
        "<actionRef label='it'><param>2</param><param>7</param></actionRef>",
        "<action label='it'>
            <fireRef label='it'><param>$1+1</param></fireRef>
            <action label='inner'><fire><speed>$2</speed><bullet/></fire></action>
            <actionRef label='inner'/>
        </action>
        <fire label='it'><bulletRef label='it'><param>$1*2</param></bulletRef></fire>
        <bullet label='it'><speed>0</speed>
            <action><changeSpeed><speed>$1</speed><term>0</term></changeSpeed></action>
        </bullet>",
    );
    assert_after(3, &text, &[(6.0, 0.0), (14.0, 0.0), (2.0, 0.0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn actions_that_refer_to_each_other_run_for_ever() {
    let text = top_and(
        "<actionRef label='tick'><param>1</param></actionRef>",
        "<action label='tick'>
            <repeat><times>2</times><actionRef label='tock'><param>$1</param></actionRef></repeat>
        </action>
        <action label='tock'>
            <fire><speed>$1/10</speed><bullet><action><wait>1</wait><vanish/></action></bullet></fire>
            <wait>1</wait>
            <actionRef label='tick'><param>$1+1</param></actionRef>
        </action>",
    );
    assert_after(2001, &text, &[(200.0, 0.0), (0.0, 0.0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn every_top_action_runs_and_they_share_one_emitter() {
    let mover = "<changeSpeed><speed>2</speed><term>0</term></changeSpeed>";
    let text = top_and(
        mover,
        &format!("<action label='top2'><wait>6</wait>{MARK}</action>"),
    );
    assert_after(9, &text, &[(0.0, 10.0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_recorded_run_plays_the_same_on_every_host() {
    let replay = read_replay(include_bytes!("../samples/replay-1-bulletml.kunlun")).unwrap();
    assert!(replay.verify().unwrap().fired() > 1000);
}
