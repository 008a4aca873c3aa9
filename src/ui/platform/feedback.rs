//! Sound and vibration, each only if the player has turned it on.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::try_call;
use crate::ui::shell::settings;

const NOTE_SECONDS: f64 = 0.09;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    /// A digit placed, or a piece moved.
    Tap,
    /// A capture, or a dot reached.
    Take,
    Wrong,
    Win,
}

impl Cue {
    fn notes_in_hertz(self) -> &'static [f32] {
        match self {
            Self::Tap => &[392.0],
            Self::Take => &[659.3],
            Self::Wrong => &[196.0, 164.8],
            Self::Win => &[523.3, 659.3, 784.0, 1046.5],
        }
    }

    fn vibration_millis(self) -> u32 {
        match self {
            Self::Tap | Self::Take => 10,
            Self::Wrong => 70,
            Self::Win => 35,
        }
    }
}

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A device that can do neither stays silent: a cue never carries meaning of its own.
pub fn cue(cue: Cue) {
    let settings = settings().peek_or_default();
    if settings.sound {
        AUDIO.with(|audio| {
            if let Some(audio) = audio.get_or_init(|| AudioContext::new().ok()) {
                drop(play(audio, cue.notes_in_hertz()));
            }
        });
    }
    if settings.vibration {
        drop(try_call(
            &window().navigator(),
            "vibrate",
            &[cue.vibration_millis().into()],
        ));
    }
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
