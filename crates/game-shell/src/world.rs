//! Carrying effects from the screens to the host, and its news back.

use std::time::Duration;

use crate::app::effect::{self, Claimed, Request};
use crate::app::screens::Home;
use crate::app::{Context, Screen};
use crate::cli::{Cli, Command};
use crate::host::{self, Host, News, Store, settings_file};
use crate::{Error, document, games};

const NOT_SAVING: &str = "games are not being saved";

/// The host, and what has gone wrong in it. Line mode uses one without any screens.
pub(crate) struct World {
    pub(crate) store: Store,
    pub(crate) host: Host,
    /// To be said on standard error too.
    pub(crate) warnings: Vec<String>,
    /// What makes the whole run a failure.
    failure: Option<Error>,
}

impl World {
    pub(crate) fn open(cli: &Cli, store: Store) -> (Self, Context) {
        let (settings, mistakes) = settings_file::load(store.settings_path());
        let mut cx = Context::new(games::ALL, settings, host::entropy());
        cx.epoch = host::date();
        mistakes.iter().take(1).for_each(|mistake| cx.tell(mistake));
        let host = Host::new(store.clone(), cli.options.record.clone());
        (
            Self {
                store,
                host,
                warnings: mistakes.iter().map(Error::to_string).collect(),
                failure: None,
            },
            cx,
        )
    }

    /// Performs what `cx` has asked for, and gives it the news.
    pub(crate) fn exchange(&mut self, cx: &mut Context) {
        self.host.perform(cx.take_effects());
        for news in self.host.news().collect::<Vec<_>>() {
            let warning = match news {
                News::SavingAgain => {
                    cx.is_not_saving = false;
                    cx.tell("Saving again. No game was lost.");
                    self.warnings.retain(|warning| !warning.starts_with(NOT_SAVING));
                    continue;
                }
                News::NotSaving(error) => {
                    cx.is_not_saving = true;
                    format!("{NOT_SAVING}: {error}; mend that before you quit, and none is lost")
                }
                News::SettingsNotSaved(error) => {
                    format!("changed settings last only until you quit: {error}")
                }
                News::NotRecorded(error) => {
                    cx.tell(self.failure.insert(error));
                    continue;
                }
            };
            self.warn(warning, cx);
        }
    }

    fn warn(&mut self, warning: String, cx: &mut Context) {
        cx.tell(&warning);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Takes the latest unfinished game.
    pub(crate) fn claim(&mut self, cx: &mut Context) -> Result<Claimed, Error> {
        let mut task = Some(cx.ask(|reply| Request::Continue(None, reply)));
        self.exchange(cx);
        self.host.settle(Duration::MAX);
        effect::finished(&mut task)
            .unwrap_or_else(|| Err(Error::failed("the stored games could not be read")))
    }

    /// Waits until everything is written.
    pub(crate) fn close(&mut self, cx: &mut Context) -> Result<(), Error> {
        self.exchange(cx);
        self.host.close();
        self.exchange(cx);
        self.failure.take().map_or(Ok(()), Err)
    }

    /// The screens that the command line asks for, home first.
    pub(crate) fn first_screens(
        &mut self,
        cli: &Cli,
        cx: &mut Context,
    ) -> Result<Vec<Box<dyn Screen>>, Error> {
        let named = match &cli.command {
            Some(Command::Mines(args)) => Some(games::mines::start(args, &cli.options, cx)?),
            Some(Command::Blocks(args)) => Some(games::blocks::start(args, &cli.options, cx)?),
            Some(Command::Resume) => {
                let Claimed { name, replay } = self.claim(cx)?;
                Some(replay.resume(name, cli.options.record.is_some()))
            }
            Some(Command::Watch { source, .. }) => Some(document::watch(source, &self.store, cx)?),
            _ => None,
        };
        if named.is_none() {
            (cx.seed, cx.records_next) = (cli.options.seed, cli.options.record.is_some());
        }
        Ok([Box::new(Home::default()) as Box<dyn Screen>].into_iter().chain(named).collect())
    }
}
