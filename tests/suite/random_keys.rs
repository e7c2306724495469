//! A seeded random user. `RANDOM_SEED` and `RANDOM_STEPS` make a longer run.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use glam::Vec2;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twistack::internals::{Driver, GraphicsTerminal, Protocol, action_names};

use crate::attempts::StoredSolves;
use crate::random_input::env_number;

const KEYS: &str = "Space Space Space Enter Enter Enter Esc Esc Tab Shift+Tab Left Right Right Up Down Down Home End PageUp PageDown \
    Backspace Delete F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 Ctrl+Z Ctrl+Y Ctrl+U Ctrl+W Ctrl+A Ctrl+B Ctrl+X Ctrl+D Shift+Left Shift+Up : # @ | % $ * = ! < > { } ? [ ] + - ' ( ) , / ; 1 2 3 4 5 6 7 \
    R U F R U M x y r u f d l b i j k o I O v c n w g q a t p s m S e e C E T 0 P F L N A ㄱ 값";
const COMMANDS: &str = "challenge,challenge 2,loop,panel graph,panel moves,real-cube,colour,my cube,event pyram,event skewb,event minx,event fto,event sq1,event clock,event 333,event 333,event 333,event 333,event 222,event 222,event 333fm,event 333mbf,event x,\
    size 2,size 3,size 3,size 3,size 4,size 7,scramble 1,scramble 1,scramble 1,scramble 2,scramble 2,scramble 2,scramble R,reset,solve,distance,coach cfop,coach two-look,course two-look,course 2x2,trainer,real-cube skewb,real-cube 4x4,sheet 2x2,coach short,\
    lang en,lang ko,inspection,blindfold,disks 1,disks 4,disks 100,pegs 6,rules cyclic,rules adjacent,rules classic,seek 50%,speed max,\
    position 132,position CAB,pegs 4,sheet,different,lesson,lesson,check,code java,session 둘,rename x,resume,open,cases,algorithm,animation,scheme,replay,retry,\
    speed x,size 9,rules Cyclic,seek -1,peg 9,scramble R R',coach none,stopwatch,timer,keys letters,keys speed,undo,labels,outline wg,outline,export a.png,export a,\
    timer,time 9.5,phases 2,phases 1,cubes 3,merge,delete-session,move 둘,move-all x,filter bests,filter 2026,best,average mo3,review,crosses,session-review,session-review red,race,practise,train,tick-all,\
    edit 7.5,edit dnf,restore,notation,notation niss,notation sarah,event 333bf,trace,submit,find RU,buffers UR LUB,memo-hold red blue";

const PASTES: [&str; 4] = [
    "R // a\n// b\nU2 // c",
    "R U' // x\x1b\n[F, M]2",
    "1 3\n1 2\n2 1\n1 3\n\x1b[2J",
    "A->C\nC->B\nA->C\nB->C",
];

/// Each sitting ends by quitting, and the next starts from what it stored.
const STEPS_PER_LAUNCH: u64 = 500;
const LAUNCHES_PER_RUN: u64 = 4;

#[derive(Clone, Debug)]
enum Action {
    Key(String),
    Paste(&'static str),
    Wait(u64),
    FinishJobs,
    FailJobs,
    ReleaseSpace,
    ButtonDown(Vec2),
    DragTo(Vec2),
    ButtonUp(Vec2),
    Wheel(Vec2, i8),
}

impl Action {
    fn apply(&self, app: &mut Driver) {
        match self {
            Action::Key(name) => app.press(name),
            Action::Paste(text) => app.paste(text),
            Action::Wait(milliseconds) => app.wait_ms(*milliseconds),
            Action::FinishJobs => app.finish_newest_jobs(),
            Action::FailJobs => app.fail_jobs(),
            Action::ReleaseSpace => app.release_space(),
            Action::ButtonDown(at) => app.button_down(*at),
            Action::DragTo(at) => app.drag_to(*at),
            Action::ButtonUp(at) => app.button_up(*at),
            Action::Wheel(at, notches) => app.wheel(*at, *notches),
        };
    }
}

fn type_line(line: &str) -> Vec<Action> {
    let name = |letter| if letter == ' ' { "Space".into() } else { String::from(letter) };
    line.chars().map(name).chain(["Enter".into()]).map(Action::Key).collect()
}

/// Mostly a whole click or drag, and sometimes a part of one, on the screen or off it.
fn random_mouse_actions(rng: &mut StdRng) -> Vec<Action> {
    let mut random_point = || Vec2::new(rng.random_range(-3.0..83.0), rng.random_range(-1.0..25.0));
    let [from, to] = [random_point(), random_point()];
    let near = from.lerp(to, 0.3);
    match rng.random_range(0..8) {
        0..2 => vec![Action::ButtonDown(from), Action::ButtonUp(from)],
        2..4 => {
            vec![
                Action::ButtonDown(from),
                Action::DragTo(to),
                Action::DragTo(near),
                Action::ButtonUp(near),
            ]
        }
        4 => vec![Action::ButtonDown(from), Action::DragTo(near)],
        5 => vec![Action::DragTo(from), Action::ButtonUp(to)],
        _ => vec![Action::Wheel(from, rng.random_range(-2..=2))],
    }
}

/// A key, now and then with something else before it.
fn random_actions(rng: &mut StdRng) -> Vec<Action> {
    let commands: Vec<&str> = COMMANDS.split(',').collect();
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let mut actions = match rng.random_range(0..100) {
        0..4 => {
            let line = type_line(&format!(":{}", commands.choose(rng).unwrap()));
            [vec![Action::Key("Esc".into()); 2], line].concat()
        }
        4..7 => [vec![Action::Key("Space".into()), Action::FinishJobs], type_line("R")].concat(),
        7 => vec![Action::Paste(PASTES.choose(rng).unwrap())],
        8..12 => vec![Action::FinishJobs],
        12 if rng.random() => vec![Action::FailJobs],
        12 => vec![Action::ReleaseSpace],
        13..19 => vec![Action::Wait(*[5, 90, 800, 20_000].choose(rng).unwrap())],
        19..31 => random_mouse_actions(rng),
        // Every command by its bare name, so that a new one is tried without being listed here.
        31 => {
            let name = action_names().choose(rng).filter(|name| !["quit", "leave"].contains(name));
            name.map(|name| type_line(&format!(":{name}"))).unwrap_or_default()
        }
        _ => Vec::new(),
    };
    actions.push(Action::Key(keys.choose(rng).unwrap().to_string()));
    actions
}

/// Calls `run` with each run's own dice.
fn for_each_run(mut run: impl FnMut(&mut StdRng)) {
    let seed = env_number("RANDOM_SEED", 1);
    for number in 0..env_number("RANDOM_STEPS", 8000).div_ceil(STEPS_PER_LAUNCH * LAUNCHES_PER_RUN)
    {
        println!("run {number}");
        run(&mut StdRng::seed_from_u64(seed << 32 | number));
    }
}

fn launch(journal: &str) -> Driver {
    let mut app = Driver::launch("");
    app.load(journal).hold_jobs();
    app
}

fn for_each_launch(mut check: impl FnMut(&mut StdRng)) {
    for_each_run(|rng| (0..LAUNCHES_PER_RUN).for_each(|_| check(rng)));
}

#[test]
fn nothing_panics_and_the_history_replays() {
    for_each_run(|rng| {
        let mut app = launch(&crate::solves_tab::cfop_journal());
        for step in 0..STEPS_PER_LAUNCH * LAUNCHES_PER_RUN {
            if step == STEPS_PER_LAUNCH * LAUNCHES_PER_RUN / 2 {
                app.with_pixels();
            }
            for action in random_actions(rng) {
                action.apply(&mut app);
            }
            assert!(app.is_consistent());
            if rng.random_ratio(1, 12) {
                let (width, height) = if rng.random() {
                    (rng.random_range(48..90), rng.random_range(14..28))
                } else {
                    (rng.random_range(0..170), rng.random_range(0..50))
                };
                assert!(!app.screen(width, height).contains('\x1b'));
            }
        }
        app.press("Esc Esc Esc").enter(":view net").wait_ms(60_000);
        assert!(app.tab() != "Cube" || app.moves_behind() == 0);
    });
}

#[test]
fn every_attempt_that_started_is_stored_once_or_kept_to_resume() {
    let mut all_started = 0;
    for_each_run(|rng| {
        let mut journal = String::new();
        let mut started = 0;
        // A result that is typed has no start. One that is timed may be undone, if it was typed in the end.
        let mut timer_solves: HashMap<String, bool> = HashMap::new();
        for _ in 0..LAUNCHES_PER_RUN {
            let mut app = launch(&journal);
            let mut seen: HashSet<Instant> = HashSet::new();
            for action in (0..STEPS_PER_LAUNCH).flat_map(|_| random_actions(rng)) {
                // What the user deletes on purpose is not lost.
                let may_delete = matches!(&action, Action::Key(key) if key == "x" || key == "Delete")
                    || matches!(action, Action::ButtonDown(at) if at.y >= 23.0);
                if may_delete && ["Solves", "Timer"].contains(&app.tab().as_str()) {
                    continue;
                }
                let was_running = app.is_stopwatch_running();
                // Time passes, so that no two scrambles come at the same instant.
                action.apply(app.wait_ms(1));
                started += usize::from(app.is_stopwatch_running() && !was_running);
                seen.extend(app.started_attempt());
                if let Some(id) = app.last_timer_solve_id() {
                    timer_solves.entry(id).or_insert(was_running);
                }
            }
            started += seen.len();
            journal += &app.saved_on_quit();
            if let Some(id) = app.last_timer_solve_id() {
                timer_solves.entry(id).or_insert(true);
            }
            let stored = StoredSolves::parse(&journal);
            let cube_solves = stored
                .solves
                .iter()
                .filter(|solve| !timer_solves.contains_key(solve["id"].as_str().unwrap()));
            let timed =
                timer_solves.iter().filter(|(id, was_timed)| **was_timed && journal.contains(*id));
            // A fewest-moves attempt is kept each time that quitting interrupts it.
            let drafts = journal.matches("\"draft\"").count();
            assert_eq!(
                cube_solves.count()
                    + timed.count()
                    + drafts
                    + usize::from(stored.unfinished.is_some()),
                started,
                "{journal}"
            );
        }
        all_started += started;
    });
    assert!(all_started > 30);
}

/// The twin is spared every key that was refused, and must never differ.
#[test]
fn a_refused_command_changes_nothing() {
    let mut rejected = 0;
    for_each_launch(|rng| {
        let [mut app, mut twin] = [(); 2].map(|()| launch(&crate::solves_tab::cfop_journal()));
        let mut needs_comparison = false;
        // A release is judged by how long ago its key was pressed, and the twin misses the refused presses.
        let is_kept = |action: &Action| !matches!(action, Action::ReleaseSpace);
        for action in (0..STEPS_PER_LAUNCH).flat_map(|_| random_actions(rng)).filter(is_kept) {
            action.apply(&mut app);
            // A Korean syllable is several keys, of which only the last may have been refused.
            let is_request = matches!(&action, Action::Key(key) if key.is_ascii())
                || matches!(action, Action::Paste(_));
            if is_request && app.was_rejected() {
                rejected += usize::from(app.has_notice());
                needs_comparison = true;
                // Any key lets go of what the mouse holds.
                twin.cancel_drag();
                // A palm must not take the key that is to clear the refusal.
                app.wait_ms(1000);
                twin.wait_ms(1000);
                continue;
            }
            action.apply(&mut twin);
            // Only a key clears the refusal's own words from the screen.
            if is_request && std::mem::take(&mut needs_comparison) {
                assert_eq!(app.screen(80, 24), twin.screen(80, 24), "after {action:?}");
            }
        }
        assert_eq!(app.saved_on_quit(), twin.saved_on_quit());
    });
    assert!(rejected > 100);
}

#[test]
fn every_key_in_the_footer_does_something() {
    let mut tried = HashSet::new();
    for_each_launch(|rng| {
        let mut app = launch(&crate::solves_tab::cfop_journal());
        for _ in 0..STEPS_PER_LAUNCH / 5 {
            for action in (0..4).flat_map(|_| random_actions(rng)) {
                action.apply(&mut app);
            }
            let keys = app.finish_newest_jobs().wait_ms(1000).footer_keys();
            // In focus there is no footer.
            let Some(key) = keys.choose(rng) else { continue };
            // An undone move may be out of sight, behind the coach and the cube.
            let before = (app.buffer(80, 24), app.history_text(), app.cursor());
            let screen = app.screen(80, 24);
            let was_idle = app.is_idle();
            // Once the user has turned pixels on, a picture changes and its cells do not.
            let mut terminal = app.shows_pixels().then(|| GraphicsTerminal::new(Protocol::Kitty));
            if let Some(terminal) = &mut terminal {
                terminal.update(&app);
            }
            if key.len() > 1 && key.starts_with(':') {
                app.enter(key)
            } else {
                app.press(key)
            };
            assert!(!app.was_rejected(), "{key} was refused on:\n{screen}");
            let has_acted = app.take_quit()
                || was_idle && !app.is_idle()
                || app.has_notice()
                || (app.buffer(80, 24), app.history_text(), app.cursor()) != before
                || terminal.is_some_and(|mut terminal| !terminal.update(&app).is_empty());
            assert!(
                has_acted || app.finish_newest_jobs().buffer(80, 24) != before.0,
                "{key} did nothing on:\n{screen}"
            );
            tried.insert((app.tab(), key.clone()));
        }
    });
    assert!(tried.len() > 60, "{tried:?}");
}
