//! A thread for each asker. Its new job cancels its last one.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use super::Message;
use crate::app::Input;
use crate::context::{Asker, Job};
use crate::solver::Cancel;

pub struct Workers {
    reports: Sender<Message>,
    lanes: HashMap<Asker, Lane>,
}

struct Lane {
    queue: Sender<(Job, Cancel)>,
    latest: Cancel,
}

impl Workers {
    pub fn new(reports: Sender<Message>) -> Workers {
        Workers { reports, lanes: HashMap::new() }
    }

    pub fn submit(&mut self, job: Job) {
        let lane = self.lanes.entry(job.asker).or_insert_with(|| Lane::spawn(self.reports.clone()));
        lane.latest.cancel();
        lane.latest = Cancel::default();
        let _ = lane.queue.send((job, lane.latest.clone()));
    }
}

impl Lane {
    fn spawn(reports: Sender<Message>) -> Lane {
        let (queue, jobs) = mpsc::channel::<(Job, Cancel)>();
        std::thread::spawn(move || {
            for (job, cancel) in jobs {
                job.run(&cancel, |report| {
                    let _ = reports.send(Message::Input(Input::Report(report), Instant::now()));
                });
            }
        });
        Lane { queue, latest: Cancel::default() }
    }
}
