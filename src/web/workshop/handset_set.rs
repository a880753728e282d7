//! The handsets that a run is tried on.

use bench::{Profiler, Timeline};
use cldc::Work;
use handset::{Display, Micros, Midlet, Profile};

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

/// A display on a canvas.
pub(super) struct ShownDisplay<M: Midlet> {
    pub display: Display<M>,
    /// All the work of the frame that it shows.
    pub work: Work,
    /// Its own run of the same inputs, if the Midlet sees its handset.
    pub own_run: Option<Timeline<M>>,
    canvas: HtmlCanvas,
}

impl<M: Midlet> ShownDisplay<M> {
    pub fn new(profile: &Profile, canvas: HtmlCanvas) -> Self {
        Self {
            display: Display::new(profile),
            work: Work::default(),
            own_run: None,
            canvas,
        }
    }

    /// Returns the work of painting.
    pub fn show(&mut self, midlet: &M, is_ringing: bool) -> Work {
        let work = self.display.paint(midlet);
        if is_ringing {
            self.display.paint_incoming_call();
        }
        self.canvas.show(self.display.panel());
        work
    }
}

impl<M: Midlet> BenchHandset<M> {
    /// What the frame on its screen costs.
    pub fn cost(&self) -> Micros {
        let shown = self.shown.as_ref();
        shown.map_or(0, |it| self.profile.estimate(it.work))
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

    pub fn attach(&mut self, id: &str, canvas: Option<HtmlCanvas>) {
        if let Some(handset) = self.0.iter_mut().find(|it| it.id == id) {
            handset.shown = canvas.map(|canvas| ShownDisplay::new(&handset.profile, canvas));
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
            let mut own_run = shown.own_run.take();
            if M::SEES_HANDSET {
                let run = own_run.get_or_insert_with(|| timeline.on(profile));
                is_done &= run.follow(timeline, &has_time);
            }
            let run = own_run.as_ref().unwrap_or(timeline);
            shown.work = run.logic() + shown.show(run.midlet(), is_ringing);
            shown.own_run = own_run;
        }
        is_done
    }

    /// Costs one frame in the first profiler that is behind, and says whether any was.
    pub fn catch_up(&mut self, timeline: &Timeline<M>) -> bool {
        self.0.iter_mut().any(|handset| {
            let new = || Profiler::new(handset.profile.clone(), timeline);
            handset.profiler.get_or_insert_with(new).advance(timeline)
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
