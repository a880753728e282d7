//! Saves, as TOML. `docs/playing.md` says where they are kept.

use crate::profile::PAINT_EVERY;
use cldc::Named;
use game::save::{
    self, Initials, MAX_FLAWLESS, MAX_RECORDS, Mode, Options, Record, RecordKey, Save, Score,
};
use game::{Date, Difficulty, Rider};
use handset::{Key, Overrides};

use super::reader::{Flag, Name, Table, Text, Whole, read_file};
use super::{Bindings, Error, Preferences};

const VERSION: u32 = 3;
/// For one key: more than a keyboard and a pad have between them.
const MAX_CONTROLS: usize = 256;
const MAX_HANDSET_ID: usize = 1000;
const VOLUME: Whole<u32> = from_first_to_last(&Options::VOLUMES);
const SPEED: Whole<u32> = from_first_to_last(&Options::SPEEDS);
const ANY_COUNT: Whole<u32> = Whole(0..=u32::MAX);

const fn from_first_to_last(choices: &[u32]) -> Whole<u32> {
    Whole(choices[0]..=choices[choices.len() - 1])
}

/// The game's save, and the page's preferences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveFile {
    pub save: Save,
    pub preferences: Preferences,
}

pub fn read_save(text: &str) -> Result<SaveFile, Error> {
    read_versioned(text).0
}

/// Whether a later Kunlun wrote it, so that this one cannot read it and must leave it alone.
pub fn is_newer_save(text: &str) -> bool {
    read_versioned(text).1 > Some(VERSION)
}

/// With its version, if the file could be read that far.
fn read_versioned(text: &str) -> (Result<SaveFile, Error>, Option<u32>) {
    let mut version = None;
    let read = read_file(text, |file| {
        version = file.get("kunlun_save", Whole(1..=u32::MAX));
        let cause = match version {
            Some(..=VERSION) => return save(file),
            Some(newer) => format!("it is from a newer Kunlun (save version {newer})"),
            None => "it is not a Kunlun save".into(),
        };
        file.give_up("kunlun_save", cause);
        SaveFile::default()
    });
    (read, version)
}

fn save(file: &Table) -> SaveFile {
    let mut save = Save::default();
    let mut preferences = Preferences {
        handset: file.get("handset", Text(MAX_HANDSET_ID)),
        bindings: file.table("controls", bindings),
        ..Preferences::default()
    };
    save.options = file.table("options", |table| {
        page_options(table, &mut preferences);
        options(table)
    });
    for &difficulty in Difficulty::ALL {
        file.table(difficulty.name(), |table| {
            save.stages_cleared[difficulty as usize] = table.or_none("stages_cleared", ANY_COUNT);
            table.at_most(MAX_FLAWLESS, "flawless");
            for attack in table.list("flawless", Text(100)) {
                save.mark_flawless(difficulty, &attack);
            }
            save.add_scores(&table.tables("scores", |table| score(table, difficulty)));
            table.at_most(MAX_RECORDS, "records");
            for (key, record) in table.tables("records", |table| record(table, difficulty)) {
                save.add_record(key, record);
            }
        });
    }
    SaveFile { save, preferences }
}

fn page_options(table: &Table, preferences: &mut Preferences) {
    let dead_zone = table.get("dead_zone_percent", Whole(Preferences::DEAD_ZONES));
    preferences.dead_zone_percent = dead_zone.unwrap_or(preferences.dead_zone_percent);
    preferences.has_lcd_look = table.or_none("lcd_look", Flag);
    preferences.is_at_handset_speed = table.or_none("handset_speed", Flag);
    preferences.has_exact_pixels = table.or_none("exact_pixels", Flag);
    preferences.overrides = Overrides {
        detail: table.get("detail", Name::ANY),
        paint_every: table.get("paint_every", PAINT_EVERY).map(|it| it as u8),
        is_turned: table.or_none("turned", Flag),
    };
}

fn options(table: &Table) -> Options {
    let default = Options::default();
    Options {
        difficulty: table.or("difficulty", Name::ANY, default.difficulty),
        rider: table.or_none("rider", Name::ANY),
        name: name(table),
        has_tolled: table.or_none("has_tolled", Flag),
        has_read_help: table.or_none("has_read_help", Flag),
        is_muted: table.or_none("muted", Flag),
        music: table.or("music", VOLUME, default.music),
        effects: table.or("effects", VOLUME, default.effects),
        always_shows_hitbox: table.or_none("always_shows_hitbox", Flag),
        dims_scenery: table.or_none("dims_scenery", Flag),
        motion: table.or("motion", Name::ANY, default.motion),
        speed_percent: table.or("speed_percent", SPEED, default.speed_percent),
        is_trainer: table.or_none("trainer", Flag),
        retries_by_itself: table.or("auto_retry", Flag, default.retries_by_itself),
        practice_power: table.get("practice_power", Whole(1..=99)),
        language: table.get("language", Name::ANY),
    }
}

/// A key that is not listed keeps its default controls.
fn bindings(table: &Table) -> Bindings {
    let mut bindings = Bindings::default();
    for &key in Key::ALL.iter().filter(|it| table.has(it.name())) {
        bindings.clear(key);
        table.at_most(MAX_CONTROLS, key.name());
        let controls = table.list(key.name(), Text(Bindings::LONGEST_NAME));
        for control in controls.into_iter().rev() {
            if !Bindings::is_control(&control) {
                table.refuse(key.name(), format!("no control is called `{control}`"));
            }
            bindings.bind(&control, Some(key));
        }
    }
    bindings
}

fn score(table: &Table, difficulty: Difficulty) -> Score {
    Score {
        table: save::Table {
            difficulty,
            mode: table.or("mode", Name::ANY, Mode::Earlier),
            rider: table.or_none("rider", Name::ANY),
        },
        points: table.need("points", ANY_COUNT),
        name: name(table),
        is_unsigned: table.or_none("unsigned", Flag),
        stages_cleared: table.need("stages_cleared", Whole(0..=99)),
        is_slowed: table.or_none("slowed", Flag),
        date: table.get("date", ANY_COUNT).map(Date),
        run: table.need("run", ANY_COUNT),
    }
}

fn record(table: &Table, difficulty: Difficulty) -> (RecordKey, Record) {
    let key = RecordKey {
        difficulty,
        rider: table.need("rider", Name::ANY),
        scene: table.need("scene", Text(100)),
    };
    let record = Record {
        best: table.need("best", ANY_COUNT),
        attempts: table.need("attempts", ANY_COUNT),
        grade: table.get("grade", Name::ANY),
    };
    (key, record)
}

fn name(table: &Table) -> Initials {
    let Some(text) = table.get("name", Text(Initials::LENGTH)) else {
        return Initials::default();
    };
    Initials::parse(&text).unwrap_or_else(|| {
        table.refuse("name", "`name` must be three letters or digits");
        Initials::default()
    })
}

/// In the lowest version that holds it, so that an older Kunlun can open all that it could have made.
pub fn write_save(SaveFile { save, preferences }: &SaveFile) -> String {
    let Options {
        difficulty,
        rider,
        name,
        has_read_help,
        has_tolled,
        is_muted,
        music,
        effects,
        always_shows_hitbox,
        dims_scenery,
        motion,
        speed_percent,
        is_trainer,
        retries_by_itself,
        practice_power,
        language,
    } = save.options;
    let Preferences {
        bindings,
        dead_zone_percent,
        handset,
        overrides,
        has_lcd_look,
        is_at_handset_speed,
        has_exact_pixels,
    } = preferences;
    let handset = handset.as_deref().map(quoted);
    let handset = handset.map_or(String::new(), |id| format!("handset = {id}\n"));
    let later_options = [
        (is_trainer, "trainer = true\n"),
        (!retries_by_itself, "auto_retry = false\n"),
        (*is_at_handset_speed, "handset_speed = true\n"),
        (*has_exact_pixels, "exact_pixels = true\n"),
    ];
    let later_options = later_options.map(|(is_set, line)| if is_set { line } else { "" });
    let later_options = later_options.concat();
    let fits_first = handset.is_empty() && later_options.is_empty() && save.unsigned().count() == 0;
    let latest_options = [
        (rider != Rider::default()).then(|| format!("rider = {}\n", quoted(rider.name()))),
        has_tolled.then(|| "has_tolled = true\n".into()),
        practice_power.map(|it| format!("practice_power = {it}\n")),
        language.map(|it| format!("language = {}\n", quoted(it.name()))),
        overrides
            .detail
            .map(|it| format!("detail = {}\n", quoted(it.name()))),
        overrides
            .paint_every
            .map(|it| format!("paint_every = {it}\n")),
        overrides.is_turned.then(|| "turned = true\n".into()),
    ];
    let latest_options: String = latest_options.into_iter().flatten().collect();
    let fits_second = latest_options.is_empty()
        && save.records().is_empty()
        && save.scores().all(|it| it.table.mode == Mode::Earlier);
    let version = match (fits_first, fits_second) {
        (true, true) => 1,
        (false, true) => 2,
        (_, false) => VERSION,
    };
    let difficulty = difficulty.name();
    let motion = motion.name();
    let mut text = format!(
        "kunlun_save = {version}
{handset}
[options]
difficulty = \"{difficulty}\"
name = \"{name}\"
has_read_help = {has_read_help}
muted = {is_muted}
music = {music}
effects = {effects}
always_shows_hitbox = {always_shows_hitbox}
dims_scenery = {dims_scenery}
motion = \"{motion}\"
speed_percent = {speed_percent}
lcd_look = {has_lcd_look}
dead_zone_percent = {dead_zone_percent}
{later_options}{latest_options}
[controls]
"
    );
    let default = Bindings::default();
    for &key in Key::ALL {
        let controls: Vec<_> = bindings.controls(key).collect();
        if !default.controls(key).eq(controls.iter().copied()) {
            text += &format!("\"{}\" = {}\n", key.name(), list(&controls));
        }
    }
    text.extend(Difficulty::ALL.iter().map(|&it| write_records(save, it)));
    text
}

fn write_records(save: &Save, difficulty: Difficulty) -> String {
    let scores = save.scores().filter(|it| it.table.difficulty == difficulty);
    let mut text = format!(
        "\n[{}]\nstages_cleared = {}\nflawless = {}\nscores = [\n{}]\n",
        difficulty.name(),
        save.stages_cleared[difficulty as usize],
        list(&save.flawless[difficulty as usize]),
        scores.map(write_score).collect::<String>(),
    );
    let records = save.records().iter();
    let records = records.filter(|(key, _)| key.difficulty == difficulty);
    let records: String = records.map(write_record).collect();
    if !records.is_empty() {
        text += &format!("records = [\n{records}]\n");
    }
    text
}

fn write_score(it: &Score) -> String {
    let mut line = format!(
        "    {{ name = \"{}\", points = {}, stages_cleared = {}, slowed = {}, run = {}",
        it.name, it.points, it.stages_cleared, it.is_slowed, it.run
    );
    if it.is_unsigned {
        line += ", unsigned = true";
    }
    if it.table.mode != Mode::Earlier {
        line += &format!(", mode = {}", quoted(it.table.mode.name()));
    }
    if it.table.rider != Rider::default() {
        line += &format!(", rider = {}", quoted(it.table.rider.name()));
    }
    line.extend(it.date.map(|it| format!(", date = {}", it.0)));
    line + " },\n"
}

fn write_record((key, record): &(RecordKey, Record)) -> String {
    let mut line = format!(
        "    {{ scene = {}, rider = {}, best = {}, attempts = {}",
        quoted(&key.scene),
        quoted(key.rider.name()),
        record.best,
        record.attempts
    );
    line.extend(
        record
            .grade
            .map(|it| format!(", grade = {}", quoted(it.name()))),
    );
    line + " },\n"
}

fn list(texts: &[impl AsRef<str>]) -> String {
    let items: Vec<_> = texts.iter().map(|it| quoted(it.as_ref())).collect();
    format!("[{}]", items.join(", "))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../tests/samples/save-1.toml");
    const VERSION_2: &str = include_str!("../../tests/samples/save-2.toml");
    const VERSION_3: &str = include_str!("../../tests/samples/save-3.toml");
    const EARLIER_HARD: save::Table = save::Table {
        difficulty: Difficulty::Hard,
        mode: Mode::Earlier,
        rider: Rider::Yun,
    };

    #[test]
    fn a_version_1_save_opens_whole() {
        let file = read_save(VERSION_1).unwrap();
        let save = &file.save;
        let points: Vec<_> = save.table(EARLIER_HARD).map(|it| it.points).collect();
        assert_eq!(points, [512_340, 9100]);
        assert_eq!(save.stages_cleared, [5, 0, 3, 0]);
        assert!(save.is_flawless(Difficulty::Hard, "kunlun-rings"));
        assert_written_whole(&file, VERSION_1);
    }

    #[test]
    fn a_version_2_save_opens_whole() {
        let file = read_save(VERSION_2).unwrap();
        assert_eq!(file.preferences.handset.as_deref(), Some("nokia-7610"));
        assert!(file.save.unsigned().map(|it| it.points).eq([9100]));
        assert_written_whole(&file, VERSION_2);
    }

    #[test]
    fn a_version_3_save_opens_whole() {
        let file = read_save(VERSION_3).unwrap();
        let modes = file.save.scores().map(|it| it.table.mode);
        assert!(modes.eq([Mode::Campaign, Mode::Daily, Mode::Earlier]));
        let record = file
            .save
            .record(Difficulty::Normal, Rider::Mei, "river-venom");
        assert_eq!((record.best, record.attempts), (61_200, 4));
        assert_written_whole(&file, VERSION_3);
    }

    fn assert_written_whole(save: &SaveFile, sample: &str) {
        let written = write_save(save);
        for line in sample.lines() {
            assert!(written.lines().any(|it| it == line), "{line} was lost");
        }
        assert_eq!(read_save(&written).as_ref(), Ok(save));
    }

    #[test]
    fn scores_past_the_eighth_are_counted_as_they_are_dropped() {
        let score = |run| format!("{{ points = {run}, stages_cleared = 0, run = {run} }},");
        let scores: String = (1..=10).map(score).collect();
        let mut file = read_save(&format!("kunlun_save = 1\nhard.scores = [{scores}]"))
            .unwrap()
            .save;
        assert_eq!(file.absorb(&read_save(VERSION_1).unwrap().save), 4);
        let points = file.table(EARLIER_HARD).map(|it| it.points);
        assert!(points.eq([512_340, 9100, 10, 9, 8, 7, 6, 5]));
    }

    #[test]
    fn a_signature_outlives_another_tabs_unsigned_copy() {
        let mut stale = read_save(VERSION_2).unwrap().save;
        let mut signed = stale.clone();
        signed.sign();
        stale.absorb(&signed);
        assert_eq!(stale, signed);
    }

    #[test]
    fn a_save_holds_no_longer_a_list_than_it_can_read_back() {
        let mut file = SaveFile::default();
        for attack in 0..=MAX_FLAWLESS {
            file.save
                .mark_flawless(Difficulty::Easy, &attack.to_string());
        }
        let text = write_save(&file);
        assert_eq!(read_save(&text), Ok(file));
        let longer = read_save(&text.replacen("[\"0\"", "[\"0\", \"extra\"", 1));
        assert!(longer.unwrap_err().cause().contains("at most 1024"));
    }

    #[test]
    fn a_newer_save_and_another_file_are_refused_by_name() {
        let cause = |text| read_save(text).unwrap_err().cause().to_owned();
        let newer = "kunlun_save = 4\nnovelty = 1";
        assert!(cause(newer).contains("newer"));
        assert_eq!(
            [newer, VERSION_2, "junk"].map(is_newer_save),
            [true, false, false]
        );
        assert!(cause("name = 'A phone'").contains("not a Kunlun save"));
    }
}
