//! Which number stands where on a slider.

use crate::settings::Numbers;

/// A slider with more steps than this gives more of its length to the small numbers.
const MOST_EVEN_STEPS: f32 = 50.0;
/// On such a slider, about this many steps at the start are evenly spaced.
const EVEN_START: f32 = 10.0;

fn steps_to(number: u32, numbers: Numbers) -> f32 {
    number.saturating_sub(numbers.least) as f32 / numbers.step as f32
}

/// The place of `number`, from 0 to 1.
pub(super) fn share_of(number: u32, numbers: Numbers) -> f32 {
    let (steps, all) = (steps_to(number, numbers), steps_to(numbers.most, numbers));
    if all <= MOST_EVEN_STEPS {
        steps / all
    } else {
        (steps / EVEN_START).ln_1p() / (all / EVEN_START).ln_1p()
    }
}

/// The number that is nearest to the place `share`.
pub(super) fn number_at(share: f32, numbers: Numbers) -> u32 {
    if share >= 1.0 {
        return numbers.most;
    }
    let all = steps_to(numbers.most, numbers);
    let steps = if all <= MOST_EVEN_STEPS {
        share * all
    } else {
        EVEN_START * (share * (all / EVEN_START).ln_1p()).exp_m1()
    };
    (numbers.least + steps.round() as u32 * numbers.step).min(numbers.most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_is_found_at_its_own_place() {
        for numbers in [Numbers::between(50, 400).step(25), Numbers::between(1, 1000)] {
            for number in (numbers.least..=numbers.most).step_by(numbers.step as usize) {
                assert_eq!(number_at(share_of(number, numbers), numbers), number);
            }
        }
    }

    #[test]
    fn beyond_the_ends_are_the_least_and_the_most() {
        let numbers = Numbers::between(1, 999_999);
        assert_eq!([-3.0, 7.0].map(|share| number_at(share, numbers)), [1, 999_999]);
    }
}
