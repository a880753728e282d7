//! Sets of places where the player could be, a bit for each.

use core::array;

use barrage::Rect;
use cldc::{Fixed, Vec2};

use crate::world::Player;

/// Pixels between neighbouring places.
pub(super) const PITCH: i32 = 2;
const COLUMNS: i32 = (Player::RANGE.max.x.floor() - Player::RANGE.min.x.floor()) / PITCH + 1;
const ROWS: usize =
    ((Player::RANGE.max.y.floor() - Player::RANGE.min.y.floor()) / PITCH + 1) as usize;

/// Discs are drawn in 32nds of the pitch, which keeps their squares small.
const FINE_BITS: u32 = 5;
const TO_FINE: u32 = Fixed::FRACTION_BITS + PITCH.ilog2() - FINE_BITS;

/// A column and a row, or a move from one place to another.
pub(super) type Place = (i32, i32);

/// The lattice of places, laid so that one of them is where the player is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    origin: Vec2,
}

impl Lattice {
    pub fn through(point: Vec2) -> Self {
        let offset = point - Player::RANGE.min;
        let spare = |part: Fixed| Fixed::from_raw(part.to_raw() % Fixed::from_int(PITCH).to_raw());
        Self {
            origin: Player::RANGE.min + Vec2::new(spare(offset.x), spare(offset.y)),
        }
    }

    pub fn cell(self, point: Vec2) -> Place {
        let offset = (point - self.origin) / PITCH;
        (offset.x.round(), offset.y.round())
    }

    /// Every place that is within the player's range.
    pub fn everywhere(self) -> PlaceSet {
        let last = (Player::RANGE.max - self.origin) / PITCH;
        let row = span(0, last.x.floor());
        PlaceSet(array::from_fn(|y| {
            if y as i32 <= last.y.floor() { row } else { 0 }
        }))
    }

    /// Adds the places within `radius` of `center`, erring outward.
    pub fn add_disc(self, places: &mut PlaceSet, center: Vec2, radius: Fixed) {
        let offset = center - self.origin;
        let (x, y) = (offset.x.to_raw() >> TO_FINE, offset.y.to_raw() >> TO_FINE);
        let radius = (radius.to_raw() >> TO_FINE) + 2;
        for row in rows(at_or_after(y - radius), (y + radius) >> FINE_BITS) {
            let rise = ((row as i32) << FINE_BITS) - y;
            let reach = (radius * radius - rise * rise).isqrt();
            places.0[row] |= span(at_or_after(x - reach), (x + reach) >> FINE_BITS);
        }
    }

    /// Adds the places within `radius` of a line, and enough more that no move can step over it.
    pub fn add_beam(self, places: &mut PlaceSet, from: Vec2, to: Vec2, radius: Fixed) {
        let path = to - from;
        let discs = path.length().floor() / PITCH + 1;
        let radius = radius.max(Fixed::from_int(PITCH)) + Fixed::ONE;
        let centers = (0..=discs).map(|disc| from + path * Fixed::from_ratio(disc, discs));
        for center in centers.filter(|&it| Player::RANGE.grown(radius).contains(it)) {
            self.add_disc(places, center, radius);
        }
    }

    pub fn add_rect(self, places: &mut PlaceSet, rect: Rect) {
        let (min, max) = (self.cell(rect.min), self.cell(rect.max));
        for row in rows(min.1, max.1) {
            places.0[row] |= span(min.0, max.0);
        }
    }
}

fn at_or_after(fine: i32) -> i32 {
    -(-fine >> FINE_BITS)
}

fn rows(first: i32, last: i32) -> core::ops::Range<usize> {
    first.max(0) as usize..(last + 1).clamp(0, ROWS as i32) as usize
}

fn span(first: i32, last: i32) -> u128 {
    let (first, last) = (first.max(0), last.min(COLUMNS - 1));
    if first > last {
        return 0;
    }
    (2 << last) - (1 << first)
}

/// A set of places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PlaceSet([u128; ROWS]);

impl PlaceSet {
    pub const EMPTY: Self = Self([0; ROWS]);

    pub fn only((x, y): Place) -> Self {
        let mut places = Self::EMPTY;
        places.0[y as usize] = span(x, x);
        places
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    pub fn contains(&self, (x, y): Place) -> bool {
        self.row(y) & span(x, x) != 0
    }

    pub fn add(&mut self, other: &Self) {
        for (row, other) in self.0.iter_mut().zip(&other.0) {
            *row |= other;
        }
    }

    pub fn within(&self, other: &Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & other.0[y]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    /// With the four neighbours of each place.
    pub fn widened(&self) -> Self {
        self.spread(|places, y| sideways(places.row(y)) | places.row(y - 1) | places.row(y + 1))
    }

    /// With the eight neighbours of each place.
    pub fn boxed(&self) -> Self {
        self.spread(|places, y| sideways(places.row(y - 1) | places.row(y) | places.row(y + 1)))
    }

    fn spread(&self, row_at: impl Fn(&Self, i32) -> u128) -> Self {
        Self(array::from_fn(|y| row_at(self, y as i32)))
    }

    fn row(&self, y: i32) -> u128 {
        self.0.get(y as usize).copied().unwrap_or(0)
    }
}

fn sideways(row: u128) -> u128 {
    row | row << 1 | row >> 1
}
