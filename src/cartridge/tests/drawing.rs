use super::*;

const RED: u32 = 0xFF_0000;
const BLUE: u32 = 0x00_00FF;

fn drawn(items: &str, calls: &[String]) -> Vec<Vec<u32>> {
    let (game, _) = run(items, &calls.concat());
    assert_eq!(game.failure(), None);
    picture(&game)
}

/// The places that are not black, row by row.
fn lit(calls: &[String]) -> Vec<(usize, usize)> {
    let pixels = drawn(&data(b"Hi"), calls).concat().into_iter().enumerate();
    let lit = pixels.filter(|&(_, color)| color != 0);
    lit.map(|(at, _)| (at % SIDE, at / SIDE)).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_rectangle_is_clipped_whatever_its_numbers() {
    let fill = |x, y, width, height| lit(&[call("fill_rect", &[x, y, width, height, -1])]);
    assert_eq!(fill(-5, -5, 7, 6), [(0, 0), (1, 0)]);
    assert_eq!(fill(95, 95, i32::MAX, i32::MAX), [(95, 95)]);
    assert_eq!(fill(-2_000_000_000, 0, 2_000_000_001, 1), [(0, 0)]);
    assert_eq!(fill(5, 5, -3, 3), []);
    assert_eq!(fill(i32::MIN, 0, i32::MAX, 9), []);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_clip_holds_until_the_frame_ends() {
    let all = call("fill_rect", &[0, 0, 96, 96, -1]);
    let clip = call("set_clip", &[3, 4, 1, 2]);
    assert_eq!(lit(&[clip.clone(), all.clone()]), [(3, 4), (3, 5)]);
    let (mut game, first) = run("", &(all + &clip));
    assert_eq!(game.tick(KeyState::default()), first);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_line_has_both_ends_and_no_gaps() {
    let line = |x1, y1, x2, y2| lit(&[call("draw_line", &[x1, y1, x2, y2, -1])]);
    assert_eq!(line(2, 2, 2, 2), [(2, 2)]);
    assert_eq!(line(1, 3, 0, 0), [(0, 0), (0, 1), (1, 2), (1, 3)]);
    let diagonal = line(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
    assert!(diagonal.into_iter().eq((0..SIDE).map(|it| (it, it))));
}

#[wasm_bindgen_test(unsupported = test)]
fn text_fills_the_width_that_it_was_measured_at() {
    let text = lit(&[call("draw_text", &[0, 2, 10, 20, 1, -1])]);
    assert_eq!(text[0], (10, 20));
    let right = text.iter().map(|&(x, _)| x as i32).max().unwrap();
    let measure = expect(&call("text_width", &[0, 2, 1]), right + 1 - 10);
    drawn(&data(b"Hi"), &[measure]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_region_of_an_image_is_drawn_with_its_holes() {
    let file = png(3, &[0xFFFFFFFF, 0xFF0000FF, 0xFFFFFF7F]);
    let calls = [
        expect(&call("load_image", &[0, file.len() as i32]), 0),
        expect(&call("image_width", &[0]), 3),
        expect(&call("image_height", &[0]), 1),
        call("fill_rect", &[0, 0, 96, 96, BLUE as i32]),
        call("draw_region", &[0, 1, 0, 2, 1, 1, 0]),
    ];
    assert_eq!(drawn(&data(&file), &calls)[0][..3], [BLUE, RED, BLUE]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_colour_past_the_last_ink_gets_the_nearest() {
    let blue =
        "(call $fill_rect (i32.const 0) (i32.const 0) (i32.const 1) (i32.const 1) (local.get $i))";
    let calls = [
        repeat(253, blue),
        call("fill_rect", &[1, 0, 1, 1, RED as i32]),
        call("fill_rect", &[2, 0, 1, 1, 0xE0_1010]),
    ];
    assert_eq!(drawn("", &calls)[0][..3], [252, RED, RED]);
}
