//! What a handset asks of whatever runs on it.

use cldc::{Frames, Work};

use crate::lcd::{Framebuffer, Palette};
use crate::{Detail, FRAME_BUDGET, Failure, Keys, Memory, Micros, Profile, Tone, Tune, Volumes};

/// A program for the handset. It is a plain value: a clone is a snapshot, and the same inputs
/// always lead to the same [`hash`](Self::hash).
pub trait Midlet: Clone {
    /// All that it is told in a frame, and so all that a recording holds.
    type Input: Copy + Default + PartialEq;
    /// What it keeps for one size of screen, such as images. A snapshot has no copy of these.
    type Assets: Clone;

    const PALETTE: Palette<'static>;
    /// Its run depends on where it is [installed](Self::install), so each handset needs its own.
    const SEES_HANDSET: bool = false;
    /// Its assets depend on the level of [`Detail`].
    const HAS_DETAIL: bool = false;

    fn assets(width: u16, height: u16, detail: Detail) -> Self::Assets;

    fn input(keys: Keys) -> Self::Input;

    /// `input`, for the first frame after a call. Only one that must hear of calls changes it.
    fn after_call(input: Self::Input) -> Self::Input {
        input
    }

    /// Runs one frame, and returns the work that it took.
    fn tick(&mut self, input: Self::Input) -> Work;

    /// Covers the whole screen, which counts the work. It may keep notes in `assets`, but they must
    /// change neither the picture nor the work.
    fn paint(&self, assets: &mut Self::Assets, screen: &mut Framebuffer);

    /// How many frames it has run.
    fn frame(&self) -> Frames;

    /// A fingerprint of its state.
    fn hash(&self) -> u32;

    /// Tells it, before its first frame, which handset it is on. One that plays the same on all of
    /// them has no need to know.
    fn install(&mut self, _profile: &Profile) {}

    /// Why the handset has stopped it, if it has. It then paints that, and its frames do nothing.
    fn failure(&self) -> Option<&Failure> {
        None
    }

    /// In place of [`PALETTE`](Self::PALETTE), for one that chooses its colours as it runs.
    fn palette(&self) -> Option<Palette<'_>> {
        None
    }

    /// Does a few milliseconds' work of readying `assets` for this frame, and says whether there was
    /// any to do. Until there is none, it paints with what it has.
    fn load(&self, _assets: &mut Self::Assets) -> bool {
        false
    }

    /// For one that draws as it runs: from now on, it is to [count layers](Framebuffer::count_layers).
    fn count_layers(&mut self) {}

    /// Whether it has no more frames to run.
    fn is_over(&self) -> bool {
        false
    }

    /// MIDP's `pauseApp`: the player has gone elsewhere.
    fn pause(&mut self) {}

    /// While it is, its last frame's cost stands and does not slow the handset.
    fn is_paused(&self) -> bool {
        false
    }

    /// Lays over the last picture what shows while the phone rings.
    fn paint_incoming_call(_assets: &Self::Assets, _screen: &mut Framebuffer) {}

    /// The time from this frame to the next.
    fn frame_period(&self) -> Micros {
        FRAME_BUDGET
    }

    /// Where it has painted something that is not to be priced, such as a pause menu, the work of
    /// painting the frame without that.
    fn work_without_overlay(&self, _assets: &mut Self::Assets) -> Option<Work> {
        None
    }

    /// The heap that it holds. Unless it sees its handset, this must change only with a load.
    fn memory(&self, _assets: &Self::Assets) -> Memory {
        Memory::default()
    }

    /// The host's memory that a copy takes, if that can be large.
    fn snapshot_bytes(&self) -> usize {
        0
    }

    /// How many there are of whatever its load grows with, such as bullets.
    fn object_count(&self) -> u32 {
        0
    }

    /// The sound effects that begin in this frame.
    fn tones(&self) -> impl Iterator<Item = Tone> {
        core::iter::empty()
    }

    /// The music that should be playing.
    fn tune(&self) -> Option<&'static Tune> {
        None
    }

    fn volumes(&self) -> Volumes {
        Volumes::LOUDEST
    }
}
