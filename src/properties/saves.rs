//! Any save that the game could come to hold.

use formats::{Bindings, Preferences, SaveFile, read_save, write_save};
use game::Date;
use game::save::{Initials, Options, Record, RecordKey, Save, Score, Table};
use handset::Key;
use proptest::collection::vec;
use proptest::option;

use super::*;

fn count() -> impl Strategy<Value = u32> {
    within(0, u32::MAX)
}

fn initials() -> impl Strategy<Value = Initials> {
    "[A-Z0-9-]{3}".prop_map(|it| Initials::parse(&it).unwrap())
}

prop_compose! {
    fn options()(
        (difficulty, motion, name) in (one_of(), one_of(), initials()),
        [has_read_help, is_muted, always_shows_hitbox, dims_scenery] in any::<[bool; 4]>(),
        [is_trainer, retries_by_itself, has_tolled] in any::<[bool; 3]>(),
        (rider, practice_power) in (one_of(), option::of(within(1, 99))),
        language in option::of(one_of()),
        (music, effects, speed_percent) in (within(0, 5), within(0, 5), within(50, 100)),
    ) -> Options {
        Options {
            difficulty, name, has_read_help, is_muted, music, effects, always_shows_hitbox,
            dims_scenery, motion, speed_percent, is_trainer, retries_by_itself, rider, has_tolled,
            practice_power, language,
        }
    }
}

prop_compose! {
    fn preferences()(
        [has_lcd_look, is_at_handset_speed, has_exact_pixels] in any::<[bool; 3]>(),
        dead_zone_percent in Preferences::DEAD_ZONES,
        handset in option::of(r#"[a-z"\\é-]{1,40}"#),
        (detail, paint_every, is_turned) in (option::of(one_of()), option::of(1..=10_u8), any::<bool>()),
        controls in vec(("Key[AMQW]|Button[0-9]|.{0,4}", option::of(one_of::<Key>())), 0..12),
    ) -> Preferences {
        let mut bindings = Bindings::default();
        controls.iter().for_each(|(it, key)| bindings.bind(it, *key));
        Preferences {
            bindings, dead_zone_percent, handset, has_lcd_look, is_at_handset_speed,
            has_exact_pixels, overrides: handset::Overrides { detail, paint_every, is_turned },
        }
    }
}

prop_compose! {
    fn score()(
        (difficulty, name, [is_slowed, is_unsigned]) in (one_of(), initials(), any::<[bool; 2]>()),
        (points, stages_cleared, run) in (count(), within(0, 99), count()),
        (mode, rider, date) in (one_of(), one_of(), option::of(count().prop_map(Date))),
    ) -> Score {
        let table = Table { difficulty, mode, rider };
        Score { table, date, points, name, is_unsigned, stages_cleared, is_slowed, run }
    }
}

prop_compose! {
    fn record()(
        (difficulty, rider, scene) in (one_of(), one_of(), r#"[a-z"\\é-]{1,3}"#),
        (best, attempts, grade) in (count(), count(), option::of(one_of())),
    ) -> (RecordKey, Record) {
        (RecordKey { difficulty, rider, scene }, Record { best, attempts, grade })
    }
}

prop_compose! {
    pub fn save()(
        options in options(),
        stages_cleared in [count(), count(), count(), count()],
        scores in vec(score(), 0..50),
        records in vec(record(), 0..8),
        flawless in vec((one_of(), r#"[a-z"'\\#é崑-]{1,100}"#), 0..8),
    ) -> Save {
        let mut save = Save::default();
        save.options = options;
        save.stages_cleared = stages_cleared;
        scores.into_iter().for_each(|it| save.enter(it));
        records.into_iter().for_each(|(key, record)| save.add_record(key, record));
        flawless.iter().for_each(|(difficulty, it)| save.mark_flawless(*difficulty, it));
        save
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_save_reads_back_as_it_was_written(mut save in save(), other in save(), preferences in preferences()) {
        save.absorb(&other);
        let file = SaveFile { save, preferences };
        prop_assert_eq!(read_save(&write_save(&file)), Ok(file));
    }
}
