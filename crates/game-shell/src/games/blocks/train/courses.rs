//! What is said of each course, and its lesson.

use game_core::Tier;
use game_core::blocks::training::Course;

use crate::app::Course as About;
use crate::games::blocks::home::tile;
use crate::ui::Picture;

pub(super) struct Syllabus {
    pub(super) course: Course,
    pub(super) about: About,
    pub(super) lesson: &'static [Step],
}

/// One exercise of a lesson.
pub(super) struct Step {
    pub(super) start: Start,
    /// A name in braces stands for the player's keys.
    pub(super) words: &'static str,
}

pub(super) enum Start {
    /// A well that these pieces empty.
    Drawn(&'static str, &'static str),
    /// The course's first exercise of this tier.
    Found(Tier),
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

pub(super) const OWN_OPENER: About = About {
    name: "opener",
    title: "Your opener",
    rule: "From a fumen of your own. It comes either way round, and only with bags that can build it.",
    picture: picture(&["jjj..t....", "..j.ttt...", "iiii......"]),
    mastery: 20_000,
    mistake: "a missed opener",
};

pub(super) static ALL: &[Syllabus] = &[
    Syllabus {
        course: Course::FirstSteps,
        about: About {
            name: "blocks-first-steps",
            title: "First steps",
            rule: "A full row clears. Move and turn each piece until it fits, and hold one that does not.",
            picture: picture(&["...TTT....", "....T.....", "###ttt####", "####t#####"]),
            mastery: 8_000,
            mistake: "a piece out of place",
        },
        lesson: &[
            Step {
                start: Start::Drawn("######..##/######..##", "O"),
                words: "A full row clears. Move the piece over the gap with {move}, then drop it with {drop}.",
            },
            Step {
                start: Start::Drawn("##.#######/##.#######/##.#######/##.#######", "I"),
                words: "This gap needs the piece upright. Turn it with {turn}, move it over the gap, and drop it.",
            },
            Step {
                start: Start::Drawn("###..#####/###..#####", "SO"),
                words: "This piece does not fit, but the next one does. Put it aside with {hold}, and place the other.",
            },
        ],
    },
    Syllabus {
        course: Course::Finesse,
        about: About {
            name: "finesse",
            title: "Finesse",
            rule: "Any place takes two moves and two turns at most. Go to the wall in one, and come back a step if need be.",
            picture: picture(&["JJ....IIII", "J.........", "J.....iiii"]),
            mastery: 8_000,
            mistake: "keys to spare",
        },
        lesson: &[
            Step {
                start: Start::Found(Tier::Easy),
                words: "Put each piece on its mark with just the keys shown. Going to the wall counts as one.",
            },
            Step {
                start: Start::Found(Tier::Medium),
                words: "For a place near a wall, go to the wall and step back. Turning there can save a key too.",
            },
        ],
    },
    Syllabus {
        course: Course::FlatStacking,
        about: About {
            name: "flat-stacking",
            title: "Flat stacking",
            rule: "Cover no cell and keep the right column open. Leave small steps, so that every piece has a place.",
            picture: picture(&["JJJ..SSOO.", "LLJ.SSTOO.", "LZZ.ITTTL.", "LIZZI#LLL."]),
            mastery: 15_000,
            mistake: "a hole or a rough stack",
        },
        lesson: &[
            Step {
                start: Start::Found(Tier::Easy),
                words: "Stack nine columns, and keep the tenth open for an I. Never put a block over an empty cell.",
            },
            Step {
                start: Start::Found(Tier::Medium),
                words: "Look at the next pieces before you place this one. An S or a Z needs a step, and an O needs a flat place.",
            },
        ],
    },
    Syllabus {
        course: Course::TucksAndKicks,
        about: About {
            name: "tucks-and-kicks",
            title: "Tucks and kicks",
            rule: "A piece on the floor can still slide or turn. That gets it under an overhang, and mends the hole.",
            picture: picture(&["###.......", "##j....###", "##jjj.####"]),
            mastery: 4_000,
            mistake: "a missed tuck",
        },
        lesson: &[
            Step {
                start: Start::Found(Tier::Easy),
                words: "This place is under an overhang. Let the piece down with {floor} instead of dropping it, slide it in, and then drop.",
            },
            Step {
                start: Start::Found(Tier::Medium),
                words: "This one cannot slide in. Let it down, then turn it: a turn with no room kicks the piece into the gap.",
            },
        ],
    },
    Syllabus {
        course: Course::SpinDouble,
        about: About {
            name: "t-spin-double",
            title: "T-spin double",
            rule: "Leave a T-shaped slot with a roof over one side. Let the T down on its side, and turn it in.",
            picture: picture(&["####......", "###ttt####", "####t#####"]),
            mastery: 8_000,
            mistake: "a missed or spoiled T-spin",
        },
        lesson: &[
            Step {
                start: Start::Found(Tier::Easy),
                words: "The roof keeps the T from dropping in. Let it down on its side with {floor}, turn it into the slot, and drop.",
            },
            Step {
                start: Start::Found(Tier::Medium),
                words: "Now build the slot first: both rows must be full but for the T, with a roof over one side.",
            },
        ],
    },
    Syllabus {
        course: Course::SpinTriple,
        about: About {
            name: "t-spin-triple",
            title: "T-spin triple",
            rule: "Slide the T under the roof, pointing up, and turn it towards the wall. The kick takes it two rows down.",
            picture: picture(&[
                "###.......",
                "##....####",
                "##t#######",
                "##tt######",
                "##t#######",
            ]),
            mastery: 10_000,
            mistake: "a missed T-spin triple",
        },
        lesson: &[
            Step {
                start: Start::Found(Tier::Easy),
                words: "Let the T down with {floor}, slide it under the roof, and turn it. It kicks down into all three rows.",
            },
            Step {
                start: Start::Found(Tier::Medium),
                words: "Now finish the slot first. It needs the roof, with one free row under it for the T to slide along.",
            },
        ],
    },
    Syllabus {
        course: Course::Tki,
        about: About {
            name: "tki",
            title: "TKI opener",
            rule: "An early I goes flat in the middle. The Z or S on top of it makes the roof for a T-spin double.",
            picture: picture(&["...JJJ....", "L..ZZJS...", "LtttZZSSOO", "LLtIIIISOO"]),
            mastery: 10_000,
            mistake: "a missed opener",
        },
        lesson: &[Step {
            start: Start::Found(Tier::Easy),
            words: "Build the shape, and keep the T in the hold with {hold}. Last, spin it in for a double.",
        }],
    },
    Syllabus {
        course: Course::PerfectClearOpener,
        about: About {
            name: "pco",
            title: "Perfect-clear opener",
            rule: "A box of four pieces on one side, and three pieces on the other. The next bag can often empty the well.",
            picture: picture(&["LLLI....SS", "LOOI...SST", "JOOI..ZZTT", "JJJI...ZZT"]),
            mastery: 10_000,
            mistake: "a missed opener",
        },
        lesson: &[Step {
            start: Start::Found(Tier::Easy),
            words: "Build a box of L, J, O and I on one side, and stairs of S, T and Z on the other. Hold what comes too early.",
        }],
    },
    Syllabus {
        course: Course::DtCannon,
        about: About {
            name: "dt-cannon",
            title: "DT cannon",
            rule: "Leave the third column open under a flat base. The second bag roofs it, for a T-spin double and then a triple.",
            picture: picture(&[
                "....T.....",
                "...TTTI...",
                "....SSIZZ.",
                "OO.SSLIJZZ",
                "OO.LLLIJJJ",
            ]),
            mastery: 35_000,
            mistake: "a missed opener",
        },
        lesson: &[
            Step {
                start: Start::Found(Tier::Easy),
                words: "The first bag makes the base, with the third column from the wall left open.",
            },
            Step {
                start: Start::Found(Tier::Hard),
                words: "The second bag builds both slots. Spin one T in for a double, and the next for a triple.",
            },
        ],
    },
    Syllabus {
        course: Course::PerfectClears,
        about: About {
            name: "perfect-clears",
            title: "Perfect clears",
            rule: "Place the awkward pieces first, and never wall in a space that four cells cannot fill.",
            picture: picture(&["###iiii###", "###tttj###", "####tjj###"]),
            mastery: 15_000,
            mistake: "a missed perfect clear",
        },
        lesson: &[
            Step {
                start: Start::Found(Tier::Easy),
                words: "Fill the gap exactly, so that nothing is left. Rows may clear on the way.",
            },
            Step {
                start: Start::Found(Tier::Medium),
                words: "This is the perfect-clear opener. Three of the next four pieces finish it.",
            },
        ],
    },
    Syllabus {
        course: Course::FourWide,
        about: About {
            name: "4-wide",
            title: "4-wide",
            rule: "Three cells stay in a gap that is four wide. Each piece fills one row, and leaves three again.",
            picture: picture(&["###....###", "###....###", "###S...###", "###SS..###"]),
            mastery: 12_000,
            mistake: "a broken combo",
        },
        lesson: &[
            Step {
                start: Start::Found(Tier::Easy),
                words: "Clear a row with every piece. Each leaves three cells behind, which decide what fits next.",
            },
            Step {
                start: Start::Found(Tier::Medium),
                words: "Look ahead, and use {hold} when a piece would leave a shape that the next cannot clear.",
            },
        ],
    },
    Syllabus {
        course: Course::Downstacking,
        about: About {
            name: "downstacking",
            title: "Downstacking",
            rule: "Fill the top hole so that the rest of the piece falls away from the holes below.",
            picture: picture(&["..jj......", "##j#######", "####.#####", "###.######"]),
            mastery: 12_000,
            mistake: "a buried hole",
        },
        lesson: &[
            Step {
                start: Start::Found(Tier::Easy),
                words: "Each piece must clear a row of garbage. Turn it so that what is left of it does not cover the next hole.",
            },
            Step {
                start: Start::Found(Tier::Medium),
                words: "Look two holes down. What stays of each piece must lie away from all of them.",
            },
        ],
    },
];
