//! The kinds of value that a key can have.

use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use barrage::Number;
use cldc::{Angle, Fixed, Named, Vec2};
use handset::lcd::Rgb;
use toml::de::DeValue;

use super::Result;
use super::table::Value;
use crate::decimal::fixed;
use crate::error::Fault;

/// A way to read a value, or to say what it should have been.
pub(crate) trait Kind {
    type Output;

    /// One value is written as a list.
    const IS_LIST: bool = false;

    fn read(&self, value: Value) -> Result<Self::Output>;

    /// What takes a faulty value's place, so that the reading can go on.
    fn stand_in(&self) -> Self::Output;
}

impl Value<'_> {
    fn number_within(self, low: i64, high: i64) -> Option<f64> {
        let number = match self.value.get_ref() {
            DeValue::Integer(it) => i64::from_str_radix(it.as_str(), it.radix()).ok()? as f64,
            // The browser's parser gives the same number, and saves 14 KB of download.
            #[cfg(target_arch = "wasm32")]
            DeValue::Float(it) => js_sys::parse_float(it.as_str()),
            #[cfg(not(target_arch = "wasm32"))]
            DeValue::Float(it) => it.as_str().parse().ok()?,
            _ => return None,
        };
        (low as f64..=high as f64)
            .contains(&number)
            .then_some(number)
    }

    /// [`must_be`](Self::must_be), for a kind that is never text.
    fn must_be_unquoted(self, wanted: impl Display) -> Fault {
        match self.value.get_ref().is_str() {
            true => self.must_be(format_args!("{wanted}, without quotes")),
            false => self.must_be(wanted),
        }
    }

    fn decimal_within(self, low: i32, high: i32) -> Result<f64> {
        let number = self.number_within(low.into(), high.into());
        number.ok_or_else(|| self.must_be_unquoted(format_args!("a number from {low} to {high}")))
    }
}

/// A whole number, which may be written as `5.0`.
pub(crate) struct Whole<T>(pub RangeInclusive<T>);

impl<T: Copy + Into<i64> + TryFrom<i64>> Kind for Whole<T> {
    type Output = T;

    fn read(&self, value: Value) -> Result<T> {
        let (low, high) = ((*self.0.start()).into(), (*self.0.end()).into());
        let whole = value
            .number_within(low, high)
            .filter(|it| it.fract() == 0.0);
        let whole = whole.and_then(|it| T::try_from(it as i64).ok());
        whole.ok_or_else(|| {
            value.must_be_unquoted(format_args!("a whole number from {low} to {high}"))
        })
    }

    fn stand_in(&self) -> T {
        *self.0.start()
    }
}

/// A length or a speed.
pub(crate) struct Decimal(pub RangeInclusive<i32>);

impl Kind for Decimal {
    type Output = Fixed;

    fn read(&self, value: Value) -> Result<Fixed> {
        value
            .decimal_within(*self.0.start(), *self.0.end())
            .map(fixed)
    }

    fn stand_in(&self) -> Fixed {
        Fixed::from_int(*self.0.end())
    }
}

/// From 0 to 1, as exactly as BulletML needs it.
pub(crate) struct Share;

impl Kind for Share {
    type Output = Number;

    fn read(&self, value: Value) -> Result<Number> {
        let raw = value.decimal_within(0, 1)? * Number::ONE.to_raw() as f64;
        Ok(Number::from_raw(raw.round() as i64))
    }

    fn stand_in(&self) -> Number {
        Number::ZERO
    }
}

pub(crate) struct Degrees(pub RangeInclusive<i32>);

impl Degrees {
    pub const ANY: Self = Self(-36_000..=36_000);
}

impl Kind for Degrees {
    type Output = Angle;

    fn read(&self, value: Value) -> Result<Angle> {
        let degrees = value.decimal_within(*self.0.start(), *self.0.end())?;
        let raw = degrees / 180.0 * f64::from(Angle::HALF.to_raw());
        Ok(Angle::from_raw(raw.round() as i64 as u32))
    }

    fn stand_in(&self) -> Angle {
        Angle::ZERO
    }
}

/// `[x, y]`.
pub(crate) struct Pair;

impl Kind for Pair {
    type Output = Vec2;

    const IS_LIST: bool = true;

    fn read(&self, value: Value) -> Result<Vec2> {
        let parts = value.items().into_iter().flatten();
        let parts = parts.map(|part| Decimal(-512..=512).read(part));
        match parts.collect::<Result<Vec<_>>>()?[..] {
            [x, y] => Ok(Vec2::new(x, y)),
            _ => Err(value.must_be("two numbers: [x, y]")),
        }
    }

    fn stand_in(&self) -> Vec2 {
        Vec2::ZERO
    }
}

pub(crate) struct Flag;

impl Kind for Flag {
    type Output = bool;

    fn read(&self, value: Value) -> Result<bool> {
        let flag = value.value.get_ref().as_bool();
        flag.ok_or_else(|| value.must_be_unquoted("true or false"))
    }

    fn stand_in(&self) -> bool {
        false
    }
}

/// One line of text with at most this many characters, without the spaces around it.
pub(crate) struct Text(pub usize);

impl Kind for Text {
    type Output = String;

    fn read(&self, value: Value) -> Result<String> {
        let text = value.value.get_ref().as_str().unwrap_or_default().trim();
        if (1..=self.0).contains(&text.chars().count()) && !text.contains(char::is_control) {
            return Ok(text.to_owned());
        }
        Err(value.must_be(format_args!(
            "one line of 1 to {} characters, in quotes",
            self.0
        )))
    }

    fn stand_in(&self) -> String {
        String::new()
    }
}

/// One of an enum's spellings.
pub(crate) struct Name<T>(PhantomData<T>);

impl<T> Name<T> {
    pub const ANY: Self = Self(PhantomData);
}

impl<T: Named> Kind for Name<T> {
    type Output = T;

    fn read(&self, value: Value) -> Result<T> {
        let name = match value.value.get_ref() {
            // A version such as 1.1 is as likely to be typed without its quotes.
            DeValue::Float(number) => Some(number.as_str()),
            other => other.as_str(),
        };
        name.and_then(T::named).ok_or_else(|| {
            let names: Vec<_> = T::ALL.iter().map(|it| it.name()).collect();
            value.must_be(format_args!("one of \"{}\"", names.join("\", \"")))
        })
    }

    fn stand_in(&self) -> T {
        T::ALL[0]
    }
}

/// `"#rrggbb"`.
pub(crate) struct Color;

impl Kind for Color {
    type Output = Rgb;

    fn read(&self, value: Value) -> Result<Rgb> {
        let text = value.value.get_ref().as_str().unwrap_or_default();
        let digits = text.trim().strip_prefix('#').filter(|it| it.len() == 6);
        let hex = digits.and_then(|it| u32::from_str_radix(it, 16).ok());
        hex.map(Rgb::from_hex)
            .ok_or_else(|| value.must_be("a colour such as \"#2b2d33\""))
    }

    fn stand_in(&self) -> Rgb {
        Rgb::from_hex(0)
    }
}
