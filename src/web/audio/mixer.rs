//! Keeps the music in time and the volumes in hand.

use handset::{Tone, Tune, Volumes};
use wasm_bindgen::JsValue;
use web_sys::{AudioNode, BaseAudioContext, GainNode};

use super::synth::Synth;

/// Music is queued this many seconds ahead, which outlasts the baking of a stage.
const LOOKAHEAD: f64 = 0.5;
/// A tone that began in the past would lose the start of its envelope, and click.
const LEAD: f64 = 0.02;
/// The time constant of a change of volume.
const GLIDE: f64 = 0.02;
const ECHO_SECONDS: f32 = 0.19;
const ECHO_SHARE: f32 = 0.22;

/// A tune under way.
struct PlayingTune {
    /// Its own, so that what is already queued can be faded out.
    fader: GainNode,
    /// When its next step begins.
    due: f64,
}

pub(super) struct Mixer {
    context: BaseAudioContext,
    synth: Synth,
    /// Music and effects.
    buses: [GainNode; 2],
    levels: [f32; 2],
    /// The last tune played and its next step, from which it goes on after a pause.
    place: Option<(&'static Tune, usize)>,
    playing: Option<PlayingTune>,
}

impl Mixer {
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        let output = context.destination();
        let buses = [gain(context, 0.0, &output)?, gain(context, 0.0, &output)?];
        let echo = context.create_delay()?;
        echo.delay_time().set_value(ECHO_SECONDS);
        buses[0]
            .connect_with_audio_node(&echo)?
            .connect_with_audio_node(&gain(context, ECHO_SHARE, &output)?.into())?;
        Ok(Self {
            context: context.clone(),
            synth: Synth::new(context)?,
            buses,
            levels: [0.0; 2],
            place: None,
            playing: None,
        })
    }

    pub fn set_volumes(&mut self, Volumes { music, effects }: Volumes) -> Result<(), JsValue> {
        // Squared, since even steps of loudness are growing steps of gain.
        let levels = [music, effects].map(|it| (it * it) as f32 / 32.0);
        if levels != self.levels {
            self.levels = levels;
            for (bus, level) in self.buses.iter().zip(levels) {
                bus.gain()
                    .set_target_at_time(level, self.context.current_time(), GLIDE)?;
            }
        }
        Ok(())
    }

    pub fn play(&self, mut tones: impl Iterator<Item = Tone>, now: f64) -> Result<(), JsValue> {
        match self.levels[1] > 0.0 {
            true => tones.try_for_each(|tone| self.synth.play(tone, now + LEAD, &self.buses[1])),
            false => Ok(()),
        }
    }

    /// Queues whatever of `tune` is about to be due, and fades out any other.
    pub fn play_tune(&mut self, tune: Option<&'static Tune>, now: f64) -> Result<(), JsValue> {
        let tune = tune.filter(|_| self.levels[0] > 0.0);
        let is_same = tune == self.place.map(|(tune, _)| tune);
        if let Some(old) = self.playing.take_if(|_| !is_same) {
            old.fader.gain().set_target_at_time(0.0, now, 2.0 * GLIDE)?;
        }
        let Some(tune) = tune else { return Ok(()) };
        let (_, step) = self
            .place
            .insert(self.place.filter(|_| is_same).unwrap_or((tune, 0)));
        let playing = match &mut self.playing {
            Some(playing) => playing,
            none => none.insert(PlayingTune {
                fader: gain(&self.context, 1.0, &self.buses[0])?,
                due: now,
            }),
        };
        // After a stall the tune goes on from where it was, with no rush to catch up.
        playing.due = playing.due.max(now + LEAD);
        while playing.due < now + LOOKAHEAD {
            for tone in tune.tones(*step) {
                self.synth.play(tone, playing.due, &playing.fader)?;
            }
            playing.due += f64::from(tune.step_ms()) / 1000.0;
            *step += 1;
        }
        Ok(())
    }
}

fn gain(context: &BaseAudioContext, level: f32, output: &AudioNode) -> Result<GainNode, JsValue> {
    let node = context.create_gain()?;
    node.gain().set_value(level);
    node.connect_with_audio_node(output)?;
    Ok(node)
}
