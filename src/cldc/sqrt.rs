//! Newton's square root.

/// The largest whole number whose square is at most `value`; 0 for zero or less.
pub fn sqrt(value: i32) -> i32 {
    sqrt_long(value.into()) as i32
}

/// [`sqrt`] for a `long`, which the square of a length with a fraction needs.
pub fn sqrt_long(value: i64) -> i64 {
    if value < 2 {
        return value.max(0);
    }
    // From the next power of two, the guesses fall until they reach the floor of the root. Stopping as soon as two of them
    // are within 1 of each other would give one too many for 3, 8, 48, 63...
    let mut guess = 1 << (value.ilog2() / 2 + 1);
    loop {
        let next = (guess + value / guess) / 2;
        if next >= guess {
            return guess;
        }
        guess = next;
    }
}
