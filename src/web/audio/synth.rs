//! How each of the handset's voices sounds.

use cldc::Random;
use handset::{Tone, Voice};
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioNode, AudioParam, AudioScheduledSourceNode, BaseAudioContext,
    BiquadFilterType, PeriodicWave,
};

/// Every tone swells from nothing and ends at nothing, or it would click.
const RELEASE: f64 = 0.04;

/// The shape of a voice's sound.
struct Timbre {
    /// The strength of each harmonic, from the first. With none, it is noise.
    harmonics: &'static [f32],
    /// Seconds to full volume.
    attack: f64,
    /// The share of that volume which is left when the note ends.
    sustain: f32,
    /// Semitones below its pitch from which a note is approached, as a finger slides to it.
    scoop: f32,
}

const VOICES: [Voice; 8] = [
    Voice::Flute,
    Voice::Reed,
    Voice::Zither,
    Voice::Chime,
    Voice::Bass,
    Voice::Drum,
    Voice::Beep,
    Voice::Hiss,
];

fn timbre(voice: Voice) -> Timbre {
    let (harmonics, attack, sustain, scoop): (&[f32], _, _, _) = match voice {
        Voice::Flute => (&[1.0, 0.25, 0.18, 0.04], 0.03, 0.6, 0.6),
        Voice::Reed => (&[1.0, 0.55, 0.6, 0.25, 0.3, 0.1, 0.1], 0.015, 0.6, 0.3),
        Voice::Zither => (&[1.0, 0.6, 0.3, 0.25, 0.1, 0.08], 0.004, 0.12, 0.0),
        Voice::Chime => (&[1.0, 0.05, 0.0, 0.3, 0.0, 0.0, 0.1], 0.004, 0.1, 0.0),
        Voice::Bass => (&[1.0, 0.5, 0.25, 0.1], 0.008, 0.4, 0.0),
        Voice::Drum => (&[1.0, 0.15], 0.003, 0.03, 0.0),
        Voice::Beep => (&[1.0, 0.0, 0.33, 0.0, 0.2, 0.0, 0.14], 0.004, 0.3, 0.0),
        Voice::Hiss => (&[], 0.004, 0.04, 0.0),
    };
    Timbre {
        harmonics,
        attack,
        sustain,
        scoop,
    }
}

pub(super) fn hertz(note: f32) -> f32 {
    440.0 * js_sys::Math::pow(2.0, f64::from(note - 69.0) / 12.0) as f32
}

/// Plays tones on one context.
pub(super) struct Synth {
    context: BaseAudioContext,
    /// In the order of [`VOICES`].
    waves: Vec<Option<PeriodicWave>>,
    noise: AudioBuffer,
}

impl Synth {
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        let wave = |voice| {
            let mut sines = [&[0.0], timbre(voice).harmonics].concat();
            let mut cosines = vec![0.0; sines.len()];
            (sines.len() > 1)
                .then(|| context.create_periodic_wave(&mut cosines, &mut sines))
                .transpose()
        };
        let rate = context.sample_rate();
        let mut random = Random::new(0);
        let samples: Vec<_> = (0..rate as u32)
            .map(|_| random.next_int() as f32 / i32::MAX as f32)
            .collect();
        let noise = context.create_buffer(1, rate as u32, rate)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self {
            waves: VOICES.into_iter().map(wave).collect::<Result<_, _>>()?,
            context: context.clone(),
            noise,
        })
    }

    /// `time` is by the context's clock, and the tone's delay counts from it.
    pub fn play(&self, tone: Tone, time: f64, output: &AudioNode) -> Result<(), JsValue> {
        let timbre = timbre(tone.voice);
        let start = time + f64::from(tone.delay_ms) / 1000.0;
        let end = start + f64::from(tone.length_ms) / 1000.0;

        let envelope = self.context.create_gain()?;
        let volume = f32::from(tone.volume) / 100.0;
        let gain = envelope.gain();
        gain.set_value(0.0);
        gain.set_value_at_time(0.0, start)?;
        gain.linear_ramp_to_value_at_time(volume, start + timbre.attack)?;
        gain.exponential_ramp_to_value_at_time(volume * timbre.sustain, end)?;
        gain.linear_ramp_to_value_at_time(0.0, end + RELEASE)?;
        envelope.connect_with_audio_node(output)?;

        let (source, pitch) = self.source(tone.voice, &envelope)?;
        let note = f32::from(tone.note);
        pitch.set_value_at_time(hertz(note - timbre.scoop), start)?;
        pitch.exponential_ramp_to_value_at_time(hertz(note), start + timbre.attack)?;
        pitch.exponential_ramp_to_value_at_time(hertz(note + f32::from(tone.slide)), end)?;
        source.start_with_when(start)?;
        source.stop_with_when(end + RELEASE)
    }

    /// A source that feeds `output`, and the frequency that gives it its pitch.
    fn source(
        &self,
        voice: Voice,
        output: &AudioNode,
    ) -> Result<(AudioScheduledSourceNode, AudioParam), JsValue> {
        if let Some(wave) = &self.waves[voice as usize] {
            let oscillator = self.context.create_oscillator()?;
            oscillator.set_periodic_wave(wave);
            oscillator.connect_with_audio_node(output)?;
            return Ok((oscillator.clone().into(), oscillator.frequency()));
        }
        let noise = self.context.create_buffer_source()?;
        let filter = self.context.create_biquad_filter()?;
        noise.set_buffer(Some(&self.noise));
        noise.set_loop(true);
        filter.set_type(BiquadFilterType::Bandpass);
        noise
            .connect_with_audio_node(&filter)?
            .connect_with_audio_node(output)?;
        Ok((noise.into(), filter.frequency()))
    }
}
