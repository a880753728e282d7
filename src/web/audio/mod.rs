//! The handset's speaker, on Web Audio.

mod mixer;
mod synth;
#[cfg(test)]
mod tests;

use handset::{Midlet, Volumes};
use web_sys::{AudioContext, AudioContextState};

use mixer::Mixer;

/// Silent until the first gesture, as browsers demand. Where Web Audio is missing or fails, the
/// game plays on without it.
#[derive(Default)]
pub(super) struct Speaker {
    device: Option<(AudioContext, Mixer)>,
    is_silenced: bool,
}

/// A browser allows a page only so many contexts.
#[cfg(feature = "interpreter")]
impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some((context, _)) = &self.device {
            _ = context.close();
        }
    }
}

impl Speaker {
    /// For every gesture: Safari stops a context for a phone call, and lets only a gesture restart it.
    pub fn wake(&mut self) {
        if self.device.is_none() {
            let device = AudioContext::new().and_then(|it| Ok((it.clone(), Mixer::new(&it)?)));
            self.device = device.ok();
        }
        self.unsilence();
    }

    pub fn unsilence(&mut self) {
        self.is_silenced = false;
        if let Some((context, _)) = &self.device
            && context.state() != AudioContextState::Running
        {
            _ = context.resume();
        }
    }

    /// Fades out at once, since a hidden tab gets no more frames to do it in.
    pub fn silence(&mut self) {
        self.is_silenced = true;
        if let Some((context, mixer)) = &mut self.device {
            _ = mixer.set_volumes(Volumes::SILENT);
            _ = mixer.play_tune(None, context.current_time());
        }
    }

    /// Follows each frame.
    pub fn follow(&mut self, midlet: &impl Midlet) {
        if let Some((context, mixer)) = &mut self.device
            && context.state() == AudioContextState::Running
            && !self.is_silenced
        {
            let now = context.current_time();
            _ = mixer.set_volumes(midlet.volumes());
            _ = mixer.play_tune(midlet.tune(), now);
            _ = mixer.play(midlet.tones(), now);
        }
    }
}
