//! The bullet engine: barrages as data, the manager that fires them from a pool, and how bullets
//! fly and hit. Uses `cldc` only.
//!
//! A [`Trace`] runs a [`Pattern`] with no game around it.

mod bullet;
mod collision;
mod definition;
mod look;
mod manager;
mod pool;
#[cfg(test)]
mod tests;
mod trace;
mod trajectory;
mod volley;

pub(crate) use bullet::Bullet;
pub(crate) use collision::Rect;
pub use definition::Pattern;
pub(crate) use definition::{
    Anchor, Barrage, BarrageId, Catalog, Formation, Leg, Motion, Muzzle, Timing,
};
pub(crate) use look::{Look, Shape, Tint};
pub(crate) use manager::{Arena, Manager, Owner, Presence};
pub(crate) use pool::Pool;
pub use trace::{PoolExhausted, Trace};
