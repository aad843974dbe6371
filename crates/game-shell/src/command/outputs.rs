//! Keeping an output from replacing something that the player needs.

use std::path::Path;

use super::arguments::{Arguments, Command};
use crate::error::Error;
use crate::games::CATALOG;
use crate::host::Host;
use crate::library::Store;

/// Refuses a command line that would write over its own input, a stored game, the settings
/// or another of its outputs.
pub(crate) fn check_outputs(arguments: &Arguments, host: &Host) -> Result<(), Error> {
    let store = Store::new(host, CATALOG);
    let (input, output) = match &arguments.command {
        Some(Command::Mines(mines)) => (mines.board.as_deref(), None),
        Some(Command::Blocks(blocks)) => {
            (blocks.fumen.as_deref().or(blocks.well.as_deref().map(Path::new)), None)
        }
        Some(Command::Watch { source, export }) => (Some(source.as_path()), export.as_deref()),
        Some(Command::Convert { input, output }) => (Some(input.as_path()), Some(output.as_path())),
        _ => (None, None),
    };
    let options = &arguments.options;
    let outputs = [output, options.record.as_deref(), options.screenshot.as_deref()];
    let outputs: Vec<&Path> = outputs.into_iter().flatten().collect();
    for (place, &output) in outputs.iter().enumerate() {
        let is = |other: &Path| host.storage.is_same(output, other);
        let what = if input.is_some_and(is) {
            "the file being read"
        } else if store.holds(output) {
            "a stored game"
        } else if is(&host.settings_path) {
            "the settings file"
        } else if outputs[..place].iter().copied().any(is) {
            "named for two outputs"
        } else {
            continue;
        };
        return Err(Error::usage(format_args!(
            "{} is {what}; give the output another name",
            output.display()
        )));
    }
    Ok(())
}
