//! Answers that come later, and waking the frontend when they do.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Locks `mutex`. A panic elsewhere must not stop games from being saved, so poison is ignored.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

type Callback = Box<dyn Fn() + Send + Sync>;

/// Wakes the frontend's loop from any thread.
#[derive(Clone, Default)]
pub(crate) struct Waker(Arc<Mutex<Option<Callback>>>);

impl Waker {
    pub(crate) fn set(&self, wake: impl Fn() + Send + Sync + 'static) {
        *lock(&self.0) = Some(Box::new(wake));
        // Something may have finished while there was nobody to tell.
        self.wake();
    }

    pub(crate) fn wake(&self) {
        if let Some(wake) = &*lock(&self.0) {
            wake();
        }
    }
}

type Slot<T> = Arc<Mutex<Option<T>>>;

/// An answer that may be on its way; the default waits for nothing.
///
/// Dropping it cancels the work. So a newer request cancels the older one that it replaces.
pub(crate) struct Task<T>(Option<Slot<T>>);

/// Where the answer to a [`Task`] goes.
pub(crate) struct Reply<T> {
    slot: Slot<T>,
    waker: Waker,
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Task<T> {
    pub(super) fn with_reply(waker: &Waker) -> (Self, Reply<T>) {
        let slot = Slot::default();
        (Self(Some(Arc::clone(&slot))), Reply { slot, waker: waker.clone() })
    }

    /// One whose answer is there at once.
    pub(crate) fn ready(answer: T) -> Self {
        Self(Some(Arc::new(Mutex::new(Some(answer)))))
    }

    /// Whether there is an answer to take, now or later.
    pub(crate) fn is_pending(&self) -> bool {
        self.0.as_ref().is_some_and(|slot| Arc::strong_count(slot) > 1 || lock(slot).is_some())
    }

    /// Takes the answer, if it has come.
    pub(crate) fn take(&mut self) -> Option<T> {
        let answer = lock(self.0.as_ref()?).take()?;
        self.0 = None;
        Some(answer)
    }
}

impl<T> Reply<T> {
    pub(super) fn is_cancelled(&self) -> bool {
        Arc::strong_count(&self.slot) == 1
    }

    /// The same question, for asking elsewhere.
    pub(super) fn cancellation(&self) -> impl Fn() -> bool + use<T> {
        let slot = Arc::downgrade(&self.slot);
        move || slot.strong_count() <= 1
    }

    pub(super) fn send(self, answer: T) {
        if !self.is_cancelled() {
            *lock(&self.slot) = Some(answer);
            self.waker.wake();
        }
    }
}
