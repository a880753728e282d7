//! The little of the page that every part of the host needs.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Window};

pub(super) fn window() -> Window {
    web_sys::window().expect("the game runs in a window")
}

pub(super) fn is_hidden() -> bool {
    window().document().is_some_and(|it| it.hidden())
}

pub(super) fn has_focus() -> bool {
    window()
        .document()
        .is_some_and(|it| it.has_focus() == Ok(true))
}

/// Lets `answer` change `state` at each of the window's events called `name`.
pub(super) fn on<T: 'static, E: JsCast>(
    state: &Rc<RefCell<T>>,
    name: &str,
    answer: impl Fn(&mut T, E) + 'static,
) {
    let state = Rc::clone(state);
    listen(
        name,
        Box::new(move |event| {
            // After a panic the state stays borrowed, and there is no game left to tell.
            if let Ok(mut state) = state.try_borrow_mut() {
                answer(&mut state, event.unchecked_into());
            }
        }),
    );
}

/// Listens for as long as the page lives.
fn listen(name: &str, listener: Box<dyn FnMut(Event)>) {
    let listener = Closure::wrap(listener).into_js_value();
    let added = window().add_event_listener_with_callback(name, listener.unchecked_ref());
    added.expect("a window can be listened to");
}

/// Reports a panic to `show` as well as to the console.
pub(super) fn report_panics(show: Function) {
    thread_local!(static SHOW: std::cell::OnceCell<Function> = const { std::cell::OnceCell::new() });
    SHOW.with(|it| it.set(show).ok());
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        SHOW.with(|it| {
            it.get()
                .map(|show| show.call1(&JsValue::NULL, &panic.to_string().into()))
        });
    }));
}
