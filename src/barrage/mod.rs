//! The bullet engine: barrages and BulletML as data, the manager that fires them from a pool, and
//! how bullets fly and hit. Uses `cldc` only.
//!
//! A [`Trace`] runs a [`Pattern`] with no game around it.

mod bullet;
pub(crate) mod bulletml;
mod collision;
mod definition;
mod look;
mod manager;
mod plan;
mod pool;
mod store;
#[cfg(test)]
mod tests;
mod trace;
mod trajectory;
mod volley;

pub(crate) use bullet::Bullet;
pub use bulletml::Number;
pub(crate) use bulletml::{ScriptCall, ScriptMode};
pub(crate) use collision::Rect;
pub use definition::Pattern;
pub(crate) use definition::{
    Anchor, Barrage, BarrageId, Catalog, Formation, Leg, Motion, Muzzle, ScriptId, Timing,
};
pub(crate) use look::{Look, Shape, Tint};
pub(crate) use manager::{Arena, Manager, Owner, Presence};
pub(crate) use pool::Pool;
pub(crate) use store::Shortage;
pub use trace::{Overrun, Trace};
