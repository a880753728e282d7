//! What [`export!`](crate::export) calls.

use std::cell::RefCell;
use std::panic::{self, PanicHookInfo};

use crate::{Graphics, Keys, Midlet, sys};

thread_local! {
    /// The game, and the keys of its last frame.
    static RUNNING: RefCell<Option<(Box<dyn Midlet>, Keys)>> = const { RefCell::new(None) };
}

pub fn start<M: Midlet + 'static>() {
    panic::set_hook(Box::new(report));
    RUNNING.set(Some((Box::new(M::start()), Keys::NONE)));
}

pub fn frame() {
    with_game(|game, keys| {
        *keys = keys.followed_by(sys::keys());
        game.update(*keys);
        game.paint(&mut Graphics(()));
    });
}

pub fn pause() {
    with_game(|game, _| game.pause());
}

fn with_game(action: impl FnOnce(&mut dyn Midlet, &mut Keys)) {
    RUNNING.with_borrow_mut(|running| {
        if let Some((game, keys)) = running {
            action(game.as_mut(), keys);
        }
    });
}

/// The place comes first, since a long message is cut.
fn report(panic: &PanicHookInfo) {
    let place = panic
        .location()
        .map(|it| format!("{}:{}: ", it.file(), it.line()));
    sys::panic(&(place.unwrap_or_default() + panic.payload_as_str().unwrap_or("panic")));
}
