//! `sweepstack train`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

#[derive(Debug, Args)]
pub(crate) struct TrainArgs {
    #[command(subcommand)]
    pub(crate) tool: Option<TrainTool>,
    /// A course as `train list` names it, or `daily` [default: the training screen]
    pub(crate) course: Option<String>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum TrainTool {
    /// List the courses, each game's in order of difficulty
    List,
    /// Print exercises as a course makes them, of each level in turn
    Sample {
        /// A course as `train list` names it
        course: String,
        /// How many exercises to print
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: u64,
    },
    /// List the mistakes of your finished games, and when each is due
    Cards,
    /// Add an opener of your own as a course
    Add {
        /// A fumen: a string, a link or a file
        fumen: PathBuf,
        /// What to call it [default: the fumen's first comment]
        #[arg(long)]
        name: Option<String>,
    },
}
