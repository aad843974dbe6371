//! What is said of each course, and its lesson.

use game_core::mines::training::Course;

use crate::app::Course as About;
use crate::games::mines::home::tile;
use crate::ui::Picture;

pub(super) struct Syllabus {
    pub(super) course: Course,
    pub(super) about: About,
    pub(super) lesson: &'static [Step],
}

/// One exercise of a lesson.
pub(super) struct Step {
    pub(super) board: StepBoard,
    pub(super) words: &'static str,
    pub(super) shows_answer: bool,
}

pub(super) enum StepBoard {
    /// A position with spaces between its lines, and an `x` in each cell that is asked for.
    Drawn(&'static str),
    /// The course's easy exercise for this seed.
    Found(u64),
}

impl Step {
    const IN_A_GAME: Self = Self::unaided(
        "Here it is in a real game, where it may face any way. Read [accent:these numbers]. {left}",
    );

    const fn unaided(words: &'static str) -> Self {
        Self { board: StepBoard::Found(0), words, shows_answer: false }
    }

    const fn drawn(board: &'static str, words: &'static str) -> Self {
        Self { board: StepBoard::Drawn(board), words, shows_answer: true }
    }

    const fn found(seed: u64, words: &'static str) -> Self {
        Self { board: StepBoard::Found(seed), words, shows_answer: true }
    }
}

pub(super) fn named(name: &str) -> Option<&'static Syllabus> {
    ALL.iter().find(|syllabus| syllabus.about.name == name)
}

pub(super) fn name_of(course: Course) -> &'static str {
    ALL.iter().find(|syllabus| syllabus.course == course).map_or("", |it| it.about.name)
}

pub(super) const fn picture(rows: &'static [&'static str]) -> Picture {
    Picture { rows, tile }
}

pub(super) static ALL: &[Syllabus] = &[
    Syllabus {
        course: Course::FirstSteps,
        about: About {
            name: "mines-first-steps",
            title: "First steps",
            rule: "A number counts the mines around it. Flag what must be a mine, and open what cannot be.",
            picture: picture(&["#F#", "111"]),
            mastery: 30_000,
            mistake: "a miss of what one number proved",
        },
        lesson: &[
            Step::drawn(
                "5x4/3 ...10 ..x10 12110 00000",
                "A number counts the mines in the eight cells around it. [accent:This 1] touches only one covered cell, so that is its mine. {how}",
            ),
            Step::drawn(
                "5x4/3 ..x10 ..F10 12110 00000",
                "[accent:This 1] has its mine under the flag, so its other covered cell is safe. {how}",
            ),
            Step::drawn(
                "6x4/3 ....10 .xxF10 111110 000000",
                "A click on a number that has all its flags opens its other cells at once. That is a chord: try it on the left one of [accent:these 1s]. {how}",
            ),
        ],
    },
    Syllabus {
        course: Course::OneOne,
        about: About {
            name: "1-1",
            title: "1-1",
            rule: "If every cell of one 1 also touches a second 1, the second 1's other cells are safe.",
            picture: picture(&["#F##", "1111"]),
            mastery: 4_000,
            mistake: "a missed 1-1",
        },
        lesson: &[
            Step::drawn(
                "6x3/2 ..x... 111111 000000",
                "The [accent:first 1] has its mine in one of two cells. The [accent:second 1] touches both, so it has its mine too, and its third cell is safe.",
            ),
            Step::IN_A_GAME,
        ],
    },
    Syllabus {
        course: Course::OneTwo,
        about: About {
            name: "1-2",
            title: "1-2",
            rule: "Beside a 1, a 2 gets only one mine from the cells that they share. Its far cell is a mine, and the 1's far cell is safe.",
            picture: picture(&["###F", "2123"]),
            mastery: 4_000,
            mistake: "a missed 1-2",
        },
        lesson: &[
            Step::drawn(
                "6x3/5 .x..x. .2123. .1001.",
                "The two cells that the [accent:1 and the 2] share hold one mine at most. So the 2's far cell is a mine, and the 1's far cell is safe.",
            ),
            Step::IN_A_GAME,
        ],
    },
    Syllabus {
        course: Course::OneTwoOne,
        about: About {
            name: "1-2-1",
            title: "1-2-1",
            rule: "Along a wall, the mines stand by the 1s. The cell by the 2 is safe, and so are both ends.",
            picture: picture(&["F#F", "121"]),
            mastery: 4_000,
            mistake: "a missed 1-2-1",
        },
        lesson: &[
            Step::drawn(
                "7x3/4 .xxxxx. .21212. .10001.",
                "A [accent:1-2-1] is a 1-2 from each side. The mines stand by the 1s, and the other three cells are safe.",
            ),
            Step::IN_A_GAME,
        ],
    },
    Syllabus {
        course: Course::OneTwoTwoOne,
        about: About {
            name: "1-2-2-1",
            title: "1-2-2-1",
            rule: "Along a wall, the mines stand by the 2s. The cells by the 1s are safe, and so are both ends.",
            picture: picture(&["#FF#", "1221"]),
            mastery: 5_000,
            mistake: "a missed 1-2-2-1",
        },
        lesson: &[
            Step::drawn(
                "8x3/6 .xxxxxx. .212212. .100001.",
                "A [accent:1-2-2-1] is a 1-2 from each side too. The mines stand by the 2s, and the other four cells are safe.",
            ),
            Step::IN_A_GAME,
        ],
    },
    Syllabus {
        course: Course::Reductions,
        about: About {
            name: "reductions",
            title: "Reductions",
            rule: "Take each flag off the numbers that it touches. What is left is a pattern that you know.",
            picture: picture(&["F#F", "232", "1F1"]),
            mastery: 6_000,
            mistake: "a pattern hidden behind flags",
        },
        lesson: &[
            Step::drawn(
                "7x3/5 .xxxxx. .22322. .11F11.",
                "The flag takes one from each number that it touches. So this [accent:2-3-2] is a 1-2-1.",
            ),
            Step::unaided(
                "Now in a real game. Take the flags off [accent:these numbers] in your head, and see which pattern is left.",
            ),
        ],
    },
    Syllabus {
        course: Course::HolesAndTriangles,
        about: About {
            name: "holes-and-triangles",
            title: "Holes and triangles",
            rule: "When two numbers get all their mines from the cells that they share, their other cells are safe, in any shape.",
            picture: picture(&["###", "#1#", "111"]),
            mastery: 6_000,
            mistake: "a missed hole or triangle",
        },
        lesson: &[
            Step::drawn(
                "5x4/3 .xxx. ..1.. 11111 00000",
                "The [accent:lower 1] has its mine on one side of the hole. That satisfies the [accent:1 in the hole], so all three cells behind it are safe.",
            ),
            Step::IN_A_GAME,
        ],
    },
    Syllabus {
        course: Course::Chains,
        about: About {
            name: "chains",
            title: "Longer chains",
            rule: "Pass what one number tells you on to the next, and the next. Two numbers with no cell in common can fill a third.",
            picture: picture(&["#####", "12321"]),
            mastery: 20_000,
            mistake: "a missed chain of numbers",
        },
        lesson: &[
            Step::found(
                3,
                "No two numbers prove anything here, but [accent:these three] do together. Each limits where the next one's mines can be. {why}",
            ),
            Step::unaided(
                "Start at the one of [accent:these numbers] that has the fewest cells, and carry what it says to the next.",
            ),
        ],
    },
    Syllabus {
        course: Course::MineCount,
        about: About {
            name: "mine-count",
            title: "Mine count",
            rule: "Near the end, count the mines that are left. If the numbers need them all, every other cell is safe.",
            picture: picture(&["##F1", "#321"]),
            mastery: 20_000,
            mistake: "a missed mine count",
        },
        lesson: &[
            Step::found(
                2,
                "The numbers alone leave it open. {left} Count how many of them [accent:these numbers] need.",
            ),
            Step::unaided(
                "{left} Count the fewest that [accent:these numbers] need. If that is all of them, the other cells are safe.",
            ),
        ],
    },
    Syllabus {
        course: Course::BestGuess,
        about: About {
            name: "best-guess",
            title: "Best guess",
            rule: "With no safe cell, take one with a low risk, whose number will settle its neighbours.",
            picture: picture(&["####", "#13#"]),
            mastery: 15_000,
            mistake: "a poor guess",
        },
        lesson: &[
            Step::found(
                1,
                "No cell is safe here. Each shows its chance of a mine. The marked one is the best way to win.",
            ),
            Step::found(
                2,
                "The lowest risk is not always best: a cell that settles others saves later guesses. Any guess that is nearly as good is right.",
            ),
        ],
    },
    Syllabus {
        course: Course::NoFlags,
        about: About {
            name: "no-flags",
            title: "Without flags",
            rule: "Flags cost clicks. See the mine, keep it in mind, and open what it makes safe.",
            picture: picture(&["##1", "##1", "211"]),
            mastery: 10_000,
            mistake: "a mine that was lost sight of",
        },
        lesson: &[
            Step::drawn(
                "5x4/3 ..x10 ...10 12110 00000",
                "The corner is a mine, and you need not flag it to know that. With it in mind, the cell above it is safe.",
            ),
            Step::unaided(
                "Now in a real game. Find the certain mines first, and then the numbers that they satisfy.",
            ),
        ],
    },
    Syllabus {
        course: Course::FewestClicks,
        about: About {
            name: "fewest-clicks",
            title: "Fewest clicks",
            rule: "A flag and a chord are two clicks. They pay where the chord opens three cells or more, or where one flag serves two chords.",
            picture: picture(&["###", "#1F", "###"]),
            mastery: 15_000,
            mistake: "a waste of clicks",
        },
        lesson: &[
            Step::found(
                1,
                "Flag [warning:what is dashed], chord on [accent:what is framed], and click any safe cell that is left. {clicks}",
            ),
            Step::unaided(
                "A chord pays on [accent:what is framed]. Find the flags that it needs. {clicks}",
            ),
        ],
    },
];
