//! What the command and the Bench both make of a run. Uses `bench` and `formats`.

pub(crate) mod capture;
pub(crate) mod frame_table;
pub(crate) mod plot;
pub(crate) mod standing;
