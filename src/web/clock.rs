//! The monitor's refreshes, and the time that the host takes.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::dom::window;
use crate::handset::Micros;

const SECOND: Micros = 1_000_000;

/// Calls `on` with the time at each refresh of the monitor, until it panics.
pub(super) fn on_every_refresh(mut on: impl FnMut(Micros) + 'static) {
    fn request(callback: &OnceCell<Function>) {
        let request = callback
            .get()
            .map(|it| window().request_animation_frame(it));
        request.transpose().expect("a window can be animated");
    }
    let callback = Rc::new(OnceCell::new());
    let itself = Rc::clone(&callback);
    let closure = Closure::<dyn FnMut(f64)>::new(move |milliseconds: f64| {
        on((milliseconds * 1000.0) as Micros);
        request(&itself);
    });
    callback.get_or_init(|| closure.into_js_value().unchecked_into());
    request(&callback);
}

/// Milliseconds since the page opened.
pub(super) fn now() -> f64 {
    window().performance().map_or(0.0, |it| it.now())
}

pub(super) fn milliseconds(time: Micros) -> f64 {
    time as f64 / 1000.0
}

/// Frames a second, over the last two seconds.
#[derive(Default)]
pub(super) struct FrameRate(VecDeque<Micros>);

impl FrameRate {
    pub fn count(&mut self, now: Micros) {
        self.0.retain(|&then| then + 2 * SECOND >= now);
        self.0.push_back(now);
    }

    pub fn get(&self) -> f64 {
        match (self.0.front(), self.0.back()) {
            (Some(first), Some(last)) if last > first => {
                (self.0.len() - 1) as f64 * SECOND as f64 / (last - first) as f64
            }
            _ => 0.0,
        }
    }
}
