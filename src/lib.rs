//! A bullet-hell shooter that lives under a CLDC 1.0 phone's rules.
//!
//! The core is [`cldc`], [`barrage`], [`lcd`], [`handset`] and [`game`]: no floats, no clock and no
//! globals. Around it, `formats` reads files, and the browser and the `kunlun` command are hosts.
//!
//! What is documented here is kept in later releases. The `kunlun-*` crates that it comes from are
//! internal, and promise nothing.

#![cfg_attr(feature = "bare", no_std)]
#![cfg_attr(
    feature = "interpreter",
    expect(
        dead_code,
        unused_imports,
        reason = "it leaves out the code that runs Kunlun"
    )
)]

extern crate alloc;

#[cfg(feature = "bare")]
mod bare;
#[cfg(feature = "host")]
mod built_in;
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
mod display;
#[cfg(feature = "workshop")]
mod fairness;
#[cfg(feature = "workshop")]
mod pattern_run;
#[cfg(all(test, feature = "workshop", not(target_arch = "wasm32")))]
mod properties;
#[cfg(feature = "workshop")]
mod reports;
#[cfg(all(feature = "host", target_arch = "wasm32"))]
mod web;

/// The arithmetic of a CLDC 1.0 phone: `int`, `long` and nothing else.
///
/// ```
/// use kunlun::cldc::{Angle, Fixed, Heading};
///
/// let step = Heading::from(Angle::from_degrees(60)) * Fixed::from_int(100);
/// assert_eq!((step.x.round(), step.y.round()), (50, 87));
/// ```
pub mod cldc {
    pub use ::cldc::{
        Angle, FRAMES_PER_SECOND, Fixed, Frames, Heading, Named, Q14, Random, Task, Vec2, Work,
        atan2, cos, sin, sqrt, sqrt_long,
    };
}

/// The bullet engine. A [`Trace`](barrage::Trace) runs a [`Pattern`](barrage::Pattern) with no game
/// around it.
pub mod barrage {
    pub use ::barrage::{Number, Overrun, Pattern, Trace};
}

/// The screen.
pub mod lcd {
    pub use ::handset::lcd::Panel;
}

/// The phone around the game, and the price of its work.
pub mod handset {
    pub use ::handset::{FRAME_BUDGET, Micros, Profile};
}

/// The game. An [`Input`](game::Input) moves the [`World`](game::World), which with its sparks and
/// banners makes a [`Run`](game::Run), which a [`Display`](game::Display) paints for one handset.
pub mod game {
    pub use ::game::{
        Campaign, Desync, Difficulty, Input, Pilot, Replay, Rider, Run, Scene, SceneKind, Setup,
        Skill, Tally, World,
    };

    pub use crate::display::Display;
}

/// Text and files into the core's types, with a place in every error.
///
/// ```
/// use kunlun::barrage::Trace;
/// use kunlun::cldc::Vec2;
/// use kunlun::game::Difficulty;
///
/// let text = "[[barrage]]\ncount = 4\nspeed = 2";
/// let ring = kunlun::formats::read_pattern(text, Difficulty::Normal)?;
/// let mut trace = Trace::new(ring, Vec2::from_ints(0, 100));
/// for _ in 0..=10 {
///     trace.step()?;
/// }
/// assert_eq!(trace.bullets().next(), Some(Vec2::from_ints(0, 20)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "host")]
pub mod formats {
    pub use ::formats::{
        Error, ReplayError, read_pattern, read_profile, read_replay, write_replay,
    };
    #[cfg(feature = "workshop")]
    pub use ::formats::{read_any_pattern, read_bulletml};

    pub use crate::built_in::{
        DEFAULT_PROFILE, built_in_campaign, built_in_profile, built_in_profiles,
    };
}

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
