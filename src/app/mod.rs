//! The whole state of the app. It does no I/O, reads no clock and draws nothing.

pub mod actions;
mod camera;
mod command_line;
pub mod cube;
mod dispatch;
pub mod editor;
mod event;
mod hangul;
pub mod hanoi;
pub mod jobs;
pub mod learn;
mod overlay;
mod records;
mod scroll;
mod shell;
pub mod solves;

use std::time::{Duration, Instant};

pub use camera::Camera;
pub use command_line::CommandLine;
pub use event::{Effect, Event};
pub use overlay::{Overlay, Page};
pub use records::StoreNews;
pub use scroll::Scroll;
pub use shell::{Hint, Notice, Shell, Tone};

use self::actions::Scope;
use self::cube::{CubeTab, Stopwatch};
use self::hanoi::HanoiTab;
use self::jobs::Answer;
use self::learn::LearnTab;
use self::shell::{ArgumentText, Outcome};
use self::solves::SolvesTab;
use crate::cube::random::Seed;
use crate::cube::{Sequence, Size};
use crate::hanoi::{DiskCount, Rules};
use crate::settings::{Action, Choice, Detected, Key, Settings};
use crate::text::{Phrase, t};
use crate::timing::{Id, UnixTime};
use strum::{VariantArray, VariantNames};

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_micros(16_667);

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    Cube,
    Hanoi,
    Solves,
    Learn,
}

impl Tab {
    pub fn title(self) -> Phrase {
        match self {
            Tab::Cube => Phrase::TabCube,
            Tab::Hanoi => Phrase::TabHanoi,
            Tab::Solves => Phrase::TabSolves,
            Tab::Learn => Phrase::TabLearn,
        }
    }

    pub fn guide(self) -> Phrase {
        match self {
            Tab::Cube => Phrase::GuideCube,
            Tab::Hanoi => Phrase::GuideHanoi,
            Tab::Solves => Phrase::GuideSolves,
            Tab::Learn => Phrase::GuideLearn,
        }
    }
}

/// How the app starts.
#[derive(Clone, Debug)]
pub struct Launch {
    pub settings: Settings,
    pub detected: Detected,
    pub tab: Tab,
    pub size: Size,
    pub scramble: Option<Sequence>,
    pub seed: Seed,
    /// Random whatever the seed, so that no two runs give a solve the same id.
    pub first_id: Id,
    pub disks: DiskCount,
    pub rules: Rules,
}

impl Launch {
    pub fn new(settings: Settings, detected: Detected, seed: Seed, first_id: Id) -> Launch {
        let (tab, size, disks, rules) =
            (Tab::Cube, Size::THREE, hanoi::DEFAULT_DISKS, Rules::CLASSIC);
        Launch { settings, detected, tab, size, scramble: None, seed, first_id, disks, rules }
    }
}

/// What each tab does with the user's input.
trait Behaviour {
    /// Where keys are looked up, innermost first. The global keys follow.
    fn scopes(&self) -> &'static [Scope];

    /// Offered each key before the action table is. Returns whether it was used.
    fn key(&mut self, _key: Key, _shell: &mut Shell) -> Outcome<bool> {
        Ok(false)
    }

    /// Ignores an action that means nothing here.
    fn run(&mut self, action: Action, argument: &ArgumentText, shell: &mut Shell) -> Outcome;

    /// When the picture next changes by itself.
    fn next_frame(&self, shell: &Shell) -> Option<Instant>;

    /// The keys that work now, most useful first.
    fn hints(&self, shell: &Shell) -> Vec<Hint>;
}

pub struct App {
    pub shell: Shell,
    pub tab: Tab,
    pub cube: CubeTab,
    pub hanoi: HanoiTab,
    pub solves: SolvesTab,
    pub learn: LearnTab,
    pub command: CommandLine,
    pub overlay: Option<Overlay>,
    started: Instant,
}

impl App {
    pub fn new(launch: Launch, now: Instant) -> App {
        let mut app = App {
            shell: Shell::new(launch.settings, launch.detected, launch.first_id, now),
            tab: Tab::Cube,
            cube: CubeTab::new(launch.size, launch.scramble, launch.seed),
            hanoi: HanoiTab::new(launch.disks, launch.rules, launch.seed),
            solves: SolvesTab::default(),
            learn: LearnTab::new(launch.seed),
            command: CommandLine::default(),
            overlay: None,
            started: now,
        };
        app.open(launch.tab);
        app
    }

    /// `now` is when the event happened, which for a key may be before the last frame.
    pub fn update(&mut self, event: Event, now: Instant, date: UnixTime) -> Vec<Effect> {
        (self.shell.now, self.shell.date) = (now, date);
        self.solves.replay.iter_mut().for_each(|replay| replay.advance(&self.shell));
        self.cube.advance(&mut self.shell);
        self.learn.bench.advance(&mut self.shell);
        self.hanoi.advance(now);
        let outcome = self.handle(event);
        if let Err(refusal) = outcome {
            self.shell.say(Tone::Bad, refusal.0);
        }
        self.cube.request_jobs(&mut self.shell);
        if self.tab == Tab::Learn {
            self.learn.follow_up(&mut self.shell);
        }
        if self.tab == Tab::Solves {
            self.solves.request_jobs(&mut self.shell);
        }
        std::mem::take(&mut self.shell.effects)
    }

    fn handle(&mut self, event: Event) -> Outcome {
        let (shell, cubes) = (&mut self.shell, [&mut self.cube, &mut self.learn.bench]);
        match event {
            Event::Key(key) => self.press(key)?,
            Event::Paste(text) => self.paste(&text)?,
            Event::Release(key) => cubes.into_iter().for_each(|tab| tab.release(key, shell)),
            Event::Answer(Answer::Scramble(order, scramble)) => {
                self.cube.receive_scramble(order, scramble, shell)
            }
            Event::Answer(Answer::Solution(cube, solution)) => {
                self.cube.receive_solution(&cube, &solution)
            }
            Event::Answer(Answer::Plan(request, steps)) => {
                cubes.into_iter().for_each(|tab| tab.receive_plan(&request, &steps))
            }
            Event::Answer(Answer::Drill(order, scramble)) => {
                self.learn.receive(order, scramble, shell)
            }
            Event::Answer(Answer::Shares(revision, shares)) => {
                self.solves.receive(revision, shares)
            }
            Event::Store(news) => shell.hear(news),
            Event::BadConfig(mistake) => shell.say(Tone::Bad, shell.text.mistake(&mistake)),
            Event::JobFailed => shell.refuse(Phrase::JobFailed)?,
            Event::Quitting => self.cube.keep_unfinished(shell),
            Event::Tick => {}
        }
        Ok(())
    }

    /// The cube that the keys turn now, if any.
    pub fn bench(&self) -> Option<&CubeTab> {
        match self.tab {
            Tab::Cube => Some(&self.cube),
            Tab::Learn if self.learn.is_at_bench() => Some(&self.learn.bench),
            _ => None,
        }
    }

    /// Whether the stopwatch has the keyboard.
    pub fn wants_key_releases(&self) -> bool {
        self.bench().is_some_and(|bench| bench.stopwatch.is_some())
            && self.overlay.is_none()
            && !self.command.is_open
    }

    /// Whether an event leaves the screen as it is, so that an idle app writes nothing.
    pub fn is_unseen(&self, event: &Event) -> bool {
        match event {
            Event::Answer(Answer::Scramble(..)) => !self.cube.awaits_scramble(),
            Event::Store(StoreNews::Loaded(book, None)) => {
                book.revision == 0 && self.tab != Tab::Solves
            }
            _ => false,
        }
    }

    /// When to draw again if no event comes first. `None` while nothing moves.
    pub fn next_frame(&self) -> Option<Instant> {
        self.current().next_frame(&self.shell)
    }

    /// The footer: the keys that work now.
    pub fn hints(&self) -> Vec<Hint> {
        let shell = &self.shell;
        if let Some(overlay) = &self.overlay {
            return overlay.hints(shell);
        }
        if self.command.is_open {
            let keys = [
                ("Enter", Phrase::HintRun),
                ("Tab", Phrase::HintComplete),
                ("Esc", Phrase::HintCancel),
            ];
            return keys.map(|(key, label)| shell.fixed_hint(key, label)).into();
        }
        let mut hints = self.current().hints(shell);
        if self.bench().and_then(|bench| bench.stopwatch.as_ref()).is_some_and(Stopwatch::is_busy) {
            return hints;
        }
        let next_tab = shell.hint(&[Action::NextTab], self.tab.next().title());
        hints.insert(hints.len().min(4), next_tab);
        hints.push(shell.hint(&[Action::Settings], Phrase::HintSettings));
        hints
    }

    /// What is left on the terminal after quitting.
    pub fn farewell(&self) -> String {
        let elapsed = self.shell.now.saturating_duration_since(self.started);
        self.shell.text.farewell(elapsed, self.cube.timeline.total_moves())
    }

    pub fn scopes(&self) -> Vec<Scope> {
        [self.current().scopes(), &[Scope::Everywhere]].concat()
    }

    fn open(&mut self, tab: Tab) {
        match (self.tab, tab) {
            (Tab::Hanoi, Tab::Hanoi) => {}
            (Tab::Hanoi, _) => self.hanoi.hide(),
            (_, Tab::Hanoi) => self.hanoi.show(self.shell.now),
            _ => {}
        }
        if tab == Tab::Solves && self.tab != tab {
            self.solves.show(self.cube.session(&self.shell).id);
            self.shell.request(Effect::Refresh);
        }
        self.tab = tab;
        [&mut self.cube.coach, &mut self.learn.bench.coach]
            .into_iter()
            .flatten()
            .for_each(cube::Coach::ask_again);
    }

    fn current(&self) -> &dyn Behaviour {
        match self.tab {
            Tab::Cube => &self.cube,
            Tab::Hanoi => &self.hanoi,
            Tab::Solves => &self.solves,
            Tab::Learn => &self.learn,
        }
    }

    fn current_mut(&mut self) -> (&mut dyn Behaviour, &mut Shell) {
        let tab: &mut dyn Behaviour = match self.tab {
            Tab::Cube => &mut self.cube,
            Tab::Hanoi => &mut self.hanoi,
            Tab::Solves => &mut self.solves,
            Tab::Learn => &mut self.learn,
        };
        (tab, &mut self.shell)
    }

    fn paste(&mut self, pasted: &str) -> Outcome {
        self.shell.notice = None;
        self.overlay = None;
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        let inserted = match self.tab {
            _ if self.command.is_open => self.command.editor.insert(&pasted),
            _ if self.bench().is_none_or(|bench| bench.stopwatch.is_some()) => {
                return self.shell.refuse(Phrase::NowhereToPaste);
            }
            Tab::Learn => self.learn.bench.paste(&pasted),
            _ => self.cube.paste(&pasted),
        };
        inserted.map_err(|_| shell::Refusal(t!(self.shell.text, NotationTooLong)))
    }
}
