//! A bar for long work. It draws only on a terminal, and clears itself when it is dropped.

use indicatif::{ProgressBar, ProgressStyle};

pub(super) fn bar(message: impl Into<String>, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}% {msg}");
    let bar = ProgressBar::new(length).with_message(message.into());
    bar.with_style(style.expect("the template is well formed"))
}
