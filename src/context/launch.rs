use std::sync::Arc;

use super::notice::Notice;
use super::tab::Tab;
use crate::cube::Seed;
use crate::event::Event;
use crate::hanoi::check::Findings;
use crate::hanoi::{DiskCount, Rules};
use crate::method::cases::OwnSet;
use crate::puzzle::{Moves, Puzzle};
use crate::settings::{Detected, Mistake, Settings};
use crate::solver::cache::Cache;
use crate::timing::Id;

const DEFAULT_DISKS: DiskCount = DiskCount(5);

/// The session that the Timer tab opens in.
#[derive(Clone, Debug)]
pub enum FirstSession {
    LastTimed,
    Named(String),
}

/// How the app starts.
#[derive(Clone, Debug)]
pub struct Launch {
    pub settings: Settings,
    pub config_mistakes: Vec<Mistake>,
    /// What to say on the first screen.
    pub notice: Option<Notice>,
    pub detected: Detected,
    pub tab: Tab,
    pub event: Event,
    pub session: Option<FirstSession>,
    pub scramble: Option<Moves>,
    pub seed: Seed,
    /// Random whatever the seed, so that no two runs give a solve the same id.
    pub first_id: Id,
    pub own_sets: &'static [OwnSet],
    /// Where a proof looks for its table.
    pub cache: Option<Cache>,
    pub disks: DiskCount,
    pub rules: Rules,
    /// A program's output that has been checked, to open on.
    pub findings: Option<Arc<Findings>>,
}

impl Launch {
    pub fn new(settings: Settings, detected: Detected, seed: Seed, first_id: Id) -> Launch {
        Launch {
            settings,
            config_mistakes: Vec::new(),
            notice: None,
            detected,
            tab: Tab::Cube,
            event: Event::speed(Puzzle::THREE),
            scramble: None,
            session: None,
            seed,
            first_id,
            own_sets: &[],
            cache: None,
            disks: DEFAULT_DISKS,
            rules: Rules::CLASSIC,
            findings: None,
        }
    }
}
