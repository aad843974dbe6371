//! Choosing among the tools of `sweepstack mines`.

use std::io::{self, BufWriter, Write};

use super::positions::Positions;
use crate::command::tools::MinesTool;
use crate::command::{MinesArgs, Options};
use crate::error::Error;
use crate::host::Host;

pub(in crate::cli::tools) fn run(
    tool: &MinesTool,
    args: &MinesArgs,
    options: &Options,
    host: &Host,
) -> Result<(), Error> {
    if args.sets_up_a_game() {
        return Err(Error::usage(
            "put a tool's options after its name, as in `mines generate --level expert`",
        ));
    }
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let seed = options.seed.unwrap_or_else(|| host.entropy.seed());
    let open = |file| Positions::open(file, options.entry, host);
    let result = match tool {
        MinesTool::Solve(solve) => {
            solve.answer_all(open(solve.file.as_deref())?, options.json, out)
        }
        MinesTool::Explain(explain) => {
            explain.answer_all(open(explain.file.as_deref())?, options.json, out)
        }
        MinesTool::Generate(generate) => generate.run(seed, out),
        MinesTool::Autoplay(autoplay) => autoplay.run(seed, options.json, out),
        MinesTool::Clicks(clicks) => clicks.run(options, host, out),
    };
    out.flush()?;
    result
}
