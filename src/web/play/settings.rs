//! What the Play page's own buttons and dialogs can change.

use cldc::Named;
use formats::{Preferences, read_save, write_save};
use game::ControlNames;
use handset::Key;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::host::Host;
use crate::web::fault::fault;

/// Something that is on or off.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Switch {
    /// No sound at all.
    Mute,
    /// A grid between the pixels.
    LcdLook,
    /// A frame takes as long as its estimate.
    HandsetSpeed,
    /// The screen is only enlarged by whole numbers.
    ExactPixels,
}

impl Switch {
    fn of(self, host: &mut Host) -> &mut bool {
        match self {
            Self::Mute => &mut host.app_mut().save.options.is_muted,
            Self::LcdLook => &mut host.store.preferences.has_lcd_look,
            Self::HandsetSpeed => &mut host.store.preferences.is_at_handset_speed,
            Self::ExactPixels => &mut host.store.preferences.has_exact_pixels,
        }
    }
}

#[wasm_bindgen]
impl Game {
    /// Whether `switch` is on.
    #[wasm_bindgen(js_name = isOn)]
    pub fn is_on(&self, switch: Switch) -> bool {
        let mut host = self.0.borrow_mut();
        match switch {
            Switch::HandsetSpeed => host.is_at_handset_speed(),
            _ => *switch.of(&mut host),
        }
    }

    /// Turns `switch` on or off.
    pub fn turn(&self, switch: Switch, is_on: bool) {
        let mut host = self.0.borrow_mut();
        *switch.of(&mut host) = is_on;
        if let Switch::HandsetSpeed = switch {
            host.asked_handset_speed = None;
        }
    }

    /// The controls that press one of the handset's keys, with spaces between.
    pub fn controls(&self, key: &str) -> String {
        let bindings = &self.0.borrow().store.preferences.bindings;
        let controls = Key::named(key)
            .into_iter()
            .flat_map(|it| bindings.controls(it));
        controls.collect::<Vec<_>>().join(" ")
    }

    /// Gives `control` to a key, or to none.
    pub fn bind(&self, control: &str, key: Option<String>) {
        let key = key.as_deref().and_then(Key::named);
        self.0
            .borrow_mut()
            .store
            .preferences
            .bindings
            .bind(control, key);
    }

    /// Back to the default controls.
    #[wasm_bindgen(js_name = resetControls)]
    pub fn reset_controls(&self) {
        let preferences = &mut self.0.borrow_mut().store.preferences;
        let default = Preferences::default();
        preferences.bindings = default.bindings;
        preferences.dead_zone_percent = default.dead_zone_percent;
    }

    /// What the handset's pages are to call the controls for each action.
    #[wasm_bindgen(js_name = nameControls)]
    pub fn name_controls(&self, steer: String, focus: String, bell: String, mute: String) {
        self.0.borrow_mut().app_mut().control_names = ControlNames {
            steer,
            focus,
            bell,
            mute,
        };
    }

    /// How far a stick can lean before it counts, in percent.
    #[wasm_bindgen(getter = deadZone)]
    pub fn dead_zone(&self) -> u32 {
        self.0.borrow().store.preferences.dead_zone_percent
    }

    /// Held to what a save allows.
    #[wasm_bindgen(setter = deadZone)]
    pub fn set_dead_zone(&self, percent: u32) {
        let (least, most) = Preferences::DEAD_ZONES.into_inner();
        self.0.borrow_mut().store.preferences.dead_zone_percent = percent.clamp(least, most);
    }

    /// The save as a file.
    #[wasm_bindgen(js_name = exportSave)]
    pub fn export_save(&self) -> String {
        let host = self.0.borrow();
        write_save(&host.store.file(&host.app().save))
    }

    /// Takes a file's options and controls, and adds its scores and progress to those here. Returns
    /// how many scores found no place. Throws the reason, and changes nothing, if it is not a save.
    #[wasm_bindgen(js_name = importSave)]
    pub fn import_save(&self, text: &str) -> Result<usize, JsValue> {
        let imported = read_save(text).map_err(fault)?;
        let host = &mut *self.0.borrow_mut();
        let picked = host.store.preferences.handset.take();
        let dropped = host.store.take_up(imported, &mut host.emulator.midlet.save);
        let preferences = &mut host.store.preferences;
        let before = host.handsets.ported();
        host.handsets.choose(preferences.handset.as_deref());
        host.handsets.overrides = preferences.overrides;
        preferences.handset = preferences.handset.take().or(picked);
        if host.handsets.ported() != before {
            host.follow_handset();
        }
        Ok(dropped)
    }
}
