//! A draft of one of the game's attacks, played where that is: its boss, its scenery and the shots
//! are most of what a frame costs.

use formats::{CampaignError, Error, is_bulletml, read_campaign};
use game::campaign::Span;
use game::{Difficulty, Setup};

use crate::built_in::built_in_campaign;

/// One of the game's attacks.
pub(crate) struct Original {
    pub id: String,
    pub name: String,
    pub stage: String,
}

/// The one whose `name` the draft still has, or else whose id its file is named for.
pub(crate) fn original_of(file_name: &str, text: &str) -> Option<Original> {
    let campaign = built_in_campaign(Difficulty::Normal);
    let attacks = || {
        campaign.scenes().filter_map(|it| match it.span {
            Span::Attack { stage, .. } if !is_bulletml(text) => Some((it, stage)),
            _ => None,
        })
    };
    let name = text.lines().find_map(|line| {
        let (key, value) = line.split_once('=')?;
        key.trim()
            .eq_ignore_ascii_case("name")
            .then(|| value.split(['"', '\'']).nth(1))?
    });
    // A second draft of it has a number too.
    let stem = file_name
        .trim_end_matches(".toml")
        .trim_end_matches(|it: char| it == '-' || it.is_ascii_digit());
    let named = attacks().find(|(it, _)| Some(it.name) == name);
    let (attack, stage) = named.or_else(|| attacks().find(|(it, _)| it.id == stem))?;
    Some(Original {
        id: attack.id.into(),
        name: attack.name.into(),
        stage: campaign.stages[stage].name.clone(),
    })
}

/// The scene `id`, with `text` for its file.
pub(crate) fn in_place_of(id: &str, text: &str, difficulty: Difficulty) -> Result<Setup, Error> {
    let mut sources = built_in_campaign(difficulty).sources.clone();
    for (path, own) in &mut sources {
        if path
            .split_once('-')
            .is_some_and(|(_, it)| it.replace('/', "-") == id)
        {
            *own = text.to_owned().into();
        }
    }
    let campaign = read_campaign(sources, difficulty).map_err(|error| match error {
        CampaignError::InFile { error, .. } => error,
        _ => Error::at(text, 0, error.cause()),
    })?;
    let setup = Setup::new(campaign.into(), id, Setup::DEFAULT_SEED);
    setup.ok_or_else(|| Error::at(text, 0, format!("the game has no attack `{id}`")))
}

#[cfg(test)]
mod tests {
    use game::{Pilot, Skill};

    use super::*;

    const RINGS: &str = include_str!("../game/campaign/5-kunlun/rings.toml");

    #[test]
    fn a_draft_is_known_by_its_name_or_its_files() {
        for (file, text) in [("mine.toml", RINGS), ("kunlun-rings-2.toml", "[[barrage]]")] {
            let Original { id, name, stage } = original_of(file, text).unwrap();
            assert_eq!([&*id, &*name], ["kunlun-rings", "Eight Rings"]);
            assert_eq!(stage, built_in_campaign(Difficulty::Easy).stages[4].name);
        }
        assert!(original_of("kunlun.toml", "name = 'Mine'").is_none());
    }

    #[test]
    fn it_plays_as_the_game_would_with_that_file() {
        let end = |setup| Pilot::new(Skill::Expert).play(setup).1;
        let draft = |text| end(in_place_of("kunlun-rings", text, Difficulty::Normal).unwrap());
        let shipped = Setup::new(built_in_campaign(Difficulty::Normal), "kunlun-rings", 1);
        assert_eq!(draft(RINGS).hash(), end(shipped.unwrap()).hash());
        assert_eq!(draft("[[barrage]]\ncount = 3").fired(), 3);
    }
}
