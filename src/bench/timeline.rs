//! A run that can be wound to any frame, and steered another way from there.

use alloc::vec;
use alloc::vec::Vec;

use cldc::{Frames, Work};
use handset::{Midlet, Profile, Recording};

/// Winding never replays more than ten seconds, until a run's snapshots pass these limits and every
/// other one is dropped.
const LEAST_SPACING: Frames = 250;
const MOST_SNAPSHOTS: usize = 200;
const MOST_SNAPSHOT_BYTES: usize = 64 << 20;

pub struct Timeline<M: Midlet> {
    recording: Recording<M::Input>,
    now: Snapshot<M>,
    /// One for every `spacing` frames, as far as the timeline has been wound.
    snapshots: Vec<Snapshot<M>>,
    spacing: Frames,
}

#[derive(Clone)]
struct Snapshot<M> {
    midlet: M,
    frame: Frames,
    /// The work of the tick that led here.
    logic: Work,
}

impl<M: Midlet> Timeline<M> {
    /// With nothing recorded yet.
    pub fn new(start: M) -> Self {
        let recording = Recording::new(start.hash());
        Self::of(start, recording)
    }

    /// With `inputs` recorded, and wound back to the start.
    pub fn playing(start: M, inputs: impl IntoIterator<Item = M::Input>) -> Self {
        let mut timeline = Self::new(start);
        inputs.into_iter().for_each(|input| timeline.steer(input));
        timeline.wind_to(0);
        timeline
    }

    pub fn of(start: M, recording: Recording<M::Input>) -> Self {
        let now = Snapshot {
            midlet: start,
            frame: 0,
            logic: Work::default(),
        };
        Self {
            spacing: LEAST_SPACING,
            snapshots: vec![now.clone()],
            recording,
            now,
        }
    }

    /// The same inputs, from the start, with the Midlet installed on a handset.
    pub fn on(&self, profile: &Profile) -> Self {
        let mut start = self.start().clone();
        start.install(profile);
        Self::of(start, self.recording.clone())
    }

    /// The same, for showing overdraw.
    pub fn counting_layers_on(&self, profile: &Profile) -> Self {
        let mut start = self.on(profile).now.midlet;
        start.count_layers();
        Self::of(start, self.recording.clone())
    }

    pub fn recording(&self) -> &Recording<M::Input> {
        &self.recording
    }

    /// Frames recorded.
    pub fn length(&self) -> Frames {
        self.recording.length()
    }

    /// As it was before its first frame.
    pub fn start(&self) -> &M {
        &self.snapshots[0].midlet
    }

    /// As it is at this frame.
    pub fn midlet(&self) -> &M {
        &self.now.midlet
    }

    pub fn frame(&self) -> Frames {
        self.now.frame
    }

    /// The work of this frame's tick.
    pub fn logic(&self) -> Work {
        self.now.logic
    }

    /// Goes to `frame`, or to the last one recorded.
    pub fn wind_to(&mut self, frame: Frames) {
        self.wind_toward(frame, || true);
    }

    /// Takes up `leader`'s inputs. It goes back to where they still agree, if it is past that, and says so.
    pub fn follow(&mut self, leader: &Self) -> bool {
        let inputs = self.recording.inputs().zip(leader.recording.inputs());
        let agreed = inputs.take_while(|(own, other)| own == other).count();
        self.snapshots.retain(|it| it.frame as usize <= agreed);
        let is_past = self.frame() as usize > agreed;
        if is_past {
            self.now = self.snapshots[self.snapshots.len() - 1].clone();
        }
        self.recording.clone_from(&leader.recording);
        is_past
    }

    /// Plays `input` as the next frame, in place of all that came after this one.
    pub fn steer(&mut self, input: M::Input) {
        if !self.midlet().is_over() {
            self.cut();
            self.tick(input);
            self.recording.record(input, self.now.midlet.hash());
        }
    }

    /// Plays `input` as the next frame, and keeps the inputs after that.
    pub fn amend(&mut self, input: M::Input) {
        let next = self.frame() + 1;
        let later: Vec<_> = self.recording.inputs().skip(next as usize).collect();
        self.steer(input);
        later.into_iter().for_each(|input| self.steer(input));
        self.wind_to(next);
    }

    /// Adds to the end a frame that was played on a copy, with the hash after it.
    pub fn append(&mut self, input: M::Input, hash: u32) {
        self.recording.record(input, hash);
    }

    /// Puts back a `recording` that it had before it was changed at this frame or a later one.
    pub fn restore(&mut self, recording: Recording<M::Input>) {
        self.cut();
        self.recording = recording;
    }

    /// Forgets all that came after this frame.
    pub fn cut(&mut self) {
        self.snapshots
            .truncate((self.frame() / self.spacing) as usize + 1);
        self.recording
            .cut_at(self.now.frame, self.now.midlet.hash());
    }

    /// Goes toward `frame`, or the last one recorded, for as long as it `has_time`, though always by one
    /// frame. Says whether it got there.
    pub fn wind_toward(&mut self, frame: Frames, has_time: impl Fn() -> bool) -> bool {
        let frame = frame.min(self.length());
        let nearest = ((frame / self.spacing) as usize).min(self.snapshots.len() - 1);
        if !(self.snapshots[nearest].frame..=frame).contains(&self.frame()) {
            self.now = self.snapshots[nearest].clone();
        }
        for frame in self.frame()..frame {
            self.tick(self.recording.frames[frame as usize].input);
            if !has_time() {
                break;
            }
        }
        self.frame() == frame
    }

    fn tick(&mut self, input: M::Input) {
        self.now.logic = self.now.midlet.tick(input);
        self.now.frame += 1;
        if self.frame() == self.snapshots.len() as Frames * self.spacing {
            self.keep_snapshot();
        }
    }

    fn keep_snapshot(&mut self) {
        self.snapshots.push(self.now.clone());
        let bytes = self.snapshots.iter().map(|it| it.midlet.snapshot_bytes());
        if self.snapshots.len() > MOST_SNAPSHOTS || bytes.sum::<usize>() > MOST_SNAPSHOT_BYTES {
            self.spacing *= 2;
            self.snapshots.retain(|it| it.frame % self.spacing == 0);
        }
    }
}
