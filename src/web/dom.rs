//! The little of the page that every part of the host needs.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, Window};

pub(super) fn window() -> Window {
    web_sys::window().expect("the game runs in a window")
}

pub(super) fn is_hidden() -> bool {
    window().document().is_some_and(|it| it.hidden())
}

/// Listens for as long as the page lives.
pub(super) fn listen<E: JsCast>(target: &EventTarget, name: &str, mut on: impl FnMut(E) + 'static) {
    let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| on(event.unchecked_into()));
    let listener = listener.into_js_value();
    let added = target.add_event_listener_with_callback(name, listener.unchecked_ref());
    added.expect("any target can be listened to");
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
