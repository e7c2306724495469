//! A thread for each kind of job. A new job cancels the one before it.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use super::Message;
use crate::app::Event;
use crate::app::jobs::Job;

type Cancelled = Arc<AtomicBool>;

type Queue = Sender<(Job, Cancelled)>;

pub struct Workers {
    answers: Sender<Message>,
    lanes: HashMap<Discriminant<Job>, (Queue, Cancelled)>,
}

impl Workers {
    pub fn new(answers: Sender<Message>) -> Workers {
        Workers { answers, lanes: HashMap::new() }
    }

    pub fn submit(&mut self, job: Job) {
        let (jobs, latest) = self
            .lanes
            .entry(discriminant(&job))
            .or_insert_with(|| (spawn(self.answers.clone()), Cancelled::default()));
        std::mem::take(latest).store(true, Ordering::Relaxed);
        let _ = jobs.send((job, Arc::clone(latest)));
    }
}

fn spawn(answers: Sender<Message>) -> Queue {
    let (sender, jobs) = mpsc::channel::<(Job, Cancelled)>();
    std::thread::spawn(move || {
        for (job, cancelled) in
            jobs.iter().filter(|(_, cancelled)| !cancelled.load(Ordering::Relaxed))
        {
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
