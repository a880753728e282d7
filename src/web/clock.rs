//! The monitor's refreshes, and the time that the host takes.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use game::Date;
use handset::Micros;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::dom::window;

const SECOND: Micros = 1_000_000;

/// At each refresh of the monitor, until something panics, calls `refresh` with the time, and then
/// the page's `show` if `refresh` says that there is something new.
pub(super) fn on_every_refresh<T: 'static>(
    state: &Rc<RefCell<T>>,
    show: Function,
    refresh: impl Fn(&mut T, Micros) -> bool + 'static,
) {
    fn request(callback: &OnceCell<Function>) {
        let request = callback
            .get()
            .map(|it| window().request_animation_frame(it));
        request.transpose().expect("a window can be animated");
    }
    let callback = Rc::new(OnceCell::new());
    let itself = Rc::clone(&callback);
    let state = Rc::clone(state);
    let closure = Closure::<dyn FnMut(f64)>::new(move |milliseconds: f64| {
        let is_new = refresh(&mut state.borrow_mut(), (milliseconds * 1000.0) as Micros);
        if is_new {
            show.call0(&JsValue::NULL)
                .expect("the page could not show the frame");
        }
        request(&itself);
    });
    callback.get_or_init(|| closure.into_js_value().unchecked_into());
    request(&callback);
}

/// Milliseconds since the page opened.
pub(super) fn now() -> f64 {
    window().performance().map_or(0.0, |it| it.now())
}

/// In UTC.
pub(super) fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date(now.get_utc_full_year() * 10_000 + (now.get_utc_month() + 1) * 100 + now.get_utc_date())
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
