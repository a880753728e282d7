//! The page's URL parameters.

use cldc::Named;
use game::text::{self, LanguageId};
use game::{Difficulty, Rider, Setup, Skill};
use handset::Detail;
use web_sys::UrlSearchParams;

use super::language::language_of;
use super::stages::PlayedStages;
use crate::web::clock::today;
use crate::web::dom::window;
use crate::web::notice::Notice;

/// What the address asks for. A parameter that makes no sense is left out, with a notice.
pub(super) struct Address {
    /// Its id, which may be that of a phone in the catalogue.
    pub handset: Option<String>,
    pub detail: Option<Detail>,
    pub difficulty: Option<Difficulty>,
    pub rider: Option<Rider>,
    pub language: Option<LanguageId>,
    pub setup: Option<Setup>,
    pub skill: Option<Skill>,
    pub is_at_handset_speed: Option<bool>,
    /// The page is about to load one.
    pub has_cartridge: bool,
}

struct Parameters<'a> {
    values: UrlSearchParams,
    notices: &'a mut Vec<Notice>,
}

impl Parameters<'_> {
    fn read<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = self.values.get(name).filter(|it| !it.trim().is_empty())?;
        let value = parse(text.trim());
        if value.is_none() {
            let given: String = text.chars().take(60).collect();
            self.notices
                .push(Notice::new(text::UNKNOWN_PARAMETER, &[&name, &given]));
        }
        value
    }
}

impl Address {
    pub fn read(stages: &PlayedStages, notices: &mut Vec<Notice>) -> Self {
        let query = window().location().search().unwrap_or_default();
        let values = UrlSearchParams::new_with_str(&query).expect("any text is a query");
        let mut parameters = Parameters { values, notices };

        let difficulty = parameters.read("difficulty", Difficulty::named);
        let rider = parameters.read("rider", Rider::named);
        let seed = parameters.read("seed", |it| it.parse::<i64>().ok());
        let skill = parameters.read("autopilot", |it| match flag(it) {
            Some(is_on) => Some(is_on.then_some(Skill::Expert)),
            None => Skill::named(it).map(Some),
        });
        let setup = |scene: &str| {
            let campaign = (stages.load)(difficulty.unwrap_or(Difficulty::Normal));
            let default = match scene.eq_ignore_ascii_case("daily") {
                true => today().0.into(),
                false => Setup::DEFAULT_SEED,
            };
            let setup = Setup::new(campaign, scene, seed.map_or(default, |it| it as u64))?;
            Some(Setup {
                rider: rider.unwrap_or(setup.rider),
                ..setup
            })
        };
        let scene = parameters.read("scene", setup);
        let skill = skill.flatten();
        Self {
            handset: parameters.read("profile", |id| Some(id.to_ascii_lowercase())),
            detail: parameters.read("detail", Detail::named),
            difficulty,
            rider,
            language: parameters.read("lang", language_of),
            setup: scene.or_else(|| skill.and_then(|_| setup("campaign"))),
            skill,
            is_at_handset_speed: parameters.read("handset_speed", flag),
            has_cartridge: parameters.values.has("cartridge"),
        }
    }
}

fn flag(text: &str) -> Option<bool> {
    match &*text.to_ascii_lowercase() {
        "0" | "false" => Some(false),
        "1" | "true" => Some(true),
        _ => None,
    }
}
