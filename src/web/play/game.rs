//! What the Play page holds of the game.

use std::cell::RefCell;
use std::rc::Rc;

use cldc::{Named, Vec2};
use formats::decimal::milliseconds;
use formats::{read_replay, write_replay};
use game::{Run, Screen, World};
use handset::{FRAME_BUDGET, Midlet};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement};

use super::host::Host;
use super::input;
use super::stages::PlayedStages;
use crate::web::canvas::HtmlCanvas;
use crate::web::clock::on_every_refresh;
use crate::web::dom::{on, report_panics, window};
use crate::web::objects::{self, object};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Stats {
  frame: number; profile: string; paused: boolean; bullets: number; host_ms: number;
  handset_ms: number; player: { x: number; y: number };
  budget_ms: number; fps: number; shortfall: number; screen: string; lives: number; coins: number; score: number;
  /** What the two times are of: a menu, a run, or the last frame of a run that is stopped. */
  metered: "menu" | "run" | "stopped";
}
"#;

/// The running game.
#[wasm_bindgen]
pub struct Game(pub(super) Rc<RefCell<Host>>);

/// Starts the game that the page's address asks for, on `canvas`.
#[wasm_bindgen]
pub fn start(
    canvas: HtmlCanvasElement,
    is_reloaded: bool,
    #[wasm_bindgen(unchecked_param_type = "() => void")] on_frame: Function,
    #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] on_panic: Function,
) -> Game {
    report_panics(on_panic);
    run(
        Host::new(
            PlayedStages::built_in(),
            HtmlCanvas::new(canvas),
            is_reloaded,
        ),
        on_frame,
    )
}

/// The same with the stages of a pack, or throws the reason why not.
#[cfg(feature = "workshop")]
#[wasm_bindgen(js_name = startPack)]
pub fn start_pack(
    pack: &[u8],
    canvas: HtmlCanvasElement,
    is_reloaded: bool,
    #[wasm_bindgen(unchecked_param_type = "() => void")] on_frame: Function,
    #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] on_panic: Function,
) -> Result<Game, JsError> {
    report_panics(on_panic);
    Ok(run(
        Host::new(
            PlayedStages::of_pack(pack)?,
            HtmlCanvas::new(canvas),
            is_reloaded,
        ),
        on_frame,
    ))
}

fn run(host: Host, on_frame: Function) -> Game {
    let game = Game(Rc::new(RefCell::new(host)));
    input::listen(&game.0);
    on(&game.0, "storage", |it, _: Event| it.fetch());
    let calm = window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten();
    on_every_refresh(&game.0, on_frame, move |host, now| {
        host.app_mut().prefers_reduced_motion = calm.as_ref().is_some_and(|it| it.matches());
        host.refresh(now)
    });
    game
}

#[wasm_bindgen]
impl Game {
    /// How things stand after the last frame.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> JsValue {
        let host = self.0.borrow();
        let app = host.app();
        let world = app.run().map(Run::world);
        let count = |of: fn(&World) -> u32| world.map_or(0, of);
        object! {
            frame: app.frame(),
            profile: &host.handsets.current().id,
            paused: app.screen() == Screen::Paused,
            bullets: count(|it| it.bullet_count() as u32),
            host_ms: host.host_ms,
            handset_ms: milliseconds(host.emulator.cost()),
            budget_ms: milliseconds(FRAME_BUDGET),
            player: objects::point(world.map_or(Vec2::ZERO, World::player_position)),
            fps: host.rate.get(),
            shortfall: count(|it| it.manager.shortfall()),
            screen: app.screen().name(),
            lives: count(|it| it.player.lives),
            coins: count(|it| it.player.coins),
            score: count(|it| it.tally().score),
            metered: match world {
                None => "menu",
                Some(_) if app.is_paused() => "stopped",
                Some(_) => "run",
            },
        }
    }

    /// The handset's page in words.
    #[wasm_bindgen(js_name = readAloud)]
    pub fn read_aloud(&self) -> String {
        self.0.borrow().app().read_aloud()
    }

    /// Whether the player is in another window or one of the page's dialogs.
    #[wasm_bindgen(js_name = isSuspended)]
    pub fn is_suspended(&self) -> bool {
        self.0.borrow().is_suspended()
    }

    /// Whether the game is between runs.
    #[wasm_bindgen(js_name = isIdle)]
    pub fn is_idle(&self) -> bool {
        self.0.borrow().app().is_idle()
    }

    /// Whether a run has been started and not yet left.
    #[wasm_bindgen(js_name = hasRun)]
    pub fn has_run(&self) -> bool {
        self.0.borrow().app().has_run()
    }

    /// Whether this page's campaign has gone on in another tab, and it has had no run since.
    #[wasm_bindgen(js_name = isHandedOver)]
    pub fn is_handed_over(&self) -> bool {
        self.0.borrow().autosave.is_handed_over
    }

    /// Whether a later version has written the save, which this one then leaves alone.
    #[wasm_bindgen(js_name = isOutdated)]
    pub fn is_outdated(&self) -> bool {
        self.0.borrow().store.is_outdated
    }

    /// Sentences for the user, each given once.
    pub fn notices(&self) -> Vec<String> {
        let mut host = self.0.borrow_mut();
        let language = host.app().language;
        host.notices
            .drain(..)
            .map(|it| it.in_words(language))
            .collect()
    }

    /// A result that the player has asked to share, given once.
    #[wasm_bindgen(js_name = takeShared)]
    pub fn take_shared(&self) -> Option<String> {
        self.0.borrow_mut().app_mut().shared.take()
    }

    /// The runs of this visit, latest first.
    #[wasm_bindgen(unchecked_return_type = "Recording[]")]
    pub fn recordings(&self) -> Vec<JsValue> {
        let host = self.0.borrow();
        let recordings = host.app().recordings();
        recordings
            .map(|it| objects::recording(it, host.app().language))
            .collect()
    }

    /// One of the [`recordings`](Self::recordings) as a file.
    #[wasm_bindgen(js_name = replayFile)]
    pub fn replay_file(&self, index: usize) -> Option<Vec<u8>> {
        self.0
            .borrow()
            .app()
            .recordings()
            .nth(index)
            .map(|(replay, _)| write_replay(replay))
    }

    /// Shows a replay file, or throws the reason why not.
    pub fn watch(&self, file: &[u8]) -> Result<(), JsError> {
        let replay = read_replay(file)?;
        self.0.borrow_mut().app_mut().watch(replay);
        Ok(())
    }
}
