//! A theme for the boss of each place. [`Tune`] explains the notation.

use handset::Tune;
use handset::Voice::*;

use crate::art::Scenery;

/// In [`Scenery`]'s order: each theme, and its lift.
pub(super) static THEMES: [[Tune; 2]; 5] = [
    with_lift(BIFANG),
    with_lift(XIANGLIU),
    with_lift(FOX),
    with_lift(YINGLONG),
    with_lift(QUEEN),
];

pub(crate) fn of(scenery: Scenery, is_last_attack: bool) -> &'static Tune {
    &THEMES[scenery as usize][usize::from(is_last_attack)]
}

/// For the last attack it climbs a scale into a higher key, quickens, and doubles its drums.
const fn with_lift(theme: Tune) -> [Tune; 2] {
    let lift = Tune {
        beats_per_minute: theme.beats_per_minute + 8,
        tonic: theme.tonic + 2,
        leads: [theme.leads[1], theme.leads[0]],
        introduction: "6,1 23 12 35 23 56 1'2' 3'5'",
        percussion: "G ss dd D D ss d dd | D ss dd D D dd DD dd",
        ..theme
    };
    [theme, lift]
}

/// It hops on one leg, and then the fire catches.
const BIFANG: Tune = Tune {
    beats_per_minute: 160,
    tonic: 64,
    leads: [Reed, Zither],
    introduction: "
        6, . . . 6, . . . | 6, . . 6, 1 . 2 . | 3 . . 3 5 . 6 . | 3' 2' 1' 6 5 3 2 1",
    melody: "
        6, 6, 1 6, 2 6, 32 1  | 6, 6, 1 6, 5 - 3 2    | 6, 6, 1 6, 2 6, 35 6  | 5 3 2 3 - - . .          |
        6 6 1' 6 2' 6 3'2' 1' | 6 6 1' 6 5' - 3' 2'   | 3' 2' 1' 2' 1' 6 5 1' | 6 - - - . 3 5 6          |
        1' - - 6 - - 5 6      | 2' - - 1' - - 6 1'    | 3' - - 2' - - 1' 2'   | 3' - 3' - 3'2' 1'6 53 56 |
        1' - - 6 - - 5 6      | 2' - - 3' - - 5' 6'   | 5' 3' 2' 3' 2' 1' 6 5 | 6 - - - 65 32 16, 5,     |
        6, . . 3 . . 6 .      | 5 . 3 . 2 - . .       | 2 . . 6 . . 2' .      | 1' . 6 . 5 - . .         |
        3 . . 6 . . 3' .      | 2' . 1' . 2' - 3' -   | 5' 3' 2' 1' 2' 1' 6 5 | 3 - - - - - 3 5          |
        6 - 1' - 3' - - 2'    | 1' 2' 1' 6 5 - 3 5    | 6 - 1' - 2' - - 3'    | 5' - 3' - 2' - - -       |
        3' - 5' - 6' - - 5'   | 3' 5' 3' 2' 1' - 6 1' | 2' 3' 2' 1' 6 5 3 5   | 6 - - - 6 . 6, .",
    roots: "
        6, 6, 6, 5, | 6, 6, 5, 6, | 1 2 6, 6, | 1 2 5, 6, |
        6, 5, 2 1 | 6, 2 1 6, | 6, 1 2 5, | 6, 1 2 6,",
    harmony: (Zither, "1' . 1' 5 . 1' 5 ."),
    second_voice: Some((Flute, "
        . . . . . . . . | . . . . 5' 3' 2' 1' | 5 - - - 1' - - - | 2' - 3' - 5' - - -")),
    bass: "1 1 1' 1 1 1' 1 5",
    percussion: "
        G s d s D D d s | D s d s D D d dd | D s d s D D d s | D d D d dd dd DD dd",
};

/// Low and coiling, with every phrase said over by another head.
const XIANGLIU: Tune = Tune {
    beats_per_minute: 138,
    tonic: 60,
    leads: [Reed, Flute],
    introduction: "
        2 - - - - - 1 2 | 3 - - - 2 - - - | 2 - - - - - 3 5 | 6 - - - 53 21 6,1 6,",
    melody: "
        2 - 3 2 1 2 6, -     | 2 - 3 5 3 2 1 -      | 2 - 3 2 1 2 6, 5, | 6, - - - . . 6, 1   |
        2 - 3 2 5 6 5 -      | 3 - 5 6 1' 6 5 -     | 6 5 3 5 3 2 1 6,  | 2 - - - - - . .     |
        6 - - 56 5 - 3 -     | 5 - - 35 3 - 2 -     | 3 - - 23 2 - 1 -  | 2 1 6, 1 2 3 5 6    |
        2' - - 1'2' 1' - 6 - | 1' - - 61' 6 - 5 -   | 6 - 5 3 2 - 1 3   | 2 - - - - - . .     |
        2 2 . 2 3 . 2 .      | 5 5 . 5 6 . 5 .      | 6 6 . 6 1' . 6 .  | 2' 1' 6 5 6 - - -   |
        2' 2' . 2' 3' . 2' . | 1' 1' . 1' 2' . 1' . | 6 1' 6 5 3 5 3 2  | 6, - - - 1 - - -    |
        2 - - - 6 - - -      | 5 6 5 3 2 - 3 -      | 5 - - - 2' - - -  | 1' 2' 1' 6 5 - 6 1' |
        2' - 3' 2' 1' 2' 6 - | 1' - 2' 1' 6 1' 5 -  | 6 5 3 2 3 2 1 6,  | 2 - - - - - . .",
    roots: "
        2 2 2 6, | 2 1 6, 2 | 6, 5, 1 2 | 2 1 6, 2 |
        2 5, 6, 6, | 2 1 6, 6, | 2 2 5, 5, | 2 1 6, 2",
    harmony: (Zither, "15 1'5 15 1'2' 15 1'5 2'1' 51"),
    second_voice: Some((
        Chime,
        "
        . . . . 1' 2' 1' 5 | . . . . 2' 3' 2' 1' | . . . . 5' 3' 2' 1' | 5 - 1' - 2' - 1' -",
    )),
    bass: "1 - . 1 1 - 5, -",
    percussion: "
        G . s D . s d s | D . s D . s d kk | D . s D . s d s | D . d D dd d DD dd",
};

/// A court dance that keeps changing its step.
const FOX: Tune = Tune {
    beats_per_minute: 150,
    tonic: 66,
    leads: [Zither, Flute],
    introduction: "
        3' . . 2' . . 6 . | 3' . . 2' . . 5 . | 3' . 2' . 1' . 6 . | 53 56 1'6 1'2' 3' - - -",
    melody: "
        3 . 56 1' 6 . 3 .     | 5 . 32 3 6, - . .     | 3 . 56 1' 2' . 1' .   | 6 1' 53 5 3 - . .      |
        3 . 56 1' 6 . 3' .    | 2' . 1'6 1' 5 - . 3   | 5 6 1' 6 5 3 21 2     | 3 - - - . . . .        |
        3' - - 2' 3' - 6 -    | 1' - - 6 1' - 3 -     | 2' - - 1' 2' - 5 -    | 6 - 1' - 6 53 5 6      |
        3' - - 2' 3' - 5' -   | 6' - 5' 3' 2' - 1' -  | 2' 3' 1' 2' 6 1' 5 6  | 3 - - - - - . .        |
        66 6 . 33 3 . 5 .     | 1'1' 1' . 55 5 . 6 .  | 2'2' 2' . 66 6 . 1' . | 3'2' 1'6 53 21 2 - . . |
        6, - 1 - 3 - 6 -      | 5 - 6 5 3 - - -       | 1 - 3 - 6 - 1' -      | 6 - 1' 6 5 - 6 1'      |
        3' . 2'3' 5' 3' . 6 . | 2' . 1'2' 3' 2' . 5 . | 1' . 61' 2' 1' . 3 .  | 5 6 1' 2' 3' - - -     |
        6' - 5' 3' 5' - 3' 2' | 3' - 2' 1' 2' - 1' 6  | 1' 6 5 6 5 3 2 5      | 3 - - - 3 . . .",
    roots: "
        6, 6, 6, 1 | 6, 5, 1 6, | 6, 1 5, 6, | 6, 2 5, 6, |
        6, 1 2 5, | 6, 1 6, 5, | 6, 5, 1 6, | 2 5, 1 6,",
    harmony: (Chime, ". . 1' . . 5 . 1'"),
    second_voice: Some((Reed, "
        5 - - - - - 1' - | 2' - - - 1' - - - | . . 5 - 1' - 2' - | 1' - - - - - . .")),
    bass: "1 . . 1 . . 5, .",
    percussion: "
        G k . k d . kk . | D k . k d k . s | D k . k d . kk . | D kk kk k d kk d d",
};

/// A war song, in long strides over a gallop.
const YINGLONG: Tune = Tune {
    beats_per_minute: 156,
    tonic: 62,
    leads: [Reed, Flute],
    introduction: "
        5, - - - - - - - | 2 - - - - - - - | 5 - - - 6 - - - | 2' - - - 2'1' 65 32 16,",
    melody: "
        5 - - 2 5 - 6 -     | 2' - - - 1' 6 5 -    | 6 - - 3 6 - 1' -                     | 3' - - - 2' 1' 2' - |
        5 - - 2 5 - 6 -     | 2' - 3' - 5' - 3' 2' | 1' - 2' 1' 6 - 3 6                   | 5 - - - - - . .     |
        5' - - - 3' - 2' -  | 3' - - - 1' - 6 -    | 2' - - - 1' - 6 -                    | 1' - 6 - 5 - 6 1'   |
        5' - - - 6' - 5' -  | 3' - 2' - 3' - 1' -  | 2' - 3' 2' 1' - 6 1'                 | 2' - - - - - . .    |
        2 22 2 5 2 22 2 6   | 2 22 2 1' 6 5 3 5    | 3 33 3 6 3 33 3 1'                   | 3 33 3 2' 1' 6 5 6  |
        5 55 5 1' 5 55 5 2' | 6 66 6 2' 6 66 6 3'  | 1'2' 3'2' 1'6 56 1'2' 3'5' 3'2' 1'2' | 3' - - - 2' - - -   |
        5 - - 2 5 - 6 -     | 2' - - - 3' 2' 1' -  | 6 - - 3 6 - 1' 2'                    | 5' - - - 3' - 5' -  |
        6' - - 5' 3' - 2' - | 3' - - 2' 1' - 6 -   | 1' 2' 1' 6 5 3 2 3                   | 5 - - - - - . .",
    roots: "
        5, 5, 6, 6, | 5, 2 1 5, | 1 6, 2 5, | 1 6, 2 5, |
        2 2 6, 6, | 5, 2 1 5, | 5, 2 6, 1 | 2 6, 1 5,",
    harmony: (Zither, "1' 5 1 5 1' 5 2' 5"),
    second_voice: Some((Flute, "
        . . . . 1' - 2' - | 5' - - - - - - - | . . . . 5' - 2' - | 1' - - - 5 - - -")),
    bass: "1 11 1 11 1 11 5 1'",
    percussion: "
        G ss d D D ss d s | D ss d D D ss d dd | D ss d D D ss d s | D D d D dd dd DD DD",
};

/// The title's theme again, hurried and in the minor, until it comes out in the major.
const QUEEN: Tune = Tune {
    beats_per_minute: 152,
    tonic: 66,
    leads: [Flute, Reed],
    introduction: "
        3 - - - - - 5 - | 6 - - - - - - - | 3 - - 5 6 - 1' - | 2' - 3' - 5'3' 2'1' 65 32",
    melody: "
        3 - - 5 6 - - 1'     | 6 5 3 5 6 - - -      | 2' - - 1' 2' - 3' -           | 2' 1' 6 5 3 - - -  |
        3 - - 5 6 - - 1'     | 2' 1' 2' 3' 5' - - - | 3' - 2' 1' 2' - 1' 5          | 6 - - - - - 35 61' |
        3' 6 1' 3' 2' 5 6 2' | 1' 3 5 1' 6 2 3 6    | 23 56 1'6 53 56 1'2' 3'2' 1'6 | 3' - - - - - 2' 3' |
        6' - - 5' 3' - 5' -  | 2' - - 3' 1' - 2' -  | 6 1' 2' 3' 2' 1' 5 1'         | 6 - - - - - . .    |
        6, - 3 - 6 - 3 -     | 5, - 2 - 5 - 2 -     | 1 - 5 - 1' - 2' -             | 3' - - - 2' - 1' - |
        6 - 3' - 6' - 5' 3'  | 5 - 2' - 5' - 3' 2'  | 1' 2' 3' 2' 1' 6 5 3          | 6 - - - - - 5 -    |
        3 - - 5 6 - 5 3      | 6 - 1' - 6 - - 56    | 2' - 1' 6 5 - 3 2             | 5 - - - - - 6 1'   |
        3' - - 5' 6' - 5' 3' | 2' - 3' 2' 1' - 6 5  | 6 1' 2' 3' 2' - 1' 6          | 1' - - - 6 - 5 -",
    roots: "
        6, 6, 2 1 | 6, 5, 1 6, | 6, 1 2 6, | 6, 5, 2 6, |
        6, 5, 1 6, | 6, 5, 1 6, | 1 6, 2 5, | 1 5, 2 1",
    harmony: (Chime, "1' 5 2' 5 1' 5 5' 2'"),
    second_voice: Some((Zither, "
        . . . . . . . . | . . 1' 2' 5' - 2' 1' | 5 - - - 1' - - - | . . 5' 3' 2' - 1' -")),
    bass: "1 1 . 1 1' . 1 5",
    percussion: "
        G s d D s D d ss | D s d D s D d dd | D s d D s D d ss | DD s d DD dd d dd dd",
};

#[cfg(test)]
mod tests {
    use handset::Voice;

    #[test]
    fn each_theme_goes_on_for_45_seconds_after_an_introduction_that_is_heard_once() {
        for [theme, _] in &super::THEMES {
            assert!(theme.steps() as u32 * theme.step_ms() >= 45_000);
            let opening = |from| {
                (from..from + 32)
                    .flat_map(|step| theme.lead(step))
                    .map(|it| it.note)
            };
            assert!(opening(32).eq(opening(32 + theme.steps())) && opening(0).ne(opening(32)));
            let second: Voice = theme.second_voice.unwrap().0;
            let is_heard = |step| {
                theme
                    .tones(step)
                    .any(|it| (it.voice, it.volume) == (second, 9))
            };
            assert!(!(0..32).any(is_heard) && (32..64).any(is_heard));
        }
    }
}
