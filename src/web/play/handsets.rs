//! Which handset the game is on, and how it is ported to that.

use cldc::Named;
use formats::Preferences;
use handset::{Detail, Overrides, Profile};
use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::built_in::DEFAULT_PROFILE;
use crate::web::notice::Notice;
use crate::web::objects::{self, object};
use crate::web::profiles::{self, ProfileEntry};

// The workshop derives the same type.
#[cfg(not(feature = "workshop"))]
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    "export interface Levers { detail: string; paint_every: number; is_turned: boolean; }";

pub(super) struct Handsets {
    entries: Vec<ProfileEntry>,
    /// The place among those of the one in use.
    place: usize,
    pub overrides: Overrides,
    /// The id of one that was wanted and is not listed, until the page asks.
    missing: Option<String>,
}

impl Handsets {
    /// On the one that was last picked.
    pub fn new(preferences: &Preferences, notices: &mut Vec<Notice>) -> Self {
        let mut handsets = Self {
            entries: profiles::all(notices),
            place: 0,
            overrides: preferences.overrides,
            missing: None,
        };
        handsets.choose(Some(DEFAULT_PROFILE));
        handsets.choose(preferences.handset.as_deref());
        handsets
    }

    pub fn current(&self) -> &ProfileEntry {
        &self.entries[self.place]
    }

    pub fn ported(&self) -> Profile {
        self.current().profile.clone().with(self.overrides)
    }

    pub fn choose(&mut self, id: Option<&str>) {
        let Some(id) = id else { return };
        let place = self.entries.iter().position(|it| it.id == id);
        self.missing = place.is_none().then(|| id.into());
        self.place = place.unwrap_or(self.place);
    }
}

#[wasm_bindgen]
impl Game {
    /// The handsets to choose from.
    #[wasm_bindgen(unchecked_return_type = "Profile[]")]
    pub fn profiles(&self) -> Vec<JsValue> {
        self.0
            .borrow()
            .handsets
            .entries
            .iter()
            .map(objects::handset)
            .collect()
    }

    /// The one in use, as it is ported.
    #[wasm_bindgen(unchecked_return_type = "Profile")]
    pub fn profile(&self) -> JsValue {
        let handsets = &self.0.borrow().handsets;
        let ProfileEntry { id, text, .. } = handsets.current();
        objects::handset(&(&**id, &**text, handsets.ported()).into())
    }

    /// Changes the handset, for this visit and the next, and nothing else.
    #[wasm_bindgen(js_name = setProfile)]
    pub fn set_profile(&self, id: &str) {
        let mut host = self.0.borrow_mut();
        host.store.preferences.handset = Some(id.into());
        if host.handsets.current().id != id {
            host.handsets.choose(Some(id));
            host.follow_handset();
        }
    }

    /// The id of a handset that is wanted and not listed, given once.
    #[wasm_bindgen(js_name = takeMissingProfile)]
    pub fn take_missing_profile(&self) -> Option<String> {
        self.0.borrow_mut().handsets.missing.take()
    }

    /// Lists a phone of the catalogue, and changes to it for this visit.
    #[wasm_bindgen(js_name = addProfile)]
    pub fn add_profile(&self, id: &str, text: &str) {
        let host = &mut *self.0.borrow_mut();
        let entries = &mut host.handsets.entries;
        if entries.iter().all(|it| it.id != id) {
            entries.extend(formats::read_profile(text).map(|it| (id, text, it).into()));
        }
        host.handsets.choose(Some(id));
        host.follow_handset();
    }

    /// An empty detail, or painting every 0 frames, leaves that as the profile has it.
    #[wasm_bindgen(unchecked_return_type = "Levers")]
    pub fn levers(&self) -> JsValue {
        let overrides = self.0.borrow().handsets.overrides;
        object! {
            detail: overrides.detail.map_or("", Detail::name),
            paint_every: overrides.paint_every.unwrap_or(0),
            is_turned: overrides.is_turned,
        }
    }

    /// For this visit and the next.
    #[wasm_bindgen(js_name = setLevers)]
    pub fn set_levers(&self, detail: &str, paint_every: u8, is_turned: bool) {
        let mut host = self.0.borrow_mut();
        host.handsets.overrides = Overrides::chosen(detail, paint_every, is_turned);
        host.store.preferences.overrides = host.handsets.overrides;
        host.follow_handset();
    }
}
