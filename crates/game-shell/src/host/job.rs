//! Slow work as data.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::task::lock;

/// A computation too slow for the input thread.
///
/// It and its answer are plain values, so a host may run it where no memory is shared.
pub(crate) trait Job: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// How long a player will wait for it. After that it is told to stop, and its answer is used.
    const PATIENCE: Duration = Duration::MAX;

    fn run(self, worker: &Worker) -> Self::Answer;
}

/// What a job may use while it runs.
pub(crate) struct Worker<'a> {
    /// Turns true when nobody wants the answer any more, or the job's patience has run out.
    pub(crate) should_stop: &'a dyn Fn() -> bool,
    cache: &'a JobCache,
}

impl Worker<'_> {
    /// Lends `work` the `T` that an earlier job left, such as a bot's search, or else a new one.
    pub(crate) fn with_cached<T: Default + Send + 'static, R>(
        &self,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        let left = lock(&self.cache.0).remove(&TypeId::of::<T>());
        let mut value: Box<T> = left.and_then(|left| left.downcast().ok()).unwrap_or_default();
        let result = work(&mut value);
        lock(&self.cache.0).insert(TypeId::of::<T>(), value);
        result
    }
}

/// What jobs leave for later ones. A host may empty it at any time.
#[derive(Default)]
pub(crate) struct JobCache(Mutex<HashMap<TypeId, Box<dyn Any + Send>>>);

/// How long a job has been running.
pub(super) type Stopwatch<'a> = &'a dyn Fn() -> Duration;

pub(super) fn run<J: Job>(
    job: J,
    cancelled: &dyn Fn() -> bool,
    cache: &JobCache,
    stopwatch: Stopwatch,
) -> J::Answer {
    let should_stop = || cancelled() || stopwatch() > J::PATIENCE;
    job.run(&Worker { should_stop: &should_stop, cache })
}
