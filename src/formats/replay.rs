//! Replay files. `docs/replays.md` gives the fields in file order.

use std::fmt;
use std::rc::Rc;

use cldc::{Named, Vec2};
use game::campaign::CampaignFile;
use game::{Difficulty, Input, Replay, Rider, Setup};
use handset::{RecordedFrame, Recording};
use serde::{Deserialize, Serialize};

use super::container::{MALFORMED, Opened, Packing, REPLAY};
use super::{CampaignError, read_campaign_under};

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

/// The bytes of a replay file.
pub fn write_replay(replay: &Replay) -> Vec<u8> {
    write_replay_packed(replay, Packing::Small)
}

pub fn write_replay_packed(replay: &Replay, packing: Packing) -> Vec<u8> {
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
    REPLAY.wrap(setup.campaign.rules_version, &contents, packing)
}

/// Reads a replay file. [`Replay::verify`] tells whether it also plays as it was recorded.
pub fn read_replay(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let malformed = || ReplayError::from(MALFORMED);
    let Opened {
        format,
        rules,
        contents,
    } = REPLAY.open(bytes)?;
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
    let campaign = read_campaign_under(rules, contents.sources, difficulty);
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
            ..setup.ok_or_else(malformed)?
        },
        recording: Recording {
            frames: recorded.collect(),
            last_hash: contents.last_hash,
        },
    })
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
    fn a_replay_of_the_first_rules_keeps_its_rings_gap_where_it_was() {
        let gap_start = |rules| {
            let sources = tiny_campaign::sources("[[barrage]]\ncount = 4\ngap = 1");
            let campaign = read_campaign_under(rules, sources, Difficulty::Easy).unwrap();
            let setup = Setup::new(campaign.into(), "one-attack", 1).unwrap();
            let file = write_replay(&Replay::of(&World::new(setup)));
            let campaign = read_replay(&file).unwrap().setup.campaign;
            let attack = &campaign.stages[0].acts[1].boss().unwrap().attacks[0];
            campaign.catalog[attack.barrages[0]].formation.gap_start
        };
        assert_eq!([1, 2].map(gap_start), [1, 2]);
    }

    #[test]
    fn a_replay_takes_its_rules_version_into_the_world_and_out_again() {
        let sources = tiny_campaign::sources(tiny_campaign::HARMLESS);
        let campaign = read_campaign_under(1, sources, Difficulty::Easy).unwrap();
        let setup = Setup::new(campaign.into(), "one", 1).unwrap();
        let file = write_replay(&Replay::of(&World::new(setup)));
        let world = read_replay(&file).unwrap().verify().unwrap();
        assert_eq!(world.campaign().rules_version, 1);
        assert_eq!(write_replay(&Replay::of(&world)), file);
    }
}
