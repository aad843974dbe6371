//! From what the command line asks for to the first screen.

use crate::app::friendly::own_name;
use crate::app::screens::{Meeting, open_by_name};
use crate::app::{Context, Go, Requested};
use crate::command::{Options, Start};
use crate::error::Error;
use crate::games::{ALL, blocks, mines, opening};

/// A stored game is played through here, as there is no input yet for that to hold up.
pub(super) fn open(start: Start, options: &Options, cx: &mut Context) -> Result<Go, Error> {
    start.mark_seen(cx.library.store())?;
    cx.requested = Requested {
        seed: options.seed,
        records_next: options.record.is_some(),
        ..Requested::default()
    };
    let go = match start {
        Start::Home => return Ok(Go::Home),
        Start::Mines { request, .. } => mines::start(request.launch(cx.settings()), cx),
        Start::Blocks { config, opponent, fumen } => {
            cx.requested.fumen = fumen.map(|(fumen, page)| (fumen.to_string(), page));
            cx.requested.opponent = opponent;
            blocks::start(blocks::launch(config, cx.settings()), cx)
        }
        Start::Train(course) => {
            let zone = cx.zone().clone();
            cx.training.load_now(&cx.library, &zone);
            course.map_or(Ok(Go::Train), |name| open_by_name(&name, ALL, cx))?
        }
        // `--record` is for their first round, which is yet to come.
        Start::Host(hosting, terms, name) => {
            cx.requested.seed = None;
            let name = name.unwrap_or_else(|| own_name(cx));
            return Ok(Go::to(Meeting::host(hosting, terms, name, ALL, cx)?));
        }
        Start::Join(invitation, name) => {
            let name = name.unwrap_or_else(|| own_name(cx));
            return Ok(Go::to(Meeting::join(invitation, name, ALL, cx).for_command_line()));
        }
        Start::Resume => ALL.resume(cx.library.store().claim_latest()?)?(cx),
        Start::Watch(documents) => opening::show(documents, ALL, cx.library.store())?(cx),
    };
    // They were meant for the game that was named, and not for those from the menu after it.
    cx.requested.seed = None;
    cx.requested.records_next = false;
    Ok(go)
}
