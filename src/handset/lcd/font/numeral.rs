//! Numbers as digits, for far less work than formatting them.

/// A number, spelt once.
#[derive(Clone, Copy)]
pub struct Numeral {
    /// ASCII, with zeros in front.
    digits: [u8; Self::MOST_DIGITS],
    first: u8,
}

impl Numeral {
    const MOST_DIGITS: usize = 10;

    /// With zeros in front, if it has fewer than `least_digits`.
    pub fn new(mut number: u32, least_digits: u8) -> Self {
        let mut digits = [b'0'; _];
        let mut first = Self::MOST_DIGITS;
        while number > 0 {
            first -= 1;
            digits[first] += (number % 10) as u8;
            number /= 10;
        }
        Self {
            digits,
            first: (first as u8).min(Self::MOST_DIGITS as u8 - least_digits),
        }
    }

    #[inline]
    pub fn digit_count(&self) -> u8 {
        Self::MOST_DIGITS as u8 - self.first
    }

    pub fn chars(&self) -> impl Iterator<Item = char> {
        self.digits[self.first.into()..].iter().map(|&it| it.into())
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;

    #[test]
    fn a_number_is_padded_and_never_cut() {
        let spelt = |number, least| Numeral::new(number, least).chars().collect::<String>();
        assert_eq!(spelt(0, 1), "0");
        assert_eq!(spelt(3010, 7), "0003010");
        assert_eq!(spelt(u32::MAX, 2), "4294967295");
    }
}
