//! The browser host, on web-sys: canvas, clock, input, audio and storage. Uses the core and `formats`.
//!
//! What it exports is for the page's own scripts. Outside scripts have `window.kunlun.stats()`.

mod address;
mod audio;
mod bookmark;
mod canvas;
mod clock;
mod console;
mod dom;
mod input;
mod objects;
mod session;
mod settings;
mod storage;
