//! The handsets that a run is tried on.

use bench::{Profiler, Timeline};
use handset::{Micros, Midlet, Profile};

use super::shown_display::ShownDisplay;
use crate::web::canvas::HtmlCanvas;

/// The first handset is the main one.
pub(super) struct HandsetSet<M: Midlet>(Vec<BenchHandset<M>>);

/// A handset, which is costed whether or not it is on show.
pub(super) struct BenchHandset<M: Midlet> {
    pub id: String,
    pub profile: Profile,
    /// Made only as its turn comes, since that bakes the art.
    pub profiler: Option<Profiler<M>>,
    pub shown: Option<ShownDisplay<M>>,
}

impl<M: Midlet> BenchHandset<M> {
    /// What the frame on its screen costs.
    pub fn cost(&self) -> Micros {
        let shown = self.shown.as_ref();
        shown.map_or(0, |it| self.profile.costs.price(&it.work.totals()))
    }
}

impl<M: Midlet> Default for HandsetSet<M> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<M: Midlet> HandsetSet<M> {
    pub fn main(&self) -> Option<&BenchHandset<M>> {
        self.0.first()
    }

    pub fn get(&self, id: &str) -> Option<&BenchHandset<M>> {
        self.0.iter().find(|it| it.id == id)
    }

    pub fn all_but(&self, id: &str) -> impl Iterator<Item = &Profile> + Clone {
        self.0
            .iter()
            .filter(move |it| it.id != id)
            .map(|it| &it.profile)
    }

    /// Adds a handset, or replaces the one that has this id.
    pub fn put(&mut self, id: &str, profile: Profile) {
        let handset = BenchHandset {
            id: id.into(),
            profile,
            profiler: None,
            shown: None,
        };
        match self.0.iter_mut().find(|it| it.id == id) {
            Some(old) => *old = handset,
            None => self.0.push(handset),
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.0.retain(|it| it.id != id);
    }

    pub fn make_main(&mut self, id: &str) {
        if let Some(place) = self.0.iter().position(|it| it.id == id) {
            self.0[..=place].rotate_right(1);
        }
    }

    pub fn attach(&mut self, id: &str, canvas: Option<HtmlCanvas>, shows_overdraw: bool) {
        if let Some(handset) = self.0.iter_mut().find(|it| it.id == id) {
            handset.shown =
                canvas.map(|canvas| ShownDisplay::new(&handset.profile, canvas, shows_overdraw));
        }
    }

    /// Says whether every screen has reached `timeline`'s frame, or some ran out of time.
    pub fn paint(
        &mut self,
        timeline: &Timeline<M>,
        is_ringing: bool,
        has_time: impl Fn() -> bool,
    ) -> bool {
        let mut is_done = true;
        for BenchHandset { profile, shown, .. } in &mut self.0 {
            let Some(shown) = shown else { continue };
            is_done &= shown.follow(timeline, profile, &has_time);
            if is_ringing {
                shown.ring();
            }
        }
        is_done
    }

    /// Does a little in the first profiler that is behind, and says whether any was.
    pub fn catch_up(&mut self, timeline: &Timeline<M>) -> bool {
        self.0.iter_mut().any(|handset| {
            let new = || Profiler::new(handset.profile.clone(), timeline);
            handset.profiler.get_or_insert_with(new).work_on(timeline)
        })
    }

    /// The frames after the one that `timeline` is at are to be played differently.
    pub fn rewind(&mut self, timeline: &Timeline<M>) {
        for profiler in self.0.iter_mut().filter_map(|it| it.profiler.as_mut()) {
            profiler.rewind(timeline);
        }
    }

    /// For another Midlet, or a scene that holds other art.
    pub fn reset(&mut self) {
        for handset in &mut self.0 {
            handset.profiler = None;
            if let Some(shown) = &mut handset.shown {
                shown.own_run = None;
            }
        }
    }
}
