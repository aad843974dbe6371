//! Each effect as a few fading tones.

use std::f32::consts::TAU;

use game_shell::scene::Sound;

/// A major chord in hertz, from the C above middle C.
const CHORD: [f32; 5] = [523.25, 659.26, 783.99, 1046.5, 1318.5];
/// The seconds that a tone takes to swell. A sudden start would click.
const ATTACK: f32 = 0.002;

#[derive(Clone, Copy)]
struct Tone {
    wave: Wave,
    /// In seconds from the start of the effect.
    start: f32,
    seconds: f32,
    /// It glides from the first pitch to the second, in hertz.
    pitch: (f32, f32),
    gain: f32,
}

#[derive(Clone, Copy)]
enum Wave {
    /// A sine with a little of its octave.
    Bell,
    /// Noise, with what lies above the pitch taken away.
    Rumble,
}

fn tones(sound: Sound) -> Vec<Tone> {
    let bell = |seconds, pitch, gain| Tone { wave: Wave::Bell, start: 0.0, seconds, pitch, gain };
    let rumble = |seconds, pitch, gain| Tone { wave: Wave::Rumble, ..bell(seconds, pitch, gain) };
    let arpeggio = |notes: usize, step: f32, seconds: f32| -> Vec<Tone> {
        let note = |(index, &hertz): (usize, &f32)| Tone {
            start: index as f32 * step,
            ..bell(seconds, (hertz, hertz), 0.3)
        };
        CHORD.iter().take(notes).enumerate().map(note).collect()
    };
    match sound {
        Sound::Move => vec![bell(0.03, (620.0, 560.0), 0.14)],
        Sound::Lock => vec![bell(0.09, (210.0, 90.0), 0.5), rumble(0.04, (2500.0, 600.0), 0.3)],
        Sound::Clear(rows) => arpeggio(usize::from(rows) + 1, 0.045, 0.22),
        Sound::Open => vec![bell(0.05, (480.0, 760.0), 0.26)],
        Sound::Flag => {
            let knock = bell(0.04, (880.0, 880.0), 0.2);
            vec![knock, Tone { start: 0.035, pitch: (1175.0, 1175.0), ..knock }]
        }
        Sound::Explosion => vec![rumble(0.7, (1800.0, 90.0), 1.6), bell(0.45, (110.0, 38.0), 0.5)],
        Sound::Win => arpeggio(CHORD.len(), 0.09, 0.5),
        Sound::Spin => {
            let turn = bell(0.16, (330.0, 990.0), 0.3);
            vec![turn, Tone { start: 0.07, pitch: (660.0, 1760.0), ..turn }]
        }
        Sound::Attack => vec![rumble(0.25, (300.0, 2400.0), 0.5), bell(0.22, (392.0, 196.0), 0.3)],
        Sound::Danger => {
            let alarm = bell(0.18, (311.0, 294.0), 0.34);
            vec![alarm, Tone { start: 0.2, ..alarm }]
        }
        Sound::Best => {
            let chord = CHORD[2..].iter().map(|&hertz| (1.5 * hertz, 1.5 * hertz));
            let held = chord.map(|pitch| Tone { start: 0.42, ..bell(0.55, pitch, 0.17) });
            held.chain(arpeggio(CHORD.len(), 0.07, 0.3)).collect()
        }
        _ => Vec::new(),
    }
}

/// The effect, at `rate` samples a second.
pub(super) fn render(sound: Sound, rate: u32) -> Vec<f32> {
    let rate = rate as f32;
    let mut samples = Vec::new();
    for Tone { wave, start, seconds, pitch: (from, to), gain } in tones(sound) {
        let first = (start * rate) as usize;
        let count = (seconds * rate) as usize;
        samples.resize(samples.len().max(first + count), 0.0);
        let mut phase = 0.0_f32;
        let mut filtered = 0.0;
        let mut noise = 1_u32;
        for (index, sample) in samples[first..][..count].iter_mut().enumerate() {
            let progress = index as f32 / count as f32;
            let step = TAU * from * (to / from).powf(progress) / rate;
            let value = match wave {
                Wave::Bell => {
                    phase = (phase + step) % TAU;
                    phase.sin() + 0.2 * (2.0 * phase).sin()
                }
                Wave::Rumble => {
                    noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    let white = noise.cast_signed() as f32 / i32::MAX as f32;
                    filtered += step.min(1.0) * (white - filtered);
                    filtered
                }
            };
            let swell = (progress * seconds / ATTACK).min(1.0);
            *sample += gain * swell * (1.0 - progress).powi(3) * value;
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_short_audible_distinct_and_free_of_clicks() {
        use Sound::*;
        let mut heard = Vec::new();
        for sound in
            [Move, Lock, Clear(1), Clear(4), Open, Flag, Explosion, Win, Spin, Attack, Danger, Best]
        {
            let samples = render(sound, 48_000);
            assert!(samples.len() < 48_000, "{sound:?} is long");
            assert!(samples.iter().any(|sample| sample.abs() > 0.1), "{sound:?} is faint");
            let ends = [samples[0], samples[samples.len() - 1]];
            assert!(ends.iter().all(|end| end.abs() < 0.001), "{sound:?} clicks");
            assert!(!heard.contains(&samples), "{sound:?} is like another");
            heard.push(samples);
        }
    }
}
