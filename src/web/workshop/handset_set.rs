//! The handsets that a run is tried on.

use crate::cldc::Work;
use crate::game::bench::{Profiler, Timeline, paint_call};
use crate::game::{Display, Run};
use crate::handset::{Micros, Profile};
use crate::web::canvas::HtmlCanvas;

/// The first handset is the main one.
#[derive(Default)]
pub(super) struct HandsetSet(Vec<BenchHandset>);

/// A handset, which is costed whether or not it is on show.
pub(super) struct BenchHandset {
    pub id: String,
    pub profile: Profile,
    /// Made only as its turn comes, since that bakes the art.
    pub profiler: Option<Profiler>,
    pub screen: Option<ShownHandset>,
}

pub(super) struct ShownHandset {
    pub display: Display,
    /// All the work of the frame that it shows.
    pub work: Work,
    canvas: HtmlCanvas,
}

impl ShownHandset {
    pub fn new(profile: &Profile, canvas: HtmlCanvas) -> Self {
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

impl BenchHandset {
    /// What the frame on its screen costs.
    pub fn cost(&self) -> Micros {
        let screen = self.screen.as_ref();
        screen.map_or(0, |it| self.profile.estimate(it.work))
    }
}

impl HandsetSet {
    pub fn main(&self) -> Option<&BenchHandset> {
        self.0.first()
    }

    pub fn get(&self, id: &str) -> Option<&BenchHandset> {
        self.0.iter().find(|handset| handset.id == id)
    }

    /// Adds a handset, or replaces the one that has this id.
    pub fn put(&mut self, id: &str, profile: Profile) {
        let handset = BenchHandset {
            id: id.into(),
            profile,
            profiler: None,
            screen: None,
        };
        match self.0.iter_mut().find(|handset| handset.id == id) {
            Some(old) => *old = handset,
            None => self.0.push(handset),
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.0.retain(|handset| handset.id != id);
    }

    pub fn make_main(&mut self, id: &str) {
        if let Some(place) = self.0.iter().position(|handset| handset.id == id) {
            self.0[..=place].rotate_right(1);
        }
    }

    pub fn attach(&mut self, id: &str, canvas: Option<HtmlCanvas>) {
        if let Some(handset) = self.0.iter_mut().find(|handset| handset.id == id) {
            handset.screen = canvas.map(|canvas| ShownHandset::new(&handset.profile, canvas));
        }
    }

    pub fn paint(&mut self, timeline: &Timeline, is_ringing: bool) {
        for screen in self
            .0
            .iter_mut()
            .filter_map(|handset| handset.screen.as_mut())
        {
            screen.work = timeline.logic() + screen.show(timeline.run());
            if is_ringing {
                paint_call(&mut screen.display);
                screen.canvas.show(screen.display.panel());
            }
        }
    }

    /// Enters one frame in the first profiler that is behind, and says whether any was.
    pub fn catch_up(&mut self, timeline: &Timeline) -> bool {
        let replay = timeline.replay();
        self.0.iter_mut().any(|handset| {
            let open = || Profiler::new(handset.profile.clone(), replay.setup());
            handset.profiler.get_or_insert_with(open).advance(replay)
        })
    }

    /// The frames after the one that `run` is at are to be played differently.
    pub fn rewind(&mut self, run: &Run) {
        let profilers = self
            .0
            .iter_mut()
            .filter_map(|handset| handset.profiler.as_mut());
        profilers.for_each(|profiler| profiler.rewind(run));
    }

    /// For another scene, which holds other art.
    pub fn reset_profilers(&mut self) {
        self.0
            .iter_mut()
            .for_each(|handset| handset.profiler = None);
    }
}
