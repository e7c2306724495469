//! Runs background jobs, with one thread for each `WorkerId`. A new job cancels the same worker's previous job.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use super::LoopEvent;
use crate::app::Input;
use crate::context::{Asker, Job};
use crate::solver::Cancel;

pub struct Workers {
    reports: Sender<LoopEvent>,
    lanes: HashMap<Asker, Lane>,
}

struct Lane {
    queue: Sender<(Job, Cancel)>,
    latest: Cancel,
}

impl Workers {
    pub fn new(events: Sender<LoopEvent>) -> Workers {
        Workers { reports: events, lanes: HashMap::new() }
    }

    pub fn submit(&mut self, job: Job) {
        let worker =
            self.lanes.entry(job.asker).or_insert_with(|| Lane::spawn(self.reports.clone()));
        worker.latest.cancel();
        worker.latest = Cancel::default();
        let _ = worker.queue.send((job, worker.latest.clone()));
    }
}

impl Lane {
    fn spawn(events: Sender<LoopEvent>) -> Lane {
        let (queue, jobs) = mpsc::channel::<(Job, Cancel)>();
        std::thread::spawn(move || {
            for (job, cancel) in jobs {
                job.run(&cancel, |report| {
                    let _ = events.send(LoopEvent::Input(Input::Report(report), Instant::now()));
                });
            }
        });
        Lane { queue, latest: Cancel::default() }
    }
}
