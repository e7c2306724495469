//! The Hanoi tab.

mod amount;
mod flight;
mod game;
mod offers;
mod playing;
mod run;
mod speed;
mod watch;
mod watching;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

pub use flight::Flight;
pub use game::Game;
pub use watch::Watch;

use self::playing::GameCommand;
use self::speed::Speed;
use self::watching::WatchCommand;
use super::behaviour::{Behaviour, Commands};
use super::offers::Offers;
use super::reply::Tone;
use super::shell::Shell;
use crate::cube::Seed;
use crate::cube::random::Dice;
use crate::hanoi::{DiskCount, MoveCount, Peg, Position, Rules, Solution};
use crate::settings::{Action, Panel};
use crate::text::t;

/// A moment to take in the tower before it starts to move.
const OPENING_PAUSE: Duration = Duration::from_millis(900);

/// A tower that the app can show: 1 to 100 disks.
pub fn playable(disks: u16) -> Option<DiskCount> {
    (1..=100).contains(&disks).then_some(DiskCount(disks))
}

/// Who moves the disks.
#[derive(Debug)]
pub enum Mode {
    Watching(Box<Watch>),
    Playing(Box<Game>),
}

/// What undo does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Undo {
    OneMove,
    /// Nothing has moved since a game was left.
    Leaving,
}

pub struct HanoiTab {
    pub mode: Mode,
    pub speed: Speed,
    pub panel: Panel,
    /// Every game that has been left, the latest last. None is ever thrown away.
    left: VecDeque<Box<Game>>,
    undo: Undo,
    /// The tower plays by itself when first seen, and goes on when the user comes back to it.
    plays_when_shown: bool,
    dice: Dice,
}

#[derive(Clone, Debug)]
pub enum HanoiCommand {
    /// It leaves a game, if one is going.
    Watch(WatchCommand),
    /// It takes over from the position on screen, if no game is going.
    Game(GameCommand),
    SetUp(DiskCount, Rules),
    PlayFrom(Position),
    PlayRandom,
    ReturnToGame,
    Speed(Speed),
    Panel(Panel),
}

impl HanoiTab {
    pub fn new(disks: DiskCount, rules: Rules, seed: Seed) -> HanoiTab {
        HanoiTab {
            mode: Mode::Watching(Box::new(Watch::new(disks, rules))),
            speed: Speed::default(),
            panel: Panel::default(),
            left: VecDeque::new(),
            undo: Undo::OneMove,
            plays_when_shown: true,
            dice: Dice::new(seed, 0),
        }
    }

    /// The one on screen, or the one that leaving the game goes back to.
    fn watch(&self) -> &Watch {
        match &self.mode {
            Mode::Watching(watch) => watch,
            Mode::Playing(game) => &game.behind,
        }
    }

    pub fn solution(&self) -> &Solution {
        &self.watch().solution
    }

    /// In a game off the known way, the whole solution stands in.
    pub fn moves_left(&self) -> MoveCount {
        let total = self.solution().count();
        match &self.mode {
            Mode::Watching(watch) => total - watch.moment.moves_made(),
            Mode::Playing(game) => game.distance().unwrap_or(total).clone(),
        }
    }

    /// The only way for the mode to change. Returns whether that left a game, which is then the last of `left`.
    fn switch(&mut self, mode: Mode) -> bool {
        let before = std::mem::replace(&mut self.mode, mode);
        self.speed = self.speed.clone().limited(self.solution().count());
        let Mode::Playing(mut game) = before else { return false };
        game.pause();
        self.left.push_back(game);
        true
    }

    fn enter(&mut self, mode: Mode, shell: &mut Shell) {
        if self.switch(mode) {
            self.undo = Undo::Leaving;
            let undo = shell.keymap.label(Action::Undo);
            shell.say(Tone::Plain, t!(shell.text, GameLeft, undo = undo));
        }
    }

    fn return_to_game(&mut self) {
        let Some(game) = self.left.pop_back() else { return };
        self.undo = Undo::OneMove;
        // The game that this one replaces goes to the far end, so that asking again and again visits them all.
        if self.switch(Mode::Playing(game)) {
            self.left.rotate_right(1);
        }
    }

    fn run_on_watch(&mut self, command: WatchCommand, shell: &mut Shell) {
        self.undo = Undo::OneMove;
        if let Mode::Playing(game) = &self.mode {
            self.enter(Mode::Watching(Box::new(game.behind.clone())), shell);
        }
        if let Mode::Watching(watch) = &mut self.mode {
            watching::run(watch, command, &self.speed, shell.now);
        }
    }

    fn run_on_game(&mut self, command: GameCommand, shell: &mut Shell) {
        self.undo = Undo::OneMove;
        if let Mode::Watching(watch) = &self.mode {
            // Nothing is left to play in a finished tower.
            let position = if watch.is_at_end() {
                Position::tower(watch.solution.disks(), Peg::FIRST)
            } else {
                watch.moment.position().clone()
            };
            self.play_from(position, shell);
        }
        if let Mode::Playing(game) = &mut self.mode {
            playing::run(game, command, &self.speed, shell);
        }
    }

    fn set_up(&mut self, disks: DiskCount, rules: Rules, shell: &mut Shell) {
        let was_playing = self.watch().is_playing();
        self.enter(Mode::Watching(Box::new(Watch::new(disks, rules))), shell);
        if was_playing {
            self.play_after_a_moment(shell.now);
        }
    }

    fn play_after_a_moment(&mut self, now: Instant) {
        if let Mode::Watching(watch) = &mut self.mode {
            watch.play(&self.speed, now + OPENING_PAUSE);
        }
    }

    fn play_from(&mut self, position: Position, shell: &mut Shell) {
        let behind = if position.disks() == self.solution().disks() {
            self.watch().clone()
        } else {
            Watch::new(position.disks(), self.solution().rules())
        };
        self.enter(Mode::Playing(Box::new(Game::new(behind, position))), shell);
    }

    fn random_position(&mut self) -> Position {
        let rules = self.solution().rules();
        let disks = self.solution().disks();
        let pegs: Vec<Peg> = rules.pegs().collect();
        loop {
            let position = Position::from_fn(disks, || self.dice.pick(&pegs));
            if position != Position::tower(disks, rules.last_peg()) {
                return position;
            }
        }
    }

    fn set_speed(&mut self, speed: Speed, now: Instant) {
        self.speed = speed;
        match &mut self.mode {
            Mode::Watching(watch) if watch.is_playing() => watch.play(&self.speed, now),
            Mode::Playing(game) if game.is_finishing() => game.finish(&self.speed, now),
            Mode::Watching(_) | Mode::Playing(_) => {}
        }
    }
}

impl Commands for HanoiTab {
    type Command = HanoiCommand;

    fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, HanoiCommand> {
        offers::all(self, shell)
    }

    fn run(&mut self, command: HanoiCommand, shell: &mut Shell) {
        match command {
            HanoiCommand::Watch(command) => self.run_on_watch(command, shell),
            HanoiCommand::Game(command) => self.run_on_game(command, shell),
            HanoiCommand::SetUp(disks, rules) => self.set_up(disks, rules, shell),
            HanoiCommand::PlayFrom(position) => self.play_from(position, shell),
            HanoiCommand::PlayRandom => {
                let position = self.random_position();
                self.play_from(position, shell);
            }
            HanoiCommand::ReturnToGame => self.return_to_game(),
            HanoiCommand::Speed(speed) => self.set_speed(speed, shell.now),
            HanoiCommand::Panel(panel) => self.panel = panel,
        }
    }
}

impl Behaviour for HanoiTab {
    fn advance(&mut self, shell: &mut Shell) {
        match &mut self.mode {
            Mode::Watching(watch) => watch.advance(shell.now),
            Mode::Playing(game) => game.advance(shell.now),
        }
    }

    fn show(&mut self, shell: &mut Shell) {
        if self.plays_when_shown {
            self.play_after_a_moment(shell.now);
        }
    }

    fn hide(&mut self) {
        self.plays_when_shown = self.watch().is_playing();
        match &mut self.mode {
            Mode::Watching(watch) => watch.pause(),
            Mode::Playing(game) => game.pause(),
        }
    }

    fn is_attempting(&self) -> bool {
        matches!(&self.mode, Mode::Playing(game) if game.timer.is_running())
    }

    fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        match &self.mode {
            Mode::Watching(watch) => watch.next_frame(shell.now),
            Mode::Playing(game) => game.next_frame(shell.now),
        }
    }
}
