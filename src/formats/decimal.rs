//! Between the core's integers and the decimals that people type and read.

use cldc::Fixed;
use handset::Micros;

/// The nearest that there is.
pub fn fixed(number: f64) -> Fixed {
    Fixed::from_raw((number * f64::from(Fixed::ONE.to_raw())).round() as i32)
}

pub fn milliseconds(time: Micros) -> f64 {
    time as f64 / 1000.0
}

pub fn number(value: Fixed) -> f64 {
    f64::from(value.to_raw()) / f64::from(Fixed::ONE.to_raw())
}
