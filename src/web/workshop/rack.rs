//! The handsets that a run is tried on.

use crate::cldc::Work;
use crate::game::bench::{Ledger, Reel, paint_call};
use crate::game::{Display, Run};
use crate::handset::{Micros, Profile};
use crate::web::canvas::Canvas;

/// The first handset is the main one.
#[derive(Default)]
pub(super) struct Rack(Vec<Slot>);

/// A handset, which is costed whether or not it is on show.
pub(super) struct Slot {
    pub id: String,
    pub profile: Profile,
    /// Made only as its turn comes, since that bakes the art.
    pub ledger: Option<Ledger>,
    pub screen: Option<Screen>,
}

pub(super) struct Screen {
    pub display: Display,
    /// All the work of the frame that it shows.
    pub work: Work,
    canvas: Canvas,
}

impl Screen {
    pub fn new(profile: &Profile, canvas: Canvas) -> Self {
        Self {
            display: Display::new(profile),
            work: Work::default(),
            canvas,
        }
    }

    /// Returns the work of painting.
    pub fn show(&mut self, run: &Run) -> Work {
        let work = self.display.paint(run);
        self.canvas.show(self.display.panel());
        work
    }
}

impl Slot {
    /// What the frame on its screen costs.
    pub fn cost(&self) -> Micros {
        let screen = self.screen.as_ref();
        screen.map_or(0, |it| self.profile.estimate(it.work))
    }
}

impl Rack {
    pub fn main(&self) -> Option<&Slot> {
        self.0.first()
    }

    pub fn get(&self, id: &str) -> Option<&Slot> {
        self.0.iter().find(|slot| slot.id == id)
    }

    /// Adds a handset, or replaces the one that has this id.
    pub fn put(&mut self, id: &str, profile: Profile) {
        let slot = Slot {
            id: id.into(),
            profile,
            ledger: None,
            screen: None,
        };
        match self.0.iter_mut().find(|slot| slot.id == id) {
            Some(old) => *old = slot,
            None => self.0.push(slot),
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.0.retain(|slot| slot.id != id);
    }

    pub fn make_main(&mut self, id: &str) {
        if let Some(place) = self.0.iter().position(|slot| slot.id == id) {
            self.0[..=place].rotate_right(1);
        }
    }

    pub fn attach(&mut self, id: &str, canvas: Option<Canvas>) {
        if let Some(slot) = self.0.iter_mut().find(|slot| slot.id == id) {
            slot.screen = canvas.map(|canvas| Screen::new(&slot.profile, canvas));
        }
    }

    pub fn paint(&mut self, reel: &Reel, is_ringing: bool) {
        for screen in self.0.iter_mut().filter_map(|slot| slot.screen.as_mut()) {
            screen.work = reel.logic() + screen.show(reel.run());
            if is_ringing {
                paint_call(&mut screen.display);
                screen.canvas.show(screen.display.panel());
            }
        }
    }

    /// Enters one frame in the first ledger that is behind, and says whether any was.
    pub fn catch_up(&mut self, reel: &Reel) -> bool {
        let replay = reel.replay();
        self.0.iter_mut().any(|slot| {
            let open = || Ledger::new(slot.profile.clone(), replay.setup());
            slot.ledger.get_or_insert_with(open).advance(replay)
        })
    }

    /// The frames after the one that `run` is at are to be played differently.
    pub fn rewind(&mut self, run: &Run) {
        let ledgers = self.0.iter_mut().filter_map(|slot| slot.ledger.as_mut());
        ledgers.for_each(|ledger| ledger.rewind(run));
    }

    /// For another scene, which holds other art.
    pub fn close_ledgers(&mut self) {
        self.0.iter_mut().for_each(|slot| slot.ledger = None);
    }
}
