//! What the Play page holds of the game.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, KeyboardEvent, StorageEvent};

use super::console::Console;
use crate::cldc::{Named, Vec2};
use crate::formats::decimal::{fixed, milliseconds};
use crate::formats::{read_replay, write_replay};
use crate::game::world::FIELD_WIDTH;
use crate::game::{Run, Screen, World};
use crate::handset::Key;
use crate::lcd::Point;
use crate::web::canvas::Canvas;
use crate::web::clock::on_every_refresh;
use crate::web::dom::{is_hidden, on, report_panics, window};
use crate::web::objects::{self, object};
use crate::web::storage::SAVE_KEY;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Stats {
  frame: number; profile: string; paused: boolean; bullets: number; host_ms: number;
  handset_ms: number; player: { x: number; y: number };
  fps: number; shortfall: number; screen: string; lives: number; coins: number; score: number;
}
"#;

/// The running game.
#[wasm_bindgen]
pub struct Session(pub(super) Rc<RefCell<Console>>);

/// Starts the game that the page's address asks for, on `canvas`.
#[wasm_bindgen]
pub fn start(
    canvas: HtmlCanvasElement,
    is_reloaded: bool,
    #[wasm_bindgen(unchecked_param_type = "() => void")] on_frame: Function,
    #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] on_panic: Function,
) -> Session {
    report_panics(on_panic);
    let console = Console::new(Canvas::new(canvas), is_reloaded);
    let session = Session(Rc::new(RefCell::new(console)));
    on(&session.0, "keydown", |it, event: KeyboardEvent| {
        if !it.is_covered {
            it.hands.key_down(&event, &it.app.save);
        }
    });
    on(&session.0, "keyup", |it, event: KeyboardEvent| {
        it.hands.key_up(&event)
    });
    for departure in ["blur", "pagehide"] {
        on(&session.0, departure, |it, _: Event| it.suspend());
    }
    on(
        &session.0,
        "visibilitychange",
        |it, _: Event| match is_hidden() {
            true => it.suspend(),
            false => it.speaker.unhush(),
        },
    );
    // A menu of the browser's own swallows the release of any key that is down.
    on(&session.0, "contextmenu", |it, event: Event| {
        if !event.default_prevented() {
            it.interrupt();
        }
    });
    on(&session.0, "focus", |it, _: Event| it.speaker.unhush());
    for gesture in ["keydown", "pointerdown", "pointerup", "touchend"] {
        on(&session.0, gesture, |it, _: Event| it.speaker.wake());
    }
    on(&session.0, "storage", |it, event: StorageEvent| {
        if event.key().as_deref() == Some(SAVE_KEY) {
            it.fetch_save();
        }
    });
    let calm = window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten();
    on_every_refresh(&session.0, on_frame, move |console, now| {
        console.app.prefers_reduced_motion = calm.as_ref().is_some_and(|it| it.matches());
        console.refresh(now)
    });
    session
}

#[wasm_bindgen]
impl Session {
    /// The handsets to choose from.
    #[wasm_bindgen(unchecked_return_type = "Profile[]")]
    pub fn profiles(&self) -> Vec<JsValue> {
        self.0.borrow().shelf.iter().map(objects::handset).collect()
    }

    /// Changes the handset, and nothing else.
    #[wasm_bindgen(js_name = setProfile)]
    pub fn set_profile(&self, id: &str) {
        self.0.borrow_mut().switch_to(id);
    }

    /// How things stand after the last frame.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> JsValue {
        let Console {
            app,
            handset,
            reading,
            ..
        } = &*self.0.borrow();
        let world = app.run().map(Run::world);
        let count = |of: fn(&World) -> u32| world.map_or(0, of);
        object! {
            frame: app.frame(),
            profile: &handset.id,
            paused: app.screen() == Screen::Paused,
            bullets: count(|it| it.bullet_count() as u32),
            host_ms: reading.host_ms,
            handset_ms: milliseconds(reading.handset),
            player: objects::point(world.map_or(Vec2::ZERO, World::player_position)),
            fps: reading.rate.get(),
            shortfall: count(|it| it.manager.shortfall()),
            screen: app.screen().name(),
            lives: count(|it| it.player.lives),
            coins: count(|it| it.player.coins),
            score: count(|it| it.tally().score),
        }
    }

    /// The handset's keys that are down.
    pub fn keys(&self) -> Vec<String> {
        self.0
            .borrow()
            .keys
            .down()
            .map(|key| key.name().into())
            .collect()
    }

    /// A pointer now holds this one of the handset's keys, or none.
    pub fn hold(&self, pointer: i32, key: Option<String>) {
        let key = key.as_deref().and_then(Key::named);
        self.0.borrow_mut().hands.hold(&pointer.to_string(), key);
    }

    /// Whether a finger is down to steer.
    pub fn touch(&self, is_down: bool) {
        self.0.borrow_mut().app.steering.is_touched = is_down;
    }

    /// That finger has moved, by so many of the handset's pixels.
    pub fn drag(&self, x: f64, y: f64) {
        let Console { app, handset, .. } = &mut *self.0.borrow_mut();
        let scale = f64::from(FIELD_WIDTH) / f64::from(handset.display.view().field().width);
        let across = |it: f64| fixed((it * scale).clamp(-999.0, 999.0));
        app.steering.drag(Vec2::new(across(x), across(y)));
    }

    /// It has gone a row down a menu, or up.
    pub fn swipe(&self, rows: i32) {
        self.0.borrow_mut().app.swipe(rows);
    }

    /// It has tapped this pixel of the handset's, which may be off the screen.
    pub fn tap(&self, x: i32, y: i32) {
        let Console { app, handset, .. } = &mut *self.0.borrow_mut();
        app.tap(handset.display.view(), Point::new(x, y));
    }

    /// Pauses a fight and releases every key.
    pub fn interrupt(&self) {
        self.0.borrow_mut().interrupt();
    }

    /// Lets go of every key, and plays on.
    #[wasm_bindgen(js_name = releaseKeys)]
    pub fn release_keys(&self) {
        self.0.borrow_mut().hands.release_all();
    }

    /// Whether a dialog is over the game, which it interrupts.
    #[wasm_bindgen(js_name = setCovered)]
    pub fn set_covered(&self, is_covered: bool) {
        let mut console = self.0.borrow_mut();
        console.is_covered = is_covered;
        if is_covered {
            console.interrupt();
        }
    }

    /// The handset's page in words.
    #[wasm_bindgen(js_name = readAloud)]
    pub fn read_aloud(&self) -> String {
        self.0.borrow().app.read_aloud()
    }

    /// Whether the game is between runs.
    #[wasm_bindgen(js_name = isIdle)]
    pub fn is_idle(&self) -> bool {
        self.0.borrow().app.is_idle()
    }

    /// Sentences for the user, each given once.
    pub fn notices(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().notices)
    }

    /// The runs of this visit, latest first.
    #[wasm_bindgen(unchecked_return_type = "Recording[]")]
    pub fn recordings(&self) -> Vec<JsValue> {
        self.0
            .borrow()
            .app
            .recordings()
            .map(objects::recording)
            .collect()
    }

    /// One of the [`recordings`](Self::recordings) as a file.
    #[wasm_bindgen(js_name = replayFile)]
    pub fn replay_file(&self, index: usize) -> Option<Vec<u8>> {
        self.0
            .borrow()
            .app
            .recordings()
            .nth(index)
            .map(write_replay)
    }

    /// Shows a replay file, or throws the reason why not.
    pub fn watch(&self, file: &[u8]) -> Result<(), JsError> {
        let replay = read_replay(file)?;
        self.0.borrow_mut().app.watch(replay);
        Ok(())
    }
}
