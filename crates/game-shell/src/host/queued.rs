//! Jobs on their way to a worker: as they are, or as bytes for one that runs the same program but
//! shares no memory with it.

use std::cell::Cell;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::job::{self, Job, JobCache, Stopwatch};
use super::task::Reply;

/// Turns the bytes of one type of job into those of its answer.
type Run = fn(&[u8], &JobCache, Stopwatch) -> Vec<u8>;

thread_local! {
    static SELECTED: Cell<Option<Run>> = const { Cell::new(None) };
}

/// A job on its way to a worker, with the place for its answer.
pub struct PackedJob {
    /// Tells the worker the type of the job, by being called there. It takes and returns nothing, so
    /// that a script can call it through a WebAssembly module's table of functions.
    pub selector: fn(),
    /// The job itself.
    pub bytes: Vec<u8>,
    reply: Box<dyn PackedReply>,
}

impl PackedJob {
    /// Whether nobody waits for its answer any more.
    pub fn is_cancelled(&self) -> bool {
        self.reply.is_cancelled()
    }

    /// Delivers what the worker has made of it.
    pub fn answer(self, bytes: &[u8]) {
        self.reply.send(bytes);
    }
}

trait PackedReply: Send {
    fn is_cancelled(&self) -> bool;

    fn send(self: Box<Self>, bytes: &[u8]);
}

impl<T: DeserializeOwned + Send> PackedReply for Reply<T> {
    fn is_cancelled(&self) -> bool {
        Reply::is_cancelled(self)
    }

    fn send(self: Box<Self>, bytes: &[u8]) {
        Reply::send(*self, unpack(bytes));
    }
}

/// A job of any kind, with the place for its answer.
pub(crate) trait QueuedJob: Send {
    /// Runs the job, unless it was cancelled while it waited.
    #[cfg(not(target_family = "wasm"))]
    fn run(self: Box<Self>, cache: &JobCache, stopwatch: Stopwatch);

    /// Turns it into bytes, for a worker that shares no memory.
    fn pack(self: Box<Self>) -> PackedJob;
}

pub(super) struct Request<J: Job> {
    pub(super) job: J,
    pub(super) reply: Reply<J::Answer>,
}

impl<J: Job> QueuedJob for Request<J> {
    #[cfg(not(target_family = "wasm"))]
    fn run(self: Box<Self>, cache: &JobCache, stopwatch: Stopwatch) {
        if !self.reply.is_cancelled() {
            let answer = job::run(self.job, &|| self.reply.is_cancelled(), cache, stopwatch);
            self.reply.send(answer);
        }
    }

    fn pack(self: Box<Self>) -> PackedJob {
        PackedJob { selector: select::<J>, bytes: pack(&self.job), reply: Box::new(self.reply) }
    }
}

fn select<J: Job>() {
    let run: Run =
        |bytes, cache, stopwatch| pack(&job::run(unpack::<J>(bytes), &|| false, cache, stopwatch));
    SELECTED.set(Some(run));
}

/// The answer to the job in `bytes`. `select` must call its [selector](PackedJob::selector).
pub(super) fn run_packed(
    select: impl FnOnce(),
    bytes: &[u8],
    cache: &JobCache,
    stopwatch: Stopwatch,
) -> Vec<u8> {
    select();
    let run = SELECTED.take().expect("the job's selector has been called");
    run(bytes, cache, stopwatch)
}

fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("a job or an answer can be serialised")
}

fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("a job or an answer reads back")
}
