use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

#[wasm_bindgen_test(unsupported = test)]
fn volleys_come_in_bursts_after_the_delay() {
    let mut range =
        Range::new("delay = 3\nvolleys = 2\ninterval = 4\nbursts = 3\nburst_interval = 10");
    let frames = (0..100).filter(|_| range.manager.fired() < range.wait(1).manager.fired());
    assert_eq!(frames.collect::<Vec<_>>(), [3, 7, 13, 17, 23, 27]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_gap_opens_in_the_middle_of_a_fan_and_at_the_back_of_a_ring() {
    let fan = Range::fired("count = 7\nspread = 10\ngap = 3");
    assert_eq!(fan.directions(), [60, 70, 110, 120]);
    let ring = Range::fired("count = 6\ndirection = 0\ngap = 1");
    assert_eq!(ring.directions(), [0, 60, 120, 240, 300]);
    let ring = Range::fired("count = 4\ngap = 1");
    assert_eq!(ring.directions(), [90, 180, 0]);
    let ring = Range::fired("count = 5\ndirection = 0\ngap = 2");
    assert_eq!(ring.directions(), [0, 72, 288]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_swaying_gap_stops_at_the_ends_of_its_volley() {
    let mut range =
        Range::new("count = 3\nspread = 10\ngap = 1\ngap_sway = 3\nsway_period = 4\nvolleys = 4");
    let volleys = [[80, 100], [80, 90], [80, 100], [90, 100]];
    assert_eq!(range.wait(4).directions(), volleys.as_flattened());
}

#[wasm_bindgen_test(unsupported = test)]
fn sway_swings_the_direction_along_a_sine() {
    let mut range = Range::new("sway = 40\nsway_period = 12\nvolleys = 10");
    let directions = [90, 110, 125, 130, 125, 110, 90, 70, 55, 50];
    assert_eq!(range.wait(10).directions(), directions);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_mirror_swaps_the_muzzle_the_direction_and_every_turn() {
    let mut range = Range::fired(
        "mirror = true\nfrom = [20, 5]\ndirection = 70\ncurve = 1\nthen = [{ at = 20, turn = 30 }]",
    );
    assert_eq!(range.wait(40).directions(), [120, 60]);
    let (x, y) = range.places()[0];
    assert_eq!(range.places()[1], (-x, y));
}

#[wasm_bindgen_test(unsupported = test)]
fn alternate_mirrors_every_other_burst() {
    let mut range =
        Range::new("direction = 60\nburst_interval = 1\nburst_offset = 5\nalternate = true");
    assert_eq!(range.wait(3).directions(), [60, 115, 70]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_held_aim_is_taken_again_only_as_a_burst_begins() {
    for (hold, directions) in [(true, [90, 90, 0]), (false, [90, 0, 0])] {
        let keys = format!("aim = true\nhold_aim = {hold}\nvolleys = 2\nburst_interval = 2");
        let mut range = Range::fired(&keys);
        range.target = Vec2::from_ints(50, 0);
        assert_eq!(range.wait(2).directions(), directions);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_muzzle_counts_from_its_anchor() {
    for (anchor, y) in [("owner", 0), ("field", -100), ("target", 90)] {
        let keys = format!("anchor = '{anchor}'\nfrom = [5, 0]\ncount = 2\nrow = [20, 0]");
        assert_eq!(Range::fired(&keys).places(), [(-5, y), (15, y)]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn layers_and_later_volleys_gain_speed() {
    let mut range = Range::fired(
        "layers = 2\nlayer_speed = 1\nvolleys = 2\nspeed_offset = 3\nfrom_offset = [9, 0]\nradius = 5",
    );
    let places = [(0, 16), (0, 27), (9, 45), (9, 55)];
    assert_eq!(range.wait(11).places(), places);
}

#[wasm_bindgen_test(unsupported = test)]
fn scatter_fills_its_range_and_no_more() {
    let directions = Range::fired("count = 900\nspread = 0\nscatter = 20").directions();
    let ends = (directions.iter().min(), directions.iter().max());
    assert_eq!(ends, (Some(&70), Some(&110)));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_row_that_turns_lies_across_its_aim() {
    let row = "aim = true\ncount = 3\nrow = [10, 0]";
    let places = |keys: &str| {
        let mut range = Range::new(keys);
        range.target = Vec2::from_ints(90, 0);
        range.wait(1).places()
    };
    assert_eq!(places(row), [(-10, 0), (0, 0), (10, 0)]);
    let turned = places(&format!("{row}\nrow_turns = true"));
    assert_eq!(turned, [(0, 10), (0, 0), (0, -10)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_laser_holds_still_for_its_warning_sweeps_for_its_lifetime_and_goes_out_with_its_owner() {
    let keys = "laser = 4\nmirror = true\ndirection = 60\ncurve = 2\nwarning = 5\nlifetime = 10";
    let mut range = Range::fired(keys);
    let mut directions_after = |frames| {
        let lasers = range.wait(frames).manager.lasers().iter();
        lasers.map(|it| it.angle.sector(360)).collect::<Vec<_>>()
    };
    assert_eq!(directions_after(5), [60, 120]);
    assert_eq!(directions_after(9), [78, 102]);
    assert!(directions_after(1).is_empty());

    let mut range = Range::fired(keys);
    range.owner = Presence::Gone;
    assert!(range.wait(1).manager.lasers().is_empty());
}
