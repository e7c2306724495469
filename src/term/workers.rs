//! Runs background jobs, with one thread for each `WorkerId`. A new job cancels the same worker's previous job.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use super::LoopEvent;
use crate::app::Input;
use crate::context::{Job, WorkerId};
use crate::solver::Cancel;

pub struct Workers {
    events: Sender<LoopEvent>,
    workers: HashMap<WorkerId, Worker>,
}

struct Worker {
    queue: Sender<(Job, Cancel)>,
    latest: Cancel,
}

impl Workers {
    pub fn new(events: Sender<LoopEvent>) -> Workers {
        Workers { events, workers: HashMap::new() }
    }

    pub fn submit(&mut self, job: Job) {
        let worker =
            self.workers.entry(job.worker).or_insert_with(|| Worker::spawn(self.events.clone()));
        worker.latest.cancel();
        worker.latest = Cancel::default();
        let _ = worker.queue.send((job, worker.latest.clone()));
    }
}

impl Worker {
    fn spawn(events: Sender<LoopEvent>) -> Worker {
        let (queue, jobs) = mpsc::channel::<(Job, Cancel)>();
        std::thread::spawn(move || {
            for (job, cancel) in jobs {
                job.run(&cancel, |report| {
                    let _ = events.send(LoopEvent::Input(Input::JobReport(report), Instant::now()));
                });
            }
        });
        Worker { queue, latest: Cancel::default() }
    }
}
