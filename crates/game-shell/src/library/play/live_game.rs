//! The one state machine behind every game in play: its clock, its pause, its saving and its end.

use game_core::replay::{Ending, Origin, Replay};
use game_core::{Millis, Recorder};

use super::autosave::Autosave;
use super::launch::{Launch, PlayedOut};
use super::playable::{Pausing, PlayPolicy, Playable};
use crate::host::Task;
use crate::library::records::{Summary, summarise};
use crate::library::store::{Claim, Library};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// The clock stands still. Every game begins so.
    Paused,
    /// The same, but only the link to a friend can let it go on.
    Held,
    Running,
    /// It was won, lost or left, and has been put away.
    Over,
}

/// Help is shown only once the game's file says that it is practice, so that no crash can hide it.
enum HelpMark {
    NotAsked,
    Storing(Task<bool>),
    /// The disk refused the mark.
    Refused,
    Stored,
}

/// A game in play. It has no screen, and times are milliseconds on its user's clock.
/// Dropping it puts the game away, to be continued.
pub(crate) struct LiveGame<G: Playable> {
    recorder: Recorder<G>,
    tracker: G::Tracker,
    autosave: Autosave,
    phase: Phase,
    /// The time that it was last given.
    now: u64,
    /// The game's clock goes no further than this.
    clock_limit: Millis,
    events: Vec<G::Event>,
    help: HelpMark,
    /// A seed that the player chose, which a restart keeps.
    chosen_seed: Option<u64>,
    /// Whether it is the game that `--record` asked for.
    writes_record_file: bool,
    returns_to: Option<G::Config>,
    /// The game that follows this one, and is stored to be continued if the player leaves before it.
    sequel: Option<Launch<G>>,
    saving: Task<bool>,
}

/// Beginning.
impl<G: Playable> LiveGame<G> {
    pub(crate) fn start(launch: Launch<G>, library: &Library) -> Self {
        let host = library.host();
        let seed = launch.seed.or(launch.dealt_seed).unwrap_or_else(|| host.entropy.seed());
        let is_always_practice = G::policy(&launch.config).is_practice;
        let mut recorder = Recorder::new(launch.config, seed);
        let notes = recorder.notes_mut();
        notes.started = host.clock.date();
        notes.origin = launch.origin;
        notes.practice = launch.practice || launch.seed.is_some() || is_always_practice;
        for action in launch.opening {
            recorder.play(0, action);
        }
        let tracker = G::live_tracker(recorder.replay().config());
        let mut game = Self::new(recorder, tracker, Autosave::new(library));
        game.chosen_seed = launch.seed;
        game.writes_record_file = launch.writes_record_file;
        game.returns_to = launch.returns_to;
        game
    }

    /// Goes on with a stored game. A round over a link cannot, so that is put away as it stands.
    pub(crate) fn resume(
        stored: PlayedOut<G>,
        claim: Claim,
        writes_record_file: bool,
        library: &Library,
    ) -> Self {
        let replay = stored.recorder.replay();
        // Leaving a game is the longest of pauses.
        let was_paused_unfairly = G::policy(replay.config()).pausing != Pausing::Free;
        // What was cut off the file may have held the mark, which comes before the first move too.
        let may_have_lost_its_mark = claim.damage.is_some() || replay.moves().is_empty();
        let autosave = Autosave::claimed(library, claim, stored.writer);
        let mut game = Self::new(stored.recorder, stored.tracker, autosave);
        game.writes_record_file = writes_record_file;
        if game.is_linked() {
            game.abandon();
        } else if was_paused_unfairly || may_have_lost_its_mark {
            game.mark_practice();
        }
        game
    }

    /// A new practice game that goes on from a part of another, after making `opening`.
    pub(crate) fn take_over(
        part: PlayedOut<G>,
        opening: Vec<G::Action>,
        library: &Library,
    ) -> Self {
        let mut game = Self::new(part.recorder, part.tracker, Autosave::new(library));
        let notes = game.recorder.notes_mut();
        notes.started = library.host().clock.date();
        notes.origin = Origin::Player;
        notes.practice = true;
        notes.player.clear();
        notes.program.clear();
        for action in opening {
            game.recorder.play(0, action);
        }
        game
    }

    fn new(recorder: Recorder<G>, tracker: G::Tracker, autosave: Autosave) -> Self {
        Self {
            recorder,
            tracker,
            autosave,
            phase: Phase::Paused,
            now: 0,
            clock_limit: Millis::MAX,
            events: Vec::new(),
            help: HelpMark::NotAsked,
            chosen_seed: None,
            writes_record_file: false,
            returns_to: None,
            sequel: None,
            saving: Task::default(),
        }
    }
}

/// How it stands.
impl<G: Playable> LiveGame<G> {
    pub(crate) fn state(&self) -> &G {
        self.recorder.game()
    }

    pub(crate) fn replay(&self) -> &Replay<G> {
        self.recorder.replay()
    }

    pub(crate) fn tracker(&self) -> &G::Tracker {
        &self.tracker
    }

    pub(crate) fn summary(&self) -> Summary {
        summarise(self.replay(), self.state(), &self.tracker)
    }

    pub(crate) fn policy(&self) -> PlayPolicy {
        G::policy(self.replay().config())
    }

    /// Whether the solver or the bot plays in the player's place.
    pub(crate) fn is_demo(&self) -> bool {
        self.replay().notes().origin == Origin::Bot
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.replay().notes().practice
    }

    /// Whether it is practice, and its file says so or will from its first move.
    pub(crate) fn is_surely_practice(&self) -> bool {
        self.is_practice() && matches!(self.help, HelpMark::NotAsked | HelpMark::Stored)
    }

    /// See [`Launch::returns_to`].
    pub(crate) fn returns_to(&self) -> Option<&G::Config> {
        self.returns_to.as_ref()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.phase == Phase::Running
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused | Phase::Held)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    pub(crate) fn can_pause(&self) -> bool {
        match self.policy().pausing {
            Pausing::Free | Pausing::MakesPractice => true,
            Pausing::Refused => self.is_practice(),
            Pausing::ByLink => false,
        }
    }

    /// Whether nothing has happened yet, and nothing will until the player acts.
    pub(crate) fn is_untouched(&self) -> bool {
        self.state().turns() == 0 && self.state().next_deadline().is_none() && !self.is_demo()
    }

    /// Whether the game has more actions than its replay can keep.
    pub(crate) fn has_outgrown_its_replay(&self) -> bool {
        self.autosave.is_full()
    }

    /// When the game's clock will show `time`, if it is running.
    pub(crate) fn when(&self, time: Millis) -> Option<u64> {
        self.is_running().then(|| self.now + u64::from(time.saturating_sub(self.state().now())))
    }

    /// When [`advance`](Self::advance) next has something to do.
    pub(crate) fn next_wake(&self) -> Option<u64> {
        let deadline = self.state().next_deadline().and_then(|time| self.when(time));
        deadline.into_iter().chain(self.autosave.next_wake()).min()
    }
}

/// Playing.
impl<G: Playable> LiveGame<G> {
    /// Starts the clock at `now`, or lets it run on.
    pub(crate) fn run(&mut self, now: u64) {
        self.advance(now);
        if self.phase == Phase::Paused {
            self.phase = Phase::Running;
        }
        self.let_go();
    }

    /// Stops the clock, if the rules allow it, and saves.
    pub(crate) fn pause(&mut self) {
        if self.is_running() && self.policy().pausing == Pausing::MakesPractice {
            self.mark_practice();
        }
        self.let_go();
        if self.is_running() && self.can_pause() {
            self.phase = Phase::Paused;
        }
    }

    /// Releases that happen while the game is not listening would leave their keys down for ever.
    pub(crate) fn let_go(&mut self) {
        if self.replay().moves().last().is_some_and(|last| last.action != G::let_go()) {
            self.play(G::let_go());
        }
        self.save();
    }

    pub(crate) fn advance(&mut self, now: u64) {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        self.follow_help_mark();
        if self.is_running() && !self.is_untouched() {
            let to = self.state().now().saturating_add(passed.try_into().unwrap_or(Millis::MAX));
            let events = self.recorder.advance(to.min(self.clock_limit)).to_vec();
            self.follow(events);
        }
    }

    pub(crate) fn play(&mut self, action: G::Action) {
        if self.phase == Phase::Over {
            return;
        }
        let earlier = self.replay().moves().len();
        let events = self.recorder.play(self.state().now(), action).to_vec();
        let (state, replay) = (self.recorder.game(), self.recorder.replay());
        if replay.moves()[earlier..].iter().any(|made| state.is_move(&made.action)) {
            self.autosave.begin(replay);
        }
        self.follow(events);
    }

    /// What has happened since the last call.
    pub(crate) fn take_events(&mut self) -> Vec<G::Event> {
        std::mem::take(&mut self.events)
    }

    /// Saves now, instead of within half a second.
    pub(crate) fn save(&mut self) {
        self.autosave.save(self.recorder.replay(), self.now);
    }

    fn follow(&mut self, events: Vec<G::Event>) {
        for event in &events {
            G::track(&mut self.tracker, event);
        }
        self.events.extend(events);
        if self.state().outcome().is_some() {
            self.put_away();
        } else {
            self.autosave.keep_up(self.recorder.replay(), self.now);
        }
    }
}

/// Over a link.
impl<G: Playable> LiveGame<G> {
    pub(crate) fn is_linked(&self) -> bool {
        self.policy().pausing == Pausing::ByLink
    }

    pub(super) fn limit_clock(&mut self, limit: Millis) {
        self.clock_limit = limit;
    }

    /// Stops the clock until [`release`](Self::release).
    pub(crate) fn hold(&mut self) {
        if matches!(self.phase, Phase::Paused | Phase::Running) {
            self.phase = Phase::Held;
            self.let_go();
        }
    }

    pub(super) fn is_held(&self) -> bool {
        self.phase == Phase::Held
    }

    pub(crate) fn release(&mut self, now: u64) {
        if self.is_held() {
            self.phase = Phase::Paused;
            self.run(now);
        }
    }
}

/// Help.
impl<G: Playable> LiveGame<G> {
    pub(crate) fn mark_practice(&mut self) {
        self.recorder.notes_mut().practice = true;
    }

    /// Makes the game practice, so that help may be shown soon.
    pub(crate) fn ask_for_help(&mut self) {
        if matches!(self.help, HelpMark::NotAsked) {
            self.mark_practice();
            self.save();
            self.help = self.autosave.sync().map_or(HelpMark::Stored, HelpMark::Storing);
        }
    }

    pub(crate) fn may_show_help(&self) -> bool {
        matches!(self.help, HelpMark::Stored) || self.phase == Phase::Over
    }

    /// Whether help waits for a disk that is failing.
    pub(crate) fn is_help_refused(&self) -> bool {
        matches!(self.help, HelpMark::Refused)
    }

    fn follow_help_mark(&mut self) {
        match &mut self.help {
            HelpMark::Storing(task) => match task.take() {
                Some(true) => self.help = HelpMark::Stored,
                Some(false) => self.help = HelpMark::Refused,
                None => {}
            },
            HelpMark::Refused if self.autosave.library().fault().is_none() => {
                self.help = HelpMark::NotAsked;
                self.ask_for_help();
            }
            _ => {}
        }
    }
}

/// Ending.
impl<G: Playable> LiveGame<G> {
    /// What a restart leads to: this game `again`, unless it has ended and has another to return to.
    pub(crate) fn next(&self, again: Launch<G>) -> Launch<G> {
        match self.returns_to.clone() {
            Some(config) if self.state().outcome().is_some() => Launch::new(config),
            returns_to => Launch { returns_to, ..again },
        }
    }

    /// Names the game that must follow this one, so that leaving now loses nothing.
    pub(crate) fn set_sequel(&mut self, next: Launch<G>) {
        self.sequel = Some(Launch { seed: self.chosen_seed, ..next });
    }

    /// Gives this game up, and returns `next` with what carries over from it.
    pub(crate) fn restart(&mut self, next: Launch<G>) -> Launch<G> {
        // The file of `--record` stays with the first game that is played to its end.
        let writes_record_file =
            self.writes_record_file && self.replay().ending() != Some(Ending::Finished);
        self.sequel = None;
        self.abandon();
        Launch {
            seed: self.chosen_seed,
            origin: self.replay().notes().origin,
            writes_record_file,
            ..next
        }
    }

    /// Puts the game away for good, unless it has ended already.
    pub(super) fn abandon(&mut self) {
        self.recorder.abandon();
        self.put_away();
    }

    /// Tells whether a game that has ended is safely on disk. A game that is not kept has no task.
    pub(crate) fn take_saving(&mut self) -> Task<bool> {
        std::mem::take(&mut self.saving)
    }

    fn put_away(&mut self) {
        if std::mem::replace(&mut self.phase, Phase::Over) == Phase::Over {
            return;
        }
        let replay = self.recorder.replay();
        if self.writes_record_file {
            self.autosave.library().record(replay.to_bytes(), self.autosave.has_begun());
        }
        self.saving = self.autosave.put_away(replay);
    }
}

impl<G: Playable> Drop for LiveGame<G> {
    fn drop(&mut self) {
        self.put_away();
        if let Some(next) = self.sequel.take() {
            Self::start(next, self.autosave.library()).play(G::let_go());
        }
    }
}
