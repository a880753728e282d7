//! Has a cartridge call every import with the input's numbers, and with the input as its memory.

#![no_main]

use std::rc::Rc;
use std::sync::LazyLock;

use cartridge::{Cartridge, Game};
use handset::{Display, KeyState, Midlet, Profile};
use kunlun::formats::built_in_profile;

/// Each with its count of parameters, and whether it has a result.
const IMPORTS: [(&str, usize, bool); 12] = [
    ("load_image", 2, true),
    ("image_width", 1, true),
    ("set_clip", 4, false),
    ("fill_rect", 5, false),
    ("draw_line", 5, false),
    ("draw_text", 6, false),
    ("text_width", 3, true),
    ("draw_region", 7, false),
    ("play_tone", 3, false),
    ("read_record", 3, true),
    ("write_record", 3, true),
    ("log", 2, false),
];

static PROFILE: LazyLock<Profile> = LazyLock::new(|| built_in_profile("nokia-7210").unwrap().1);

libfuzzer_sys::fuzz_target!(|input: (Vec<(u8, [i32; 7])>, &[u8])| {
    let (calls, memory) = input;
    let imports = IMPORTS.map(|(name, count, has_result)| {
        let parameters = "i32 ".repeat(count);
        let result = if has_result { "i32" } else { "" };
        format!(r#"(import "midp" "{name}" (func (param {parameters}) (result {result})))"#)
    });
    let call = |&(import, numbers): &(u8, [i32; 7])| {
        let index = usize::from(import) % IMPORTS.len();
        let numbers = numbers.map(|it| format!("i32.const {it} "));
        format!(
            "(block {} call {index} br 0)",
            numbers[..IMPORTS[index].1].concat()
        )
    };
    let imports = imports.concat();
    let calls: String = calls.iter().map(call).collect();
    let memory: String = memory.iter().map(|it| format!("\\{it:02x}")).collect();
    let image = include_bytes!("../../../examples/rings/src/sprites.png");
    let length = image.len();
    let image: String = image.iter().map(|it| format!("\\{it:02x}")).collect();
    // It has one sound image to begin with, and the file is there to be damaged.
    let module = format!(
        r#"(module {imports} (memory (export "memory") 1)
        (data (i32.const 0) "{image}") (data (i32.const 60000) "{image}") (data (i32.const 0) "{memory}")
        (func (export "frame") (drop (call 0 (i32.const 60000) (i32.const {length}))) {calls}))"#
    );
    let cartridge = Cartridge::read(&wat::parse_str(module).unwrap()).unwrap();
    let mut game = Game::new(Rc::new(cartridge), 1);
    game.install(&PROFILE);
    game.tick(KeyState::default());
    Display::new(&PROFILE).paint(&game);
});
