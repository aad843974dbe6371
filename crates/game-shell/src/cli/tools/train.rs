//! The tools of `sweepstack train`.

use std::io::{self, Write};

use game_core::blocks::fumen::Fumen;
use game_core::{Tier, text};
use serde_json::{Value, json};

use super::json::write_json;
use super::progress::Progress;
use crate::app::screens::Subject;
use crate::cli::report::warn;
use crate::command::{Options, TrainTool, set_up};
use crate::error::Error;
use crate::format;
use crate::games::blocks::read_opener;
use crate::games::{ALL, CATALOG};
use crate::host::{Host, Runner};
use crate::library::{
    self, Batch, Card, Day, Fact, Freshness, History, OwnOpener, Store, TrainingLog,
};

/// The cards of this many games go into one file, so that a run which is stopped loses little work.
const BATCH: usize = 100;

pub(super) fn run(tool: &TrainTool, options: &Options, host: &Host) -> Result<(), Error> {
    let store = Store::new(host, CATALOG);
    let (mut history, faults) = store.history();
    faults.iter().for_each(warn);
    let today = Day::at(host.clock.date(), &host.clock.zone());
    let out = &mut io::BufWriter::new(io::stdout().lock());
    match tool {
        TrainTool::List => list(&history, options.json, out)?,
        TrainTool::Sample { course, count } => {
            let seed = options.seed.unwrap_or_else(|| host.entropy.seed());
            sample(&Subject::named(course, ALL, &history)?, *count, seed, options.json, out)?;
        }
        TrainTool::Cards => {
            make_cards(&store, &mut history, today, host);
            cards(&history, today, options.json, out)?;
        }
        TrainTool::Add { fumen, name } => {
            let fumen = set_up::fumen("train add", fumen, options.entry, host)?;
            let (opener, pieces) = add(&fumen, name.as_deref(), &history, today, host)?;
            let course = opener.course_name();
            if options.json {
                write_json(out, &json!({ "course": course }))?;
            } else {
                let pieces = format::counted(pieces, "piece");
                writeln!(out, "Added {}, with {pieces}. Its course is {course:?}.", opener.name)?;
            }
        }
    }
    Ok(out.flush()?)
}

fn list(history: &History, json: bool, out: &mut impl Write) -> Result<(), Error> {
    if !json {
        writeln!(out, "{:<20}  {:<6}  {:<20}  Standing", "Course", "Game", "Title")?;
    }
    for subject in Subject::all(ALL, history) {
        let (course, game, title) = (subject.name(), subject.game.name, subject.title());
        let (level, mastered) = (subject.tier(history) + 1, subject.is_mastered(history));
        if json {
            let progress = subject.progress(history);
            let (right, answers) = progress.map(library::Progress::accuracy).unwrap_or_default();
            let facts = json!({
                "course": course, "game": game, "title": title, "level": level, "mastered": mastered,
                "answers": answers, "right": right, "median_ms": progress.and_then(library::Progress::pace)
            });
            write_json(out, &facts)?;
        } else {
            let mark = if mastered { ", mastered" } else { "" };
            writeln!(
                out,
                "{course:<20}  {game:<6}  {title:<20}  {}{mark}",
                subject.standing(history)
            )?;
        }
    }
    Ok(())
}

fn sample(
    subject: &Subject,
    count: u64,
    seed: u64,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Error> {
    for (number, &tier) in (0..count).zip(Tier::ALL.iter().cycle()) {
        let request = subject.request(tier, seed.wrapping_add(number));
        let sample = (subject.game.trainer.sample)(request)
            .ok_or_else(|| Error::failed("that opener cannot be built; add it again"))?;
        if json {
            write_json(out, &sample.json)?;
        } else {
            writeln!(out, "{}", sample.text)?;
        }
    }
    Ok(())
}

fn make_cards(store: &Store, history: &mut History, today: Day, host: &Host) {
    let listing = store.list(Freshness::CheckFiles, &mut |_, _| true);
    listing.faults.iter().for_each(warn);
    let games = store.games_without_cards(&listing, usize::MAX, usize::MAX);
    let total = games.len() as u64;
    let mut progress = Progress::new("games");
    for (done, games) in (0..).step_by(BATCH).zip(games.chunks(BATCH)) {
        progress.show(done, total);
        let batch = Batch::new(games.iter().cloned(), history, ALL.mistake_finders(), host, today);
        for card in Runner::here(async |runner| store.make_cards(batch, runner).await) {
            history.add(card);
        }
    }
}

fn cards(history: &History, today: Day, json: bool, out: &mut impl Write) -> Result<(), Error> {
    let cards = history.cards();
    if cards.is_empty() && !json {
        writeln!(out, "No mistakes yet. They come from finished games.")?;
    } else if !json {
        writeln!(out, "{:<10}  {:<6}  {:<20}  Due", "Played", "Game", "Course")?;
    }
    for card in cards {
        let Card { game, course, played, mistake, .. } = card;
        let due = card.due(today);
        if json {
            let mut facts =
                serde_json::from_str::<serde_json::Map<_, _>>(mistake).unwrap_or_default();
            let own = [
                ("game", Value::from(game.as_str())),
                ("course", course.as_str().into()),
                ("started", format::timestamp(*played).to_string().into()),
                ("due", due.to_string().into()),
            ];
            facts.extend(own.map(|(key, value)| (key.to_owned(), value)));
            write_json(out, &facts)?;
        } else {
            let played = format::timestamp(*played).strftime("%Y-%m-%d");
            writeln!(
                out,
                "{}",
                text::printable(&format!("{played}  {game:<6}  {course:<20}  {due}"))
            )?;
        }
    }
    Ok(())
}

/// Returns the opener, and how many pieces it has.
fn add(
    fumen: &Fumen,
    name: Option<&str>,
    history: &History,
    today: Day,
    host: &Host,
) -> Result<(OwnOpener, usize), Error> {
    let opener =
        read_opener(fumen).map_err(|why| Error::failed(format_args!("not added: {why}")))?;
    let name = history.name_for_opener(name.or(opener.name.as_deref()), &opener.fumen);
    let date = host.clock.date();
    let entry = history.next_entry(
        Fact::OpenerAdded { name: name.clone(), fumen: opener.fumen.clone() },
        date,
        today,
    );
    TrainingLog::new(TrainingLog::stem(date, host.entropy.seed()), vec![entry])
        .write(&Store::new(host, CATALOG))?;
    Ok((OwnOpener { name, fumen: opener.fumen }, opener.pieces))
}
