//! Fingers, pens and the mouse. On the drawn keys they press, and anywhere else they make gestures.
//!
//! Places are in the host's points, since a finger's wobble does not grow with the screen's pixels.

use alloc::vec::Vec;

use cldc::{FRAMES_PER_SECOND, Fixed, Frames, Vec2};

use super::{Key, Keypad, Keys};
use crate::lcd::{Point, Scale};

/// A finger that stays this close has not moved.
const SLOP: Fixed = Fixed::from_int(10);
/// A swipe passes a menu's row in this distance.
const ROW: Fixed = Fixed::from_int(32);
/// A finger that has not moved for this long is only resting.
const REST: Frames = FRAMES_PER_SECOND;
/// The longest tap beside another finger. Any longer, and it was resting too.
const QUICK_TAP: Frames = 8;

/// What one pointer has just done.
#[derive(Clone, Copy, Debug)]
pub struct PointerEvent {
    pub id: i32,
    pub phase: PointerPhase,
    pub at: Vec2,
    /// The drawn key under it.
    pub key: Option<Key>,
    /// The screen's top left corner, and its pixels to a point.
    pub screen: (Vec2, Scale),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

/// In the screen's pixels, though it may lie off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap(Point),
    /// A tap while another finger rests.
    SecondTap(Point),
    /// A finger has landed while another drags.
    SecondFinger(Point),
    Drag {
        by: Vec2,
        /// A menu's rows that it has passed on its way down, or up if negative.
        rows: i32,
    },
}

/// Every pointer that is down.
#[derive(Clone, Debug, Default)]
pub struct Pointers {
    /// The first is the one that drags.
    fingers: Vec<Finger>,
    /// Those that came down on a key, with the key that each holds.
    thumbs: Vec<(i32, Key)>,
    keypad: Keypad,
    clock: Frames,
    stale_until: Frames,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: i32,
    at: Vec2,
    /// How far its drag has been told.
    dragged_to: Vec2,
    /// Where and when it landed, or last moved further than the slop.
    anchor: Vec2,
    anchored_at: Frames,
    has_moved: bool,
    is_second: bool,
    /// It was meant for something that is no longer there, so it neither taps nor swipes.
    is_stale: bool,
    /// Down the screen since the last row was passed.
    swiped: Fixed,
}

impl Pointers {
    pub fn follow(&mut self, event: PointerEvent) -> Option<Gesture> {
        let finger = self.fingers.iter().position(|it| it.id == event.id);
        let is_thumb = self.thumbs.iter().any(|&(id, _)| id == event.id);
        match (event.phase, finger, event.key) {
            (PointerPhase::Move, Some(index), _) => return self.move_finger(index, event),
            (PointerPhase::Up | PointerPhase::Cancel, Some(index), _) => {
                return self.lift_finger(index, event);
            }
            (PointerPhase::Down, None, None) => return self.land_finger(event),
            (PointerPhase::Down, None, key) => self.hold(event.id, key),
            (PointerPhase::Move, _, Some(key)) if is_thumb && can_be_slid_onto(key) => {
                self.hold(event.id, Some(key));
            }
            (PointerPhase::Up | PointerPhase::Cancel, ..) => self.hold(event.id, None),
            _ => {}
        }
        None
    }

    /// The keys for the next frame.
    pub fn poll(&mut self) -> Keys {
        self.clock += 1;
        self.keypad.poll()
    }

    /// Presses a key for one frame, as a gesture's way of doing what that key does.
    pub fn press(&mut self, key: Key) {
        self.keypad.set(key, true);
        self.keypad.set(key, self.is_held(key));
    }

    /// Whether a finger is down anywhere but on a key.
    pub fn is_touched(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// No finger that is down now, or lands within `frames`, will tap or swipe.
    pub fn ignore_taps(&mut self, frames: Frames) {
        self.stale_until = self.clock + frames;
        for finger in &mut self.fingers {
            finger.is_stale = true;
        }
    }

    /// For when no pointer's lifting will be heard.
    pub fn release_all(&mut self) {
        self.fingers.clear();
        self.thumbs.clear();
        self.keypad = Keypad::default();
    }

    fn hold(&mut self, thumb: i32, key: Option<Key>) {
        let place = self.thumbs.iter().position(|&(id, _)| id == thumb);
        let released = place.map(|place| self.thumbs.swap_remove(place).1);
        self.thumbs.extend(key.map(|key| (thumb, key)));
        for key in released.into_iter().chain(key) {
            self.keypad.set(key, self.is_held(key));
        }
    }

    fn is_held(&self, key: Key) -> bool {
        self.thumbs.iter().any(|&(_, held)| held == key)
    }

    fn land_finger(&mut self, event: PointerEvent) -> Option<Gesture> {
        let is_dragging = |it: &Finger| it.has_moved && self.clock - it.anchored_at < REST;
        let joins_a_drag = self.fingers.iter().any(is_dragging);
        for other in &mut self.fingers {
            other.is_stale |= !other.has_moved;
        }
        self.fingers.push(Finger {
            id: event.id,
            at: event.at,
            dragged_to: event.at,
            anchor: event.at,
            anchored_at: self.clock,
            has_moved: false,
            is_second: self.is_touched(),
            is_stale: joins_a_drag || self.clock < self.stale_until,
            swiped: Fixed::ZERO,
        });
        joins_a_drag.then(|| Gesture::SecondFinger(event.pixel()))
    }

    /// Whichever finger moved last is the one that drags.
    fn move_finger(&mut self, index: usize, event: PointerEvent) -> Option<Gesture> {
        let finger = &mut self.fingers[index];
        finger.at = event.at;
        if !(event.at - finger.anchor).is_within(SLOP) {
            finger.anchor = event.at;
            finger.anchored_at = self.clock;
            finger.has_moved = true;
            self.fingers.swap(0, index);
        }
        let finger = self.fingers.first_mut().filter(|it| it.id == event.id)?;
        let by = event.at - core::mem::replace(&mut finger.dragged_to, event.at);
        finger.swiped += by.y;
        let rows = finger.swiped.to_raw() / ROW.to_raw();
        finger.swiped += -ROW * rows;
        let (_, Scale(scale)) = event.screen;
        Some(Gesture::Drag {
            by: by * scale,
            rows: if finger.is_stale { 0 } else { rows },
        })
    }

    fn lift_finger(&mut self, index: usize, event: PointerEvent) -> Option<Gesture> {
        let finger = self.fingers.remove(index);
        if let Some(next) = self.fingers.first_mut() {
            next.dragged_to = next.at;
        }
        if event.phase == PointerPhase::Cancel || finger.has_moved || finger.is_stale {
            return None;
        }
        let is_quick = self.clock - finger.anchored_at <= QUICK_TAP;
        match finger.is_second {
            true => is_quick.then(|| Gesture::SecondTap(event.pixel())),
            false => Some(Gesture::Tap(event.pixel())),
        }
    }
}

impl PointerEvent {
    fn pixel(&self) -> Point {
        let (corner, scale) = self.screen;
        scale.point(self.at - corner)
    }
}

/// A thumb on its way from left to right must not fire, pause or mute.
fn can_be_slid_onto(key: Key) -> bool {
    key.is_direction() || key == Key::Num0
}
