//! What is worked out about a game that has ended: its pace, its lost time, and the best game to hold it against.

use game_core::mines::{Cell, Config, Mines};
use game_core::replay::Replay;
use serde::{Deserialize, Serialize};

use super::pace::{self, Points, points_of};
use super::time_loss::TimeLoss;
use crate::app::{Context, Pace};
use crate::host::{Job, Queue, Task, Worker};
use crate::library::{Manner, Merit, Ranking, Record, Setup};

#[derive(Serialize, Deserialize)]
struct Examine(Replay<Mines>);

impl Job for Examine {
    type Answer = (Points, Vec<TimeLoss>);

    fn run(self, worker: &Worker) -> Self::Answer {
        (points_of(&self.0), TimeLoss::all_in(&self.0, worker.should_stop))
    }
}

pub(in crate::games::mines) struct Study {
    config: Config,
    started: u64,
    manner: Manner,
    examining: Task<(Points, Vec<TimeLoss>)>,
    points: Points,
    losses: Vec<TimeLoss>,
    /// `None` until the bests are known.
    reading_best: Option<Task<Option<Points>>>,
    best: Option<Points>,
}

impl Study {
    /// `ended` is the game of `replay` at its end.
    pub(crate) fn new(replay: &Replay<Mines>, ended: &Mines, cx: &Context) -> Self {
        Self {
            config: *replay.config(),
            started: replay.notes().started,
            manner: if ended.has_flagged() { Manner::WithFlags } else { Manner::NoFlags },
            points: Points::new(),
            examining: cx.spawn(Examine(replay.clone())),
            losses: Vec::new(),
            reading_best: None,
            best: None,
        }
    }

    pub(crate) fn update(&mut self, cx: &Context) {
        if let Some((points, losses)) = self.examining.take() {
            self.points = points;
            self.losses = losses;
        }
        if self.reading_best.is_none() && cx.bests.are_current() {
            let read = |best: Record| {
                cx.library.read(Queue::Listings, move |store, _| {
                    Some(points_of(&store.read_as_listed(&best)?.into_replay()?))
                })
            };
            self.reading_best = Some(self.rival(cx).cloned().map(read).unwrap_or_default());
        }
        if let Some(best) = self.reading_best.as_mut().and_then(Task::take) {
            self.best = best;
        }
    }

    /// The best other game of its own setup or, failing that, of a usual one on a board of its size.
    /// One that was played here comes before one that was imported.
    fn rival<'a>(&self, cx: &'a Context) -> Option<&'a Record> {
        let spec = self.config.spec;
        let best_among = |ranking: &dyn Fn(Manner) -> Option<&'a Ranking>| {
            let of_manner = |manner| ranking(manner)?.rival_of_start(self.started);
            let of_each = Manner::ALL.into_iter().filter_map(of_manner);
            let of_any = of_each.max_by_key(|it| it.summary.standing.merit.map(Merit::rank));
            of_manner(self.manner).or(of_any)
        };
        [self.config, Config::ranked_on(spec), Config::new(spec)].iter().find_map(|config| {
            let setup = Setup::of::<Mines>(config);
            best_among(&|manner| cx.bests.ranking(&setup, manner))
                .or_else(|| best_among(&|manner| cx.bests.imported_ranking(&setup, manner)))
        })
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.examining.is_pending()
    }

    pub(crate) fn losses(&self) -> &[TimeLoss] {
        &self.losses
    }

    /// Where each pause ended.
    pub(crate) fn pause_cells(&self) -> impl Iterator<Item = Cell> {
        self.losses.iter().filter(|loss| loss.is_pause()).map(|loss| loss.delays()[0].cell)
    }

    pub(crate) fn pace(&self) -> Option<Pace> {
        pace::chart(&self.points, self.best.as_ref(), &self.losses)
    }
}
