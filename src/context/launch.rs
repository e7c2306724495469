//! The options that the app starts with, gathered from the flags and the config.

use std::sync::Arc;

use super::notice::Notice;
use super::tab::Tab;
use crate::cube::Seed;
use crate::device::DeviceSource;
use crate::event::{CaseChoice, Event};
use crate::hanoi::check::Findings;
use crate::hanoi::debug::DebugReport;
use crate::hanoi::{DiskCount, Rules};
use crate::method::cases::CustomSet;
use crate::puzzle::{Moves, Puzzle};
use crate::settings::{ConfigError, Environment, Settings};
use crate::solver::cache::TableCache;
use crate::timing::Id;

/// The session that the Timer tab opens in.
#[derive(Clone, Debug)]
pub enum FirstSession {
    LastTimed,
    Named(String),
}

#[derive(Clone, Debug)]
pub struct LaunchOptions {
    pub settings: Settings,
    pub config_errors: Vec<ConfigError>,
    /// A notice for the first screen.
    pub notice: Option<Notice>,
    pub detected: Environment,
    pub tab: Tab,
    pub event: Event,
    pub session: Option<FirstSession>,
    /// The cases to choose in the Timer tab's first session.
    pub cases: Option<CaseChoice>,
    pub scramble: Option<Moves>,
    pub device: Option<DeviceSource>,
    pub seed: Seed,
    /// Random even with a fixed seed, so that no two runs give a solve the same id.
    pub first_id: Id,
    pub custom_sets: &'static [CustomSet],
    /// Where `:prove` looks for its pruning table.
    pub table_cache: Option<TableCache>,
    pub disks: DiskCount,
    pub rules: Rules,
    /// The result of checking a program's Hanoi moves, for the Hanoi tab to open on.
    pub findings: Option<Arc<Findings>>,
    /// The recorded run of a student's program, for the Hanoi tab to open on.
    pub program: Option<Arc<DebugReport>>,
}

impl LaunchOptions {
    pub fn new(
        settings: Settings,
        detected: Environment,
        seed: Seed,
        first_id: Id,
    ) -> LaunchOptions {
        LaunchOptions {
            disks: DiskCount(settings.disks.0),
            settings,
            config_errors: Vec::new(),
            notice: None,
            detected,
            tab: Tab::Cube,
            event: Event::speed(Puzzle::THREE),
            scramble: None,
            device: None,
            session: None,
            cases: None,
            seed,
            first_id,
            custom_sets: &[],
            table_cache: None,
            rules: Rules::CLASSIC,
            findings: None,
            program: None,
        }
    }
}
