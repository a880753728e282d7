//! Which kind of file someone has brought, by what is in it rather than by its name. A file is
//! recognised whatever state it is in, so that its own reader can say what is wrong.

use cldc::named_enum;

use crate::container::{PACK, REPLAY};

named_enum! {
    pub enum FileKind {
        Replay = "replay",
        Pack = "pack",
        Cartridge = "cartridge",
        Recording = "recording",
        Save = "save",
        Profile = "profile",
        Pattern = "pattern",
        /// A file that means something only within a stage's folder.
        PartOfStage = "part-of-stage",
        /// It may be TOML, but has none of the keys that would say what for.
        Unclear = "unclear",
        Foreign = "foreign",
    }
}

/// Keys that only one kind has. An earlier row outranks a later one.
const TELLING_KEYS: [(FileKind, &[&str]); 5] = [
    (FileKind::Save, &["kunlun_save"]),
    (FileKind::Recording, &["kunlun_recording"]),
    (FileKind::PartOfStage, &["act", "scenery", "enemy", "pool"]),
    (FileKind::Pattern, &["barrage", "bulletml", "part", "decoy"]),
    (FileKind::Profile, &["heap_kb", "color_bits", "width"]),
];

impl FileKind {
    /// `text` is `bytes`, decoded.
    pub fn of(bytes: &[u8], text: &str) -> Self {
        match bytes {
            _ if REPLAY.is_start_of(bytes) => Self::Replay,
            _ if PACK.is_start_of(bytes) => Self::Pack,
            [b'\0', b'a', b's', b'm', ..] => Self::Cartridge,
            _ if text.contains('\0') => Self::Foreign,
            _ => Self::of_text(&text.to_ascii_lowercase()),
        }
    }

    /// What it is and what opens it, for whatever cannot.
    pub fn elsewhere(self) -> &'static str {
        match self {
            Self::Replay => {
                "this is a replay, which the Play page, the Bench and `kunlun verify` open"
            }
            Self::Pack => {
                "this is a pack of stages, which each page and `kunlun play --stages` open"
            }
            Self::Cartridge => {
                "this is a cartridge, which the Play page, the Bench and `kunlun sweep` open"
            }
            Self::Recording => {
                "this is a recording, which the Bench and `--recording` open beside its cartridge"
            }
            Self::Save => "this is a save, which the Play page opens under Saves",
            Self::Profile => "this is a handset's profile, which the Bench and `--profile` open",
            Self::Pattern => "this is a pattern, which the Lab and `kunlun play` open",
            Self::PartOfStage => {
                "this is one file of a stage; give the Lab all its files together, or `kunlun check` its folder"
            }
            Self::Unclear | Self::Foreign => "this is not a kind of file that Kunlun opens",
        }
    }

    fn of_text(text: &str) -> Self {
        let lines = || {
            text.lines()
                .map(|it| it.trim_start_matches('\u{feff}').trim())
        };
        let content = || lines().filter(|it| !it.is_empty() && !it.starts_with(['#', '`']));
        let has_any = |keys: &[&str]| content().filter_map(key_of).any(|it| keys.contains(&it));
        let telling = TELLING_KEYS.iter().find(|(_, keys)| has_any(keys));
        match (content().next(), telling) {
            (None, _) => Self::Unclear,
            (Some(first), _) if first.starts_with('<') => {
                match text.contains("<html") || text.contains("<svg") {
                    true => Self::Foreign,
                    false => Self::Pattern,
                }
            }
            (_, Some(&(kind, _))) => kind,
            _ if content().any(|it| it.starts_with("[[")) => Self::Pattern,
            (Some(first), _) if key_of(first).is_some() => Self::Unclear,
            _ => Self::Foreign,
        }
    }
}

/// The first word of a table's heading, or the key that `line` sets.
fn key_of(line: &str) -> Option<&str> {
    let bare = line.trim_start_matches(['[', ' ', '"', '\'']);
    let end = bare.find(|it: char| !it.is_ascii_alphanumeric() && it != '_')?;
    let after = bare[end..].trim_start_matches([' ', '\t', '"', '\'']);
    let is_key = match line.starts_with('[') {
        true => after.starts_with([']', '.']),
        false => after.starts_with(['=', '＝', '.']) && after.contains(['=', '＝']),
    };
    (end > 0 && is_key).then(|| &bare[..end])
}
