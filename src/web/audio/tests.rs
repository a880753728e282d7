//! Renders the music and the effects offline, through the mixer that the game uses.

use std::f32::consts::TAU;

use cldc::Named;
use game::sound::{Sound, tunes};
use handset::Volumes;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{console_log, wasm_bindgen_test};
use web_sys::{AudioBuffer, OfflineAudioContext};

use super::mixer::Mixer;
use super::synth::hertz;

const RATE: f32 = 22_050.0;
/// The mixer starts what it is given this much later.
const LEAD: f32 = 0.02;

/// At full volume. `each_frame` is given the time. It starts at once, on a thread of the browser's.
fn render(
    seconds: f32,
    mut each_frame: impl FnMut(&mut Mixer, f64),
) -> impl Future<Output = Vec<f32>> {
    let length = (seconds * RATE) as u32;
    let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        1, length, RATE,
    )
    .unwrap();
    let mut mixer = Mixer::new(&context).unwrap();
    mixer.set_volumes(Volumes::LOUDEST).unwrap();
    (0..(seconds * 25.0) as u32).for_each(|frame| each_frame(&mut mixer, f64::from(frame) / 25.0));
    let rendering = context.start_rendering().unwrap();
    async {
        let buffer: AudioBuffer = rendering.await.unwrap().unchecked_into();
        buffer.get_channel_data(0).unwrap()
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
}

/// How much of `note` there is in `samples`.
fn strength(samples: &[f32], note: u8) -> f32 {
    let pace = TAU * hertz(note.into()) / RATE;
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (index, sample) in samples.iter().enumerate() {
        let (sin, cos) = (pace * index as f32).sin_cos();
        real += sample * cos;
        imaginary += sample * sin;
    }
    f32::hypot(real, imaginary)
}

#[wasm_bindgen_test]
async fn every_tune_plays_its_notes_on_time_with_no_gap_and_no_clipping() {
    let renderings = tunes::all().map(|tune| {
        let step = tune.step_ms() as f32 / 1000.0;
        let seconds = step * tune.steps() as f32;
        let sound = render(seconds + 0.5, move |mixer, now| {
            mixer.play_tune(Some(tune), now).unwrap()
        });
        (tune, step, seconds, sound)
    });
    for (tune, step, seconds, sound) in Vec::from_iter(renderings) {
        let sound = sound.await;
        let quietest = sound
            .chunks_exact(RATE as usize / 4)
            .map(peak)
            .fold(1.0, f32::min);
        console_log!(
            "{seconds:.0} s, peak {:.2}, quietest quarter second {quietest:.3}",
            peak(&sound)
        );
        assert!(peak(&sound) < 0.6 && quietest > 0.01, "{tune:?}");

        for index in 0..tune.steps() {
            for tone in tune.lead(index).filter(|it| it.length_ms >= 180) {
                let start = LEAD + step * index as f32 + tone.delay_ms as f32 / 1000.0 + 0.02;
                let heard = &sound[(start * RATE) as usize..][..(0.15 * RATE) as usize];
                let [flat, true_pitch, sharp] =
                    [tone.note - 1, tone.note, tone.note + 1].map(|it| strength(heard, it));
                assert!(true_pitch > flat.max(sharp), "step {index} of {tune:?}");
            }
        }
    }
}

#[wasm_bindgen_test]
async fn every_effect_is_heard_and_leaves_room_for_the_music() {
    for &sound in Sound::ALL {
        let samples = render(3.0, |mixer, now| {
            if now == 0.2 {
                mixer.play(sound.tones().iter().copied(), now).unwrap();
            }
        })
        .await;
        assert!(
            (0.01..0.4).contains(&peak(&samples)),
            "{sound:?} peaks at {}",
            peak(&samples)
        );

        // A click is a jump out of silence, or into it.
        let is_heard = |it: &f32| it.abs() > 1e-6;
        let ends = [
            samples.iter().copied().find(is_heard),
            samples.iter().copied().rfind(is_heard),
        ];
        assert!(
            peak(&ends.map(Option::unwrap)) < 0.005,
            "{sound:?}: {ends:?}"
        );
    }
}

#[wasm_bindgen_test]
async fn a_tune_that_is_stopped_fades_out_within_half_a_second() {
    let sound = render(2.0, |mixer, now| {
        mixer
            .play_tune((now < 1.0).then(|| tunes::all().last().unwrap()), now)
            .unwrap();
    })
    .await;
    let during = |from: f32| peak(&sound[(from * RATE) as usize..][..(0.1 * RATE) as usize]);
    assert!(during(1.0) > 0.02 && during(1.5) < 0.001);
}
