//! What the handset's keys mean in a fight.

use handset::Key::{self, *};
use handset::Keys;

use crate::Input;

/// The number keys are a compass around 5.
pub fn input(keys: Keys) -> Input {
    let any = |these: [Key; 4]| i8::from(these.into_iter().any(|key| keys.is_down(key)));
    Input {
        dx: (any([Right, Num3, Num6, Num9]) - any([Left, Num1, Num4, Num7])) * i8::MAX,
        dy: (any([Down, Num7, Num8, Num9]) - any([Up, Num1, Num2, Num3])) * i8::MAX,
        focus: keys.is_down(Num0),
        bell: [Fire, Num5, LeftSoft]
            .iter()
            .any(|&key| keys.was_pressed(key)),
    }
}

/// The keys that a person would hold to give much the same `input`.
pub fn keys_for(input: Input) -> impl Iterator<Item = Key> {
    let keys = [
        (Up, input.dy < 0),
        (Down, input.dy > 0),
        (Left, input.dx < 0),
        (Right, input.dx > 0),
        (Num0, input.focus),
        (Num5, input.bell),
    ];
    keys.into_iter()
        .filter_map(|(key, is_down)| is_down.then_some(key))
}
