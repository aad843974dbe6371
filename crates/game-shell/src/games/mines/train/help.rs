//! How much of an exercise's answer is shown.

use game_core::mines::Action;
use game_core::mines::training::Exercise;
use serde::{Deserialize, Serialize};

use crate::games::mines::coach::Annotation;
use crate::scene::{MarkKind, RegionKind, Role, SignKind};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Help {
    None,
    Area,
    /// For a guess, the odds.
    Numbers,
    Answer,
}

impl Help {
    pub(super) fn more(self) -> Self {
        match self {
            Self::None => Self::Area,
            Self::Area => Self::Numbers,
            Self::Numbers | Self::Answer => Self::Answer,
        }
    }

    pub(super) fn annotation(self, exercise: &Exercise) -> Annotation {
        if self >= Self::Numbers && !exercise.fewest_clicks().is_empty() {
            return self.shortest_way(exercise);
        }
        let mut annotation = Annotation::default();
        if self == Self::Area || (exercise.is_confined() && self == Self::None) {
            annotation.region(&exercise.area(), RegionKind::Outline, Role::Accent);
        }
        if self >= Self::Numbers {
            annotation.region(exercise.numbers(), RegionKind::Outline, Role::Accent);
            exercise.numbers().iter().for_each(|&it| annotation.mark(it, MarkKind::Evidence));
        }
        if self == Self::Answer {
            annotation.faint_sign(exercise.safe(), SignKind::Safe);
            annotation.faint_sign(exercise.mines(), SignKind::Mine);
            annotation.region(exercise.best_guess().as_slice(), RegionKind::Dashed, Role::Good);
        }
        annotation
    }

    /// The numbers to chord on, and in the answer the flags and the safe cells too.
    fn shortest_way(self, exercise: &Exercise) -> Annotation {
        let mut annotation = Annotation::default();
        for click in exercise.fewest_clicks() {
            match *click {
                Action::Chord(number) => annotation.outline(number, Role::Accent),
                Action::Flag(mine) if self == Self::Answer => {
                    annotation.region(&[mine], RegionKind::Dashed, Role::Warning);
                }
                _ => {}
            }
        }
        if self == Self::Answer {
            annotation.faint_sign(exercise.safe(), SignKind::Safe);
        }
        annotation
    }
}
