//! Which language the game is in: the address's, or else the option's, or else the browser's.

use cldc::Named;
use game::App;
use game::text::{Language, LanguageId};
use handset::lcd::Ideographs;
use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::web::dom::window;

pub(super) struct Languages {
    /// It holds until the option is changed from what it was then.
    asked: Option<(LanguageId, Option<LanguageId>)>,
    browsers: LanguageId,
    /// English until the page has fetched it.
    chinese: Language,
}

/// By a tag such as `zh-CN`.
pub(super) fn language_of(tag: &str) -> Option<LanguageId> {
    LanguageId::named(tag.split(['-', '_']).next()?)
}

impl Languages {
    pub fn new(asked: Option<LanguageId>, app: &App) -> Self {
        let browsers = window().navigator().language();
        Self {
            asked: asked.map(|it| (it, app.save.options.language)),
            browsers: browsers
                .as_deref()
                .and_then(language_of)
                .unwrap_or(LanguageId::English),
            chinese: Language::default(),
        }
    }

    /// Gives `app` the one that is wanted, as far as it can, and says which that is.
    fn follow(&mut self, app: &mut App) -> LanguageId {
        let option = app.save.options.language;
        self.asked.take_if(|(_, then)| *then != option);
        let wanted = self
            .asked
            .map(|it| it.0)
            .or(option)
            .unwrap_or(self.browsers);
        app.language = match wanted {
            LanguageId::English => Language::default(),
            LanguageId::Chinese => self.chinese,
        };
        wanted
    }
}

#[wasm_bindgen]
impl Game {
    /// Follows the option, and returns the language that the page should be in.
    #[wasm_bindgen(js_name = followLanguage, unchecked_return_type = "'en' | 'zh'")]
    pub fn follow_language(&self) -> String {
        let host = &mut *self.0.borrow_mut();
        host.languages
            .follow(&mut host.emulator.midlet)
            .name()
            .into()
    }

    /// The handset's table, each character that it needs, in order, and their glyphs' rows.
    #[wasm_bindgen(js_name = addChinese)]
    pub fn add_chinese(&self, table: String, characters: &str, rows: Vec<u16>) {
        let ideographs = Ideographs {
            characters: Vec::from_iter(characters.chars()).leak(),
            rows: rows.leak(),
        };
        self.0.borrow_mut().languages.chinese = Language::read(table.leak(), ideographs);
    }
}
