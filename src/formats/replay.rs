//! Replay files. `docs/replays.md` gives the fields in file order.

use std::fmt;
use std::rc::Rc;

use cldc::{Named, Vec2};
use crc::{CRC_32_ISO_HDLC, Crc};
use game::campaign::CampaignFile;
use game::world::RULES_VERSION;
use game::{Difficulty, Input, Replay, Rider, Setup};
use handset::{RecordedFrame, Recording};
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};

use super::{CampaignError, read_campaign};

/// Like PNG's, it starts with a byte that no text does.
const MAGIC: [u8; 8] = *b"\x89KUNLUN\n";
const FORMAT_VERSION: u16 = 2;
const HEADER_BYTES: usize = 16;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The limit on a file, and on its contents once unpacked: about ten hours of play.
pub(crate) const MAX_REPLAY_BYTES: usize = 4 << 20;

const FOCUS: u8 = 1;
const BELL: u8 = 2;

/// Why a replay was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError(String);

/// The campaign travels as its text, which later versions read as they read any user's file. Each
/// part of the inputs has a column of its own, because like bytes together pack far better.
#[derive(Serialize, Deserialize)]
struct Contents {
    difficulty: String,
    scene: String,
    seed: u64,
    is_trainer: bool,
    sources: Vec<CampaignFile>,
    columns: [Vec<u8>; 4],
    last_hash: u32,
}

/// What format 2 adds after those.
#[derive(Serialize, Deserialize)]
struct Choices {
    rider: String,
    power: Option<u32>,
    start: Option<Vec2>,
}

/// What a file's header says, and the body after it.
struct Header<'a> {
    format: u16,
    rules: u16,
    body: &'a [u8],
}

/// The bytes of a replay file.
pub fn write_replay(replay: &Replay) -> Vec<u8> {
    let setup = replay.setup();
    let contents = Contents {
        difficulty: setup.difficulty().name().into(),
        scene: setup.scene().id.into(),
        seed: setup.seed,
        is_trainer: setup.is_trainer,
        sources: setup.campaign.sources.clone(),
        columns: [0, 1, 2, 3].map(|column| {
            replay
                .recording
                .frames
                .iter()
                .map(|&it| to_row(it)[column])
                .collect()
        }),
        last_hash: replay.recording.last_hash,
    };
    let choices = Choices {
        rider: setup.rider.name().into(),
        power: setup.power,
        start: setup.start,
    };
    let contents = postcard::to_allocvec(&(contents, choices));
    let contents = contents.expect("a vector has room for anything");
    with_header(setup.rules_version, &deflate::compress_to_vec(&contents, 6))
}

/// Reads a replay file. [`Replay::verify`] tells whether it also plays as it was recorded.
pub fn read_replay(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let malformed = || ReplayError::from("its contents are malformed");
    let Header {
        format,
        rules,
        body,
    } = without_header(bytes)?;
    let contents = inflate::decompress_to_vec_with_limit(body, MAX_REPLAY_BYTES);
    let contents = contents.map_err(|error| match error.status {
        inflate::TINFLStatus::HasMoreOutput => "it unpacks to more than the limit of 4 MB".into(),
        _ => malformed(),
    })?;
    let (contents, rest): (Contents, _) =
        postcard::take_from_bytes(&contents).map_err(|_| malformed())?;
    let choices = match format {
        ..=1 => Choices {
            rider: Rider::default().name().into(),
            power: None,
            start: None,
        },
        _ => postcard::from_bytes(rest).map_err(|_| malformed())?,
    };

    let difficulty = Difficulty::named(&contents.difficulty).ok_or_else(malformed)?;
    let campaign = read_campaign(contents.sources, difficulty);
    let campaign = campaign.map_err(|error| match error {
        CampaignError::NeedsWorkshop => error.to_string(),
        _ => format!("its stage data is faulty: {error}"),
    })?;
    let setup = Setup::new(Rc::new(campaign), &contents.scene, contents.seed);
    let columns = &contents.columns;
    if columns
        .iter()
        .any(|column| column.len() != columns[0].len())
    {
        return Err(malformed());
    }
    let recorded =
        (0..columns[0].len()).map(|frame| from_row(columns.each_ref().map(|it| it[frame])));
    Ok(Replay {
        setup: Setup {
            is_trainer: contents.is_trainer,
            rider: Rider::named(&choices.rider).ok_or_else(malformed)?,
            power: choices.power,
            start: choices.start,
            rules_version: rules,
            ..setup.ok_or_else(malformed)?
        },
        recording: Recording {
            frames: recorded.collect(),
            last_hash: contents.last_hash,
        },
    })
}

/// Whether the file starts as a replay does, or was cut before it could.
pub fn is_replay(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().zip(MAGIC).all(|(byte, magic)| *byte == magic)
}

fn to_row(RecordedFrame { input, check }: RecordedFrame<Input>) -> [u8; 4] {
    let buttons = u8::from(input.focus) * FOCUS + u8::from(input.bell) * BELL;
    [input.dx as u8, input.dy as u8, buttons, check]
}

fn from_row([dx, dy, buttons, check]: [u8; 4]) -> RecordedFrame<Input> {
    let input = Input {
        dx: dx as i8,
        dy: dy as i8,
        focus: buttons & FOCUS != 0,
        bell: buttons & BELL != 0,
    };
    RecordedFrame { input, check }
}

fn with_header(rules_version: u16, body: &[u8]) -> Vec<u8> {
    let mut file = MAGIC.to_vec();
    file.extend(FORMAT_VERSION.to_le_bytes());
    file.extend(rules_version.to_le_bytes());
    file.extend((body.len() as u32).to_le_bytes());
    file.extend(body);
    file.extend(CHECKSUM.checksum(&file).to_le_bytes());
    file
}

fn without_header(file: &[u8]) -> Result<Header<'_>, ReplayError> {
    if !is_replay(file) {
        return Err("it is not a Kunlun replay".into());
    }
    if file.len() > MAX_REPLAY_BYTES {
        return Err("it is larger than the limit of 4 MB".into());
    }
    let Some(&[.., f0, f1, r0, r1, l0, l1, l2, l3]) = file.first_chunk::<HEADER_BYTES>() else {
        return Err("it is cut short within its header".into());
    };
    let format = u16::from_le_bytes([f0, f1]);
    let rules = u16::from_le_bytes([r0, r1]);
    let whole = u64::from(u32::from_le_bytes([l0, l1, l2, l3])) + HEADER_BYTES as u64 + 4;
    let (covered, checksum) = file.split_at(file.len() - 4);
    // Every version ends in the checksum, so damage is never taken for a newer version.
    let is_intact = CHECKSUM.checksum(covered).to_le_bytes() == checksum;
    match file.len() as u64 {
        size if size < whole && !is_intact => {
            Err(format!("it is cut short: {size} of its {whole} bytes are there").into())
        }
        _ if !is_intact => Err("it has been altered: its checksum does not match".into()),
        _ if format > FORMAT_VERSION || rules > RULES_VERSION => {
            Err(format!("it is from a newer Kunlun (format {format}, rules {rules})").into())
        }
        size if size != whole => Err("its header gives the wrong length".into()),
        _ => Ok(Header {
            format,
            rules,
            body: &covered[HEADER_BYTES..],
        }),
    }
}

impl From<String> for ReplayError {
    fn from(cause: String) -> Self {
        Self(cause)
    }
}

impl From<&str> for ReplayError {
    fn from(cause: &str) -> Self {
        Self(cause.into())
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "not opened, because {}", self.0)
    }
}

impl std::error::Error for ReplayError {}

#[cfg(test)]
mod tests {
    use game::{World, tiny_campaign};

    use super::*;

    #[test]
    fn a_replay_takes_its_rules_version_into_the_world_and_out_again() {
        let sources = tiny_campaign::sources(tiny_campaign::HARMLESS);
        let campaign = read_campaign(sources, Difficulty::Easy).unwrap();
        let mut setup = Setup::new(campaign.into(), "one", 1).unwrap();
        setup.rules_version = RULES_VERSION - 1;
        let file = write_replay(&Replay::of(&World::new(setup)));
        let world = read_replay(&file).unwrap().verify().unwrap();
        assert_eq!(world.setup.rules_version, RULES_VERSION - 1);
        assert_eq!(write_replay(&Replay::of(&world)), file);
    }
}
