//! One handset's screen on a canvas.

use bench::Timeline;
use cldc::Frames;
use handset::{Display, FrameWork, Memory, Midlet, Profile};

use crate::web::canvas::HtmlCanvas;

pub(super) struct ShownDisplay<M: Midlet> {
    pub display: Display<M>,
    /// Of the frame that it shows.
    pub work: FrameWork,
    pub memory: Memory,
    /// Its own run of the same inputs, if the Midlet sees its handset or its picture is an earlier frame's.
    pub own_run: Option<Timeline<M>>,
    /// The frame of that run whose picture is on the canvas.
    painted: Option<Frames>,
    shows_overdraw: bool,
    canvas: HtmlCanvas,
}

impl<M: Midlet> ShownDisplay<M> {
    pub fn new(profile: &Profile, canvas: HtmlCanvas, shows_overdraw: bool) -> Self {
        Self {
            display: match shows_overdraw {
                true => Display::of_overdraw(profile),
                false => Display::new(profile),
            },
            work: FrameWork {
                paint_every: profile.port.paint_every,
                ..FrameWork::default()
            },
            memory: Memory::default(),
            own_run: None,
            painted: None,
            shows_overdraw,
            canvas,
        }
    }

    pub fn show(&mut self, midlet: &M) {
        self.work.painting = self.display.paint(midlet);
        self.memory = midlet.memory(self.display.assets());
        self.canvas.show(self.display.panel());
    }

    /// Lays the call over the picture.
    pub fn ring(&mut self) {
        self.painted = None;
        self.display.paint_incoming_call();
        self.canvas.show(self.display.panel());
    }

    /// Shows the frame that `leader` is at, and says whether there was the time to reach it.
    pub fn follow(
        &mut self,
        leader: &Timeline<M>,
        profile: &Profile,
        has_time: impl Fn() -> bool,
    ) -> bool {
        self.work.logic = leader.logic();
        if !M::SEES_HANDSET && profile.port.paint_every == 1 {
            self.show(leader.midlet());
            return true;
        }
        let mut run = self.own_run.take().unwrap_or_else(|| {
            self.painted = None;
            match self.shows_overdraw {
                true => leader.counting_layers_on(profile),
                false => leader.on(profile),
            }
        });
        if run.follow(leader) {
            self.painted = None;
        }
        let wanted = profile.port.painted_frame(leader.frame());
        if self.painted != Some(wanted) {
            self.painted = run.wind_toward(wanted, &has_time).then_some(wanted);
            self.show(run.midlet());
        }
        let mut is_there = self.painted.is_some();
        if M::SEES_HANDSET && is_there {
            is_there = run.wind_toward(leader.frame(), has_time);
            self.work.logic = run.logic();
            self.memory = run.midlet().memory(self.display.assets());
        }
        self.own_run = Some(run);
        is_there
    }
}
