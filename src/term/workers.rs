//! A thread for each kind of job. A new job cancels the one before it.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use super::Message;
use crate::app::Event;
use crate::app::jobs::Job;
use crate::solver::Cancel;

type Queue = Sender<(Job, Cancel)>;

pub struct Workers {
    answers: Sender<Message>,
    lanes: HashMap<Discriminant<Job>, (Queue, Cancel)>,
}

impl Workers {
    pub fn new(answers: Sender<Message>) -> Workers {
        Workers { answers, lanes: HashMap::new() }
    }

    pub fn submit(&mut self, job: Job) {
        let (jobs, latest) = self
            .lanes
            .entry(discriminant(&job))
            .or_insert_with(|| (spawn(self.answers.clone()), Cancel::default()));
        std::mem::take(latest).cancel();
        let _ = jobs.send((job, latest.clone()));
    }
}

fn spawn(answers: Sender<Message>) -> Queue {
    let (sender, jobs) = mpsc::channel::<(Job, Cancel)>();
    std::thread::spawn(move || {
        for (job, cancelled) in jobs.iter().filter(|(_, cancelled)| !cancelled.is_cancelled()) {
            let event = match std::panic::catch_unwind(|| job.run(&cancelled)) {
                Ok(Some(answer)) => Event::Answer(answer),
                Ok(None) => continue,
                Err(_) => Event::JobFailed,
            };
            let _ = answers.send(Message::Event(event, Instant::now()));
        }
    });
    sender
}
