//! The music. [`Tune`] explains the notation.

use handset::Tune;
use handset::Voice::*;

use super::boss_themes::THEMES;
use crate::art::Scenery;

pub fn all() -> impl Iterator<Item = &'static Tune> {
    let own = [
        &TITLE, &TERRACES, &RIVER, &BAMBOO, &CLOUDS, &KUNLUN, &ENDING,
    ];
    own.into_iter().chain(THEMES.iter().flatten())
}

pub(crate) fn of_place(scenery: Scenery) -> &'static Tune {
    match scenery {
        Scenery::Terraces => &TERRACES,
        Scenery::River => &RIVER,
        Scenery::Bamboo => &BAMBOO,
        Scenery::Clouds => &CLOUDS,
        Scenery::Kunlun => &KUNLUN,
    }
}

/// The mountain from afar. Its opening, 3 5 6, comes back at the summit and in the ending.
pub const TITLE: Tune = Tune {
    beats_per_minute: 84,
    tonic: 62,
    leads: [Flute, Zither],
    introduction: "",
    melody: "
        3 - - 5 6 - 5 3      | 6 - 1' - 6 - - 56     | 2' - 1' 6 5 - 3 2    | 5 - - - - - . .  |
        3 - - 5 6 - 1' 2'    | 3' - 2' 1' 6 - 5 6    | 5 - 3 5 2 - 32 6,    | 1 - - - - - . 5  |
        6 - - 1' 3' - 2' 1'  | 3' - 5' - 3' - - 2'1' | 2' - - 3' 2' 1' 6 1' | 5 - - - - - 6 1' |
        3' - - 2' 1' - 2' 3' | 1' - 6 5 6 - - 1'     | 5 - 3 2 5 - 32 3     | 1 - - - - - . .",
    roots: "1 6, 2 5, | 1 6, 5, 1 | 6, 1 2 5, | 1 6, 5, 1",
    harmony: (Zither, "1 5 1' 2' 5' 2' 1' 5"),
    second_voice: None,
    bass: "1 - - - - - 5 -",
    percussion: "
        D . . . k . . . | . . . . k . . k | D . . . k . . . | . . . . k . d d",
};

/// A planting song, with its phrases ending on 5.
pub(crate) const TERRACES: Tune = Tune {
    beats_per_minute: 124,
    tonic: 67,
    leads: [Flute, Zither],
    introduction: "",
    melody: "
        5 - 56 1' 6 5 3 5   | 6 - 5 3 2 - . 23     | 5 3 2 1 2 3 1 6,   | 5, - - - . 5, 6, 1 |
        2 - 23 5 3 2 1 2    | 3 - 5 6 1' - 6 5     | 6 5 3 2 1 2 32 3   | 5 - - - - - . .    |
        5 - 56 1' 6 5 3 5   | 6 - 1' 2' 1' - . 61' | 2' 1' 6 5 6 1' 5 3 | 2 - - - . 2 3 5    |
        6 6 . 5 6 1' . 6    | 5 5 . 3 5 6 . 3      | 2 3 5 3 2 1 6,1 2  | 5, - - - - - . .   |
        1' - - - 2' - 1' 6  | 1' - - - 6 - 5 3     | 6 - - - 1' - 6 5   | 3 - - - 2 - 3 5    |
        1' - - - 2' - 3' 2' | 1' - 6 - 5 - 6 1'    | 2' 1' 6 5 3 2 1 2  | 5 - - - - - . .",
    roots: "1 6, 2, 5, | 5, 1 2, 5, | 1 6, 5, 2, | 6, 1 2, 5, | 1 6, 2, 6, | 1 6, 2, 5,",
    harmony: (Zither, ". 1' 5 1' . 1' 5 2'"),
    second_voice: None,
    bass: "1 - . 1 5 - . 5",
    percussion: "
        D . k s d . k ss | D . k s d D k s | D . k s d . k ss | D . k s d kk d dd",
};

/// Long notes over running water.
pub(crate) const RIVER: Tune = Tune {
    beats_per_minute: 112,
    tonic: 65,
    leads: [Reed, Flute],
    introduction: "",
    melody: "
        6, - - 1 2 - 3 -  | 5 - 3 2 3 - - -    | 2 - - 3 5 - 3 2   | 1 - 2 1 6, - - - |
        6, - - 1 2 - 3 5  | 6 - 5 6 1' - 6 5   | 3 - 5 3 2 - 1 21  | 6, - - - - - . . |
        6 - - - 5 6 1' -  | 2' - - 1' 6 - 5 -  | 3 - - 5 6 - 5 3   | 2 - - - - - 3 5  |
        6 - - - 5 6 1' 2' | 3' - - 2' 1' - 6 - | 5 - 6 5 3 - 2 35  | 6 - - - - - . .  |
        3 2 3 . 3 2 1 .   | 2 1 2 . 2 1 6, .   | 1 2 3 5 6 5 3 2   | 3 - - - - - . .  |
        6 5 6 . 6 5 3 .   | 5 3 5 . 5 3 2 .    | 1 2 3 2 1 6, 5, 1 | 6, - - - - - . .",
    roots: "6, 1 5, 6, | 6, 2 5, 6, | 6, 2 1 5, | 6, 1 5, 6, | 6, 2 1 6, | 2 5, 1 6,",
    harmony: (Zither, "15 1'2' 5'2' 1'5 15 1'2' 3'2' 1'5"),
    second_voice: None,
    bass: "1 - - 5 - - 1' 5",
    percussion: "
        D . s D . s k s | D . s D . s k k | D . s D . s k s | D . s d . d k kk",
};

/// On tiptoe, and never quite where it was.
pub(crate) const BAMBOO: Tune = Tune {
    beats_per_minute: 132,
    tonic: 64,
    leads: [Zither, Flute],
    introduction: "",
    melody: "
        2 . 5 . 6 . 56 5       | 2' . . 1' 6 . 5 .    | 3 . 5 3 2 . 1 .   | 2 . 6, . 2 - . .  |
        2 . 5 . 6 . 1'2' 3'    | 2' . . 1' 6 . 1' .   | 5 . 65 3 5 . 32 1 | 2 - - - . . . 6   |
        2'2' 2' . 1' 2' . 6 .  | 1'1' 1' . 6 1' . 5 . | 66 6 . 5 6 1' 5 3 | 5 - 3 - 2 - . 6   |
        2'2' 2' . 3' 5' . 3' . | 2'3' 2' . 1' 6 . 5 . | 6 1' 6 5 3 5 32 1 | 2 - - - . . . .   |
        6, - - - 1 - 2 -       | 3 - - - 5 3 2 -      | 5 - - - 6 - 1' -  | 6 - - - - - 56 1' |
        2' - - - 1' - 6 -      | 5 - - - 6 5 3 -      | 2 3 5 6 5 3 21 6, | 2 - - - . . . .",
    roots: "2 2 1 2 | 2 6, 5, 2 | 2 1 6, 5, | 2 5, 6, 2 | 6, 1 5, 6, | 2 1 5, 2",
    harmony: (Chime, ". . 1' . . 5 . 1' | . . 1' . . 2' 1' ."),
    second_voice: None,
    bass: "1 . . 1 . . 5, . | 1 . . 1 . 5 1 .",
    percussion: "
        D k . k d . kk . | D k . k d k . s | D k . k d . kk . | D kk kk k d kk d d",
};

/// A gallop through thunder.
pub(crate) const CLOUDS: Tune = Tune {
    beats_per_minute: 148,
    tonic: 63,
    leads: [Reed, Flute],
    introduction: "",
    melody: "
        6 - - 3 6 - 1' 2'   | 3' - - - 2' 1' 6 -   | 5 - - 2 5 - 6 1'    | 2' - - - 1' 6 5 -      |
        6 - - 3 6 - 1' 2'   | 3' - 5' - 3' - 2' 1' | 2' - 3' 2' 1' - 5 - | 6 - - - - - . .        |
        3 3 5 3 6 3 1' 6    | 5 5 6 5 1' 5 2' 1'   | 6 6 1' 6 2' 6 3' 2' | 3' - - - 2'1' 65 32 35 |
        6 6 1' 6 2' 6 3' 2' | 5' - 3' - 2' - 1' 2' | 3' 2' 1' 6 5 3 5 1' | 6 - - - - - . .        |
        1' - - - - - 2' 3'  | 2' - - - 5 - - -     | 6 - - - - - 1' 2'   | 3' - - - - - 2' 3'     |
        5' - - - 6' - 5' 3' | 2' - - - 3' - 2' 1'  | 6 - 1' - 2' - 5 -   | 6 - - - - - . .",
    roots: "6, 6, 5, 5, | 6, 1 5, 6, | 6, 1 2 6, | 2 5, 1 6, | 1 5, 2 6, | 1 5, 2 6,",
    harmony: (Zither, "1' 5 1 5 1' 5 2' 5"),
    second_voice: None,
    bass: "1 11 1 11 1 11 5 1'",
    percussion: "
        G ss d D D ss d s | D ss d D D ss d dd | D ss d D D ss d s | D D d D dd dd DD DD",
};

/// A procession, on the title's theme.
pub(crate) const KUNLUN: Tune = Tune {
    beats_per_minute: 116,
    tonic: 65,
    leads: [Reed, Chime],
    introduction: "",
    melody: "
        3 - - 5 6 - - -        | 1' - 6 5 6 - - -       | 5 - - 6 1' - 2' -      | 3' - 2' 1' 2' - - - |
        3 - - 5 6 - - -        | 1' - 2' 3' 5' - 3' -   | 2' - 1' 6 5 - 6 2'     | 1' - - - - - . .    |
        6 . 66 6 1' - 6 -      | 5 . 55 5 6 - 3 -       | 2 . 22 3 5 - 6 1'      | 2' - - - - - 1' 2'  |
        3' . 3'3' 3' 5' - 3' - | 2' . 2'2' 2' 3' - 1' - | 6 - 1' - 2' - 3'2' 1'6 | 5 - - - - - . .     |
        1' - 5 - 3 - 5 -       | 6 - 3 - 1 - 3 -        | 2 3 5 6 1' 6 5 3       | 2 - - - 5 - - -     |
        1' - 5 - 3' - 1' -     | 2' - 6 - 5' - 3' -     | 2' 3' 2' 1' 6 5 6 2'   | 1' - - - - - . .",
    roots: "1 6, 1 5, | 6, 1 5, 1 | 6, 1 2 5, | 1 5, 2 5, | 1 6, 2 5, | 1 2 5, 1",
    harmony: (Chime, "1' . 5 . 2' . 5 1'"),
    second_voice: None,
    bass: "1 - . 11 5, - 5 -",
    percussion: "
        G . d dd D . d . | D . d dd D k d k | D . d dd D . d . | D . d dd DD dd D d",
};

/// Dawn, and the way down.
pub(crate) const ENDING: Tune = Tune {
    beats_per_minute: 72,
    tonic: 65,
    leads: [Chime, Flute],
    introduction: "",
    melody: "
        3 - - 5 6 - 1' -   | 5 - - - 3 - 2 1     | 2 - - 3 5 - 3 2    | 3 - - - - - . . |
        3 - - 5 6 - 1' -   | 2' - - - 3' - 2' 1' | 6 - 1' 6 5 - 3 2   | 1 - - - - - . . |
        1' - - 2' 3' - - - | 2' - 1' 6 1' - - -  | 6 - - 1' 2' - 1' 6 | 5 - - - - - 3 5 |
        6 - - 5 3 - 5 -    | 2 - - 3 1 - 6, -    | 5, - 6, 1 2 - 3 2  | 1 - - - - - - -",
    roots: "1 1 5, 6, | 6, 5, 2 1 | 1 6, 2 5, | 6, 2 5, 1",
    harmony: (Zither, "1 5 1' 5 2' 1' 5 1'"),
    second_voice: None,
    bass: "1 - - - 5, - - -",
    percussion: "
        d . . . s . . . | . . k . s . . . | d . . . s . . . | . . k . s . k k",
};

#[cfg(test)]
mod tests {
    #[test]
    fn every_tune_is_16_or_more_whole_bars_with_no_stray_symbol() {
        for tune in super::all() {
            assert!(tune.steps() >= 16 * 8, "{tune:?}");
            assert_eq!(tune.faulty_line(), None);
        }
    }
}
