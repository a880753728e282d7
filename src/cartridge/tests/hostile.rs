use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

const PARAMETERS: [(&str, usize); 12] = [
    ("set_clip", 4),
    ("fill_rect", 5),
    ("draw_line", 5),
    ("draw_text", 6),
    ("text_width", 3),
    ("load_image", 2),
    ("image_width", 1),
    ("draw_region", 7),
    ("play_tone", 3),
    ("read_record", 3),
    ("write_record", 3),
    ("log", 2),
];

fn number() -> impl Strategy<Value = i32> {
    let edges = select(&[i32::MIN, i32::MIN + 1, -1, 65_535, 65_536, i32::MAX]);
    prop_oneof![2 => Just(0), 3 => -20..120, 2 => edges, 1 => any::<i32>()]
}

fn any_call() -> impl Strategy<Value = String> {
    let parts = (select(&PARAMETERS), vec(number(), 7));
    // The branch drops whatever it returns.
    parts.prop_map(|((name, count), it)| format!("(block {} (br 0))", call(name, &it[..count])))
}

fn with_image(calls: &str) -> String {
    let file = png(4, &[0x123456FF; 16]);
    let load = call("load_image", &[0, file.len() as i32]);
    module(&data(&file), &format!("{load} drop {calls}"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_arguments_crash_the_host_or_cost_more_than_the_screen(calls in vec(any_call(), 1..4)) {
        let mut game = installed(&with_image(&calls.concat()), &phone(""));
        let work = game.tick(KeyState::default());
        let pixels = work[Task::PixelFilled] + work[Task::PixelBlitted];
        prop_assert!(pixels as usize <= calls.len() * SIDE * SIDE);
        prop_assert!(game.failure().is_none_or(|it| it.kind == FailureKind::Trap));
    }

    #[test]
    fn a_damaged_file_is_refused_or_runs_like_its_copy(at: Index, byte: u8) {
        let mut file = wat::parse_str(with_image(&call("draw_region", &[0, 0, 0, 4, 4, 9, 9]))).unwrap();
        *at.get_mut(&mut file) = byte;
        if let Ok(cartridge) = Cartridge::read(&file) {
            let mut game = Game::new(Rc::new(cartridge), 1);
            game.install(&phone(""));
            prop_assert_eq!(game.clone().tick(KeyState::default()), game.tick(KeyState::default()));
        }
    }
}
