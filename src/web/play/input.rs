//! From the window's events, and the page's pointers and pads, to the game.

use std::cell::RefCell;
use std::rc::Rc;

use cldc::{Named, Vec2};
use formats::Bindings;
use formats::decimal::fixed;
use handset::lcd::Scale;
use handset::{Key, PointerEvent, PointerPhase};
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::game::Game;
use super::host::Host;
use crate::web::dom::{is_hidden, on};
use crate::web::input::typing;

/// In CSS pixels. With [`LEAST_ZOOM`], this keeps any distance within what a `Fixed` holds.
const FURTHEST: f64 = 5000.0;
const LEAST_ZOOM: f64 = 0.33;

pub(super) fn listen(host: &Rc<RefCell<Host>>) {
    for arrival in ["focus", "keydown", "pointerdown"] {
        on(host, arrival, |it, _: Event| it.welcome_back());
    }
    on(host, "keydown", Host::key_down);
    on(host, "keyup", |it, event| it.devices.key_up(&event));
    for departure in ["blur", "pagehide"] {
        on(host, departure, |it, _: Event| it.suspend());
    }
    on(host, "visibilitychange", |it, _: Event| match is_hidden() {
        true => it.suspend(),
        false => it.welcome_back(),
    });
    // A menu of the browser's own swallows the release of any key that is down.
    on(host, "contextmenu", |it, event: Event| {
        if !event.default_prevented() {
            it.interrupt();
        }
    });
    for gesture in ["keydown", "pointerdown", "pointerup", "touchend"] {
        on(host, gesture, |it, _: Event| it.wake());
    }
}

impl Host {
    fn key_down(&mut self, event: KeyboardEvent) {
        if self.is_covered {
            return;
        }
        match typing(&event).filter(|_| self.slot.is_none()) {
            Some(typing) if !event.repeat() && self.app_mut().take_typing(typing) => {
                event.prevent_default();
            }
            _ => self
                .devices
                .key_down(&event, &self.store.preferences.bindings),
        }
    }
}

#[wasm_bindgen]
impl Game {
    /// The handset's keys that are down.
    pub fn keys(&self) -> Vec<String> {
        let host = self.0.borrow();
        let keys = host.slot.as_ref().map_or(host.app().keys(), |it| it.keys);
        keys.down().map(|key| key.name().into()).collect()
    }

    /// Passes on a pointer event of type `kind`, with the drawn key under it. `place` holds its x
    /// and y, and then the screen's left, top and width, all in CSS pixels.
    pub fn point(&self, kind: &str, id: i32, place: &[f64], key: Option<String>) {
        let Host { emulator, slot, .. } = &mut *self.0.borrow_mut();
        let &[x, y, left, top, width] = place else {
            return;
        };
        let near = |it: f64| fixed(it.clamp(-FURTHEST, FURTHEST));
        let zoom = width / f64::from(emulator.display.panel().width());
        let event = PointerEvent {
            id,
            phase: match kind {
                "pointerdown" => PointerPhase::Down,
                "pointermove" => PointerPhase::Move,
                "pointerup" => PointerPhase::Up,
                _ => PointerPhase::Cancel,
            },
            at: Vec2::new(near(x), near(y)),
            key: key.as_deref().and_then(Key::named),
            screen: (
                Vec2::new(near(left), near(top)),
                Scale(fixed(zoom.max(LEAST_ZOOM).recip())),
            ),
        };
        match slot {
            Some(slot) => slot.touch.follow(event),
            None => emulator.midlet.point(emulator.display.assets(), event),
        }
    }

    /// The controls that have gone down on gamepads, each given once.
    #[wasm_bindgen(js_name = padPresses)]
    pub fn pad_presses(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().pad_presses)
    }

    /// The handset's key that `control` is bound to.
    #[wasm_bindgen(js_name = keyOf)]
    pub fn key_of(&self, control: &str) -> Option<String> {
        let key = self.0.borrow().store.preferences.bindings.key(control);
        key.map(|it| it.name().into())
    }

    /// The one that it has until the player changes it.
    #[wasm_bindgen(js_name = defaultKeyOf)]
    pub fn default_key_of(&self, control: &str) -> Option<String> {
        Bindings::default_key(control).map(|it| it.name().into())
    }

    /// Pauses a fight and releases every key.
    pub fn interrupt(&self) {
        self.0.borrow_mut().interrupt();
    }

    /// Whether the page's own controls have the keys and the pads, which interrupts the game.
    #[wasm_bindgen(js_name = setCovered)]
    pub fn set_covered(&self, is_covered: bool) {
        let mut host = self.0.borrow_mut();
        host.is_covered = is_covered;
        if is_covered {
            host.interrupt();
        }
    }
}
