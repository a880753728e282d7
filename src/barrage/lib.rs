//! The bullet engine: barrages and BulletML as data, the manager that fires them from a pool, and
//! how bullets fly and hit. A [`Trace`] runs a [`Pattern`] with no game around it.
//!
//! Uses `cldc` only. Internal to `kunlun`.

#![no_std]
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

extern crate alloc;

mod bullet;
pub mod bulletml;
mod collision;
mod definition;
mod laser;
mod look;
mod manager;
mod plan;
mod pool;
mod store;
mod trace;
mod trajectory;
mod volley;

pub use bullet::Bullet;
pub use bulletml::Number;
pub use bulletml::{ScriptCall, ScriptMode};
pub use collision::{Rect, passes_within};
pub use definition::Pattern;
pub use definition::{
    Anchor, Barrage, BarrageId, Beam, Catalog, Formation, Leg, Motion, Muzzle, ScriptId, Timing,
};
pub use laser::Laser;
pub use look::{Look, Shape, Tint};
pub use manager::{Arena, Manager, Owner, Presence};
pub use pool::{Pool, Removal};
pub use store::Shortage;
pub use trace::{Overrun, Trace};
