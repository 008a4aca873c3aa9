//! Sound and vibration. A device that can do neither stays silent.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::try_call;
use crate::app::flow::Cue;

const NOTE_SECONDS: f64 = 0.09;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn sound(cue: Cue) {
    let notes_in_hertz: &[f32] = match cue {
        Cue::Tap => &[392.0],
        Cue::Take => &[659.3],
        Cue::Rise(step, steps) => &[rising_note(step, steps)],
        Cue::Wrong => &[196.0, 164.8],
        Cue::Win => &[523.3, 659.3, 784.0, 1046.5],
    };
    AUDIO.with(|audio| {
        if let Some(audio) = audio.get_or_init(|| AudioContext::new().ok()) {
            drop(play(audio, notes_in_hertz));
        }
    });
}

pub fn vibrate(cue: Cue) {
    let millis = match cue {
        Cue::Tap | Cue::Take | Cue::Rise(..) => 10,
        Cue::Wrong => 70,
        Cue::Win => 35,
    };
    drop(try_call(&window().navigator(), "vibrate", &[millis.into()]));
}

/// Up a pentatonic scale from middle C. A series too long for three octaves divides them evenly.
fn rising_note(step: u16, steps: u16) -> f32 {
    const SCALE: [u16; 5] = [0, 2, 4, 7, 9];
    let octaves = match steps {
        ..=16 => f64::from(step / 5) + f64::from(SCALE[usize::from(step % 5)]) / 12.0,
        _ => 3.0 * f64::from(step) / f64::from(steps),
    };
    (261.6 * js_sys::Math::pow(2.0, octaves)) as f32
}

fn play(audio: &AudioContext, notes: &[f32]) -> Result<(), JsValue> {
    drop(audio.resume()?);
    let mut start = audio.current_time();
    for &hertz in notes {
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        let end = start + 2.0 * NOTE_SECONDS;
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(hertz);
        volume.gain().set_value_at_time(0.18, start)?;
        volume
            .gain()
            .exponential_ramp_to_value_at_time(0.001, end)?;
        tone.connect_with_audio_node(&volume)?
            .connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start += NOTE_SECONDS;
    }
    Ok(())
}
