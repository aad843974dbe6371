//! What `blocks pc` is asked, from its arguments and from the files that they name.

use game_core::blocks::engine::{Field, Pattern, PerfectClear};
use game_core::blocks::fumen::FinderOptions;
use game_core::blocks::{Well, WellSize};

use crate::cli::report::warn;
use crate::command::set_up::{self, Given};
use crate::command::tools::Pc;
use crate::error::Error;
use crate::host::Host;

const USUAL_LINES: u8 = 4;

pub(super) struct Question {
    pub(super) search: PerfectClear,
    /// Its full rows are still in it.
    pub(super) field: Field,
    pub(super) pattern: Pattern,
}

impl Question {
    /// What the arguments say goes before what the well's own text does.
    pub(super) fn of(arguments: &Pc, given: Option<Given>, host: &Host) -> Result<Self, Error> {
        let (well, own) = match given {
            None => (Well::new(WellSize::STANDARD), FinderOptions::default()),
            Some(Given::SetUp(set_up)) => {
                let mut options = FinderOptions::of_pieces(set_up.hold, &set_up.queue);
                options.lines = set_up.lines;
                (set_up.well, options)
            }
            Some(Given::Fumen(fumen, page)) => {
                let page = &fumen.pages()[page];
                (page.well_with_piece(), page.finder_options())
            }
        };
        for option in &own.unfollowed {
            warn(format_args!(
                "the fumen's comment asks for `{option}`, but this answer is for SRS with soft drop"
            ));
        }
        let may_hold = !arguments.no_hold && !own.avoids_hold;
        let pattern = match (&arguments.pattern, own_pattern(&own, may_hold)) {
            (Some(argument), _) => set_up::pattern(argument, host)?,
            (None, Some(pattern)) => pattern
                .parse()
                .map_err(|cause| Error::usage(format_args!("in the fumen's comment, {cause}")))?,
            (None, None) => {
                return Err(Error::usage(
                    "name the pieces, as in `blocks pc 'I,*p4'`, or give a fumen or a map that does",
                ));
            }
        };
        let lines = arguments.lines.or(own.lines).unwrap_or(USUAL_LINES);
        let mut search = PerfectClear::new(lines, u64::from(arguments.steps) * 1_000_000);
        search.may_hold = may_hold;
        Ok(Self { search, field: field_of(&well), pattern })
    }
}

pub(super) fn field_of(well: &Well) -> Field {
    Field::from_fn(|cell| !well.is_free(cell))
}

/// A held piece is as good as one at the front of the queue.
fn own_pattern(own: &FinderOptions, may_hold: bool) -> Option<String> {
    let Some(held) = own.held.filter(|_| may_hold) else { return own.pattern.clone() };
    Some(format!("{held}{}", own.pattern.as_deref().unwrap_or_default()))
}
