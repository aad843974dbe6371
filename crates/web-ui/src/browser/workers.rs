//! The Web Workers that run the jobs. Each is another instance of this very module.

use std::cell::RefCell;
use std::rc::Rc;

use game_shell::browser::{BrowserHost, PackedJob};
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

/// With two, a long review cannot hold up a hint.
const WORKERS: usize = 2;
/// A screen asks again for a job that was lost, so without a limit a fault would repeat for ever.
const MOST_FAILURES: usize = 3;

pub(super) struct Workers {
    host: BrowserHost,
    script: String,
    running: Vec<Worker>,
    failures: usize,
    on_answer: fn(),
    on_failure: fn(),
}

struct Worker {
    handle: web_sys::Worker,
    state: Rc<RefCell<State>>,
    _listeners: [EventListener; 2],
}

enum State {
    Idle,
    Busy(PackedJob),
    Failed,
}

impl Workers {
    /// `script` is the address of `worker.js`.
    pub(super) fn new(
        host: &BrowserHost,
        script: String,
        on_answer: fn(),
        on_failure: fn(),
    ) -> Self {
        Self { host: host.clone(), script, running: Vec::new(), failures: 0, on_answer, on_failure }
    }

    /// Gives the jobs that wait to the workers that are free.
    pub(super) fn update(&mut self) {
        // A worker hears nothing while it works, so ending it is the only way to stop its job.
        self.running.retain(|worker| match &*worker.state.borrow() {
            State::Idle => true,
            State::Busy(job) => !job.is_cancelled(),
            State::Failed => {
                self.failures += 1;
                false
            }
        });
        while self.failures < MOST_FAILURES {
            let idle = self.running.iter().position(|it| matches!(*it.state.borrow(), State::Idle));
            if idle.is_none() && self.running.len() == WORKERS {
                return;
            }
            let Some(job) = self.host.take_job() else { return };
            if idle.is_none() && !self.add_worker() {
                return;
            }
            self.running[idle.unwrap_or(self.running.len() - 1)].give(job);
        }
    }

    /// Starts one ahead of the first job, which would otherwise wait for that.
    pub(super) fn add_worker(&mut self) -> bool {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Ok(worker) = web_sys::Worker::new_with_options(&self.script, &options) else {
            self.failures += 1;
            (self.on_failure)();
            return false;
        };
        _ = worker.post_message(&wasm_bindgen::module());
        let state = Rc::new(RefCell::new(State::Idle));
        let (answering, on_answer) = (Rc::clone(&state), self.on_answer);
        let answers = EventListener::new(&worker, "message", move |event| {
            if let State::Busy(job) = answering.replace(State::Idle) {
                job.answer(
                    &Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec(),
                );
            }
            on_answer();
        });
        let (failing, on_failure) = (Rc::clone(&state), self.on_failure);
        let failures = EventListener::new(&worker, "error", move |_| {
            failing.replace(State::Failed);
            on_failure();
        });
        self.running.push(Worker { handle: worker, state, _listeners: [answers, failures] });
        true
    }
}

impl Worker {
    /// The address of a function is its place in the module's table, which is the same in every instance.
    fn give(&self, job: PackedJob) {
        let selector = job.selector as usize as u32;
        _ = self
            .handle
            .post_message(&Array::of2(&selector.into(), &Uint8Array::from(&job.bytes[..])));
        self.state.replace(State::Busy(job));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.handle.terminate();
    }
}
