//! Between the core's integers and the decimals that people type and read.

use crate::cldc::Fixed;
use crate::handset::Micros;

/// The nearest that there is.
pub(crate) fn fixed(number: f64) -> Fixed {
    Fixed::from_raw((number * f64::from(Fixed::ONE.to_raw())).round() as i32)
}

pub(crate) fn milliseconds(time: Micros) -> f64 {
    time as f64 / 1000.0
}
