//! The browser host, on web-sys: canvas, clock, input, audio and storage. Uses the core and `formats`.
//!
//! What it exports is for the page's own scripts. Outside scripts have `window.kunlun.stats()`.

mod address;
mod audio;
mod canvas;
mod clock;
mod console;
mod dom;
mod keyboard;
mod objects;
mod session;
mod storage;
