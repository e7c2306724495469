//! A seeded random user. `RANDOM_SEED` and `RANDOM_STEPS` make a longer run.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use glam::Vec2;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twistack::internals::{Driver, GraphicsTerminal, Protocol, action_names};

use crate::attempts::Stored;
use crate::random_input::setting;

const KEYS: &str = "Space Space Space Enter Enter Enter Esc Esc Tab Shift+Tab Left Right Right Up Down Down Home End PageUp PageDown \
    Backspace Delete F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 Ctrl+Z Ctrl+Y Ctrl+U Ctrl+W Ctrl+A Ctrl+B Ctrl+X Ctrl+D Shift+Left Shift+Up : ? [ ] + - ' ( ) , / ; 1 2 3 4 5 6 7 \
    R U F R U M x y r u f d l b i j k o I O v c n w g q a t p s m S e e C E T ㄱ 값";
const COMMANDS: &str = "event pyram,event skewb,event minx,event sq1,event clock,event 333,event 333,event 333,event 333,event 222,event 222,event 333fm,event 333mbf,event x,\
    size 2,size 3,size 3,size 3,size 4,size 7,scramble 1,scramble 1,scramble 1,scramble 2,scramble 2,scramble 2,scramble R,reset,solve,distance,coach cfop,coach short,\
    lang en,lang ko,inspection,blindfold,disks 1,disks 4,disks 100,pegs 6,rules cyclic,rules adjacent,rules classic,seek 50%,speed max,\
    position 132,position CAB,pegs 4,sheet,different,lesson,lesson,check,code java,session 둘,rename x,resume,open,cases,algorithm,animation,scheme,replay,retry,\
    speed x,size 9,rules Cyclic,seek -1,peg 9,scramble R R',coach none,stopwatch,timer,keys letters,keys speed,undo,labels,outline wg,outline,export a.png,export a,\
    timer,time 9.5,phases 2,phases 1,cubes 3,merge,delete-session,move 둘,move-all x,filter bests,filter 2026,best,average mo3,review,crosses,session-review,session-review red,race,practise,train,tick-all,\
    edit 7.5,edit dnf,restore,notation,notation niss,notation sarah";

const PASTES: [&str; 4] = [
    "R // a\n// b\nU2 // c",
    "R U' // x\x1b\n[F, M]2",
    "1 3\n1 2\n2 1\n1 3\n\x1b[2J",
    "A->C\nC->B\nA->C\nB->C",
];

/// Each sitting ends by quitting, and the next starts from what it stored.
const SITTING: u64 = 500;
const SITTINGS: u64 = 4;

#[derive(Clone, Debug)]
enum Deed {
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

impl Deed {
    fn on(&self, app: &mut Driver) {
        match self {
            Deed::Key(name) => app.press(name),
            Deed::Paste(text) => app.paste(text),
            Deed::Wait(milliseconds) => app.wait_ms(*milliseconds),
            Deed::FinishJobs => app.finish_newest_jobs(),
            Deed::FailJobs => app.fail_jobs(),
            Deed::ReleaseSpace => app.release_space(),
            Deed::ButtonDown(at) => app.button_down(*at),
            Deed::DragTo(at) => app.drag_to(*at),
            Deed::ButtonUp(at) => app.button_up(*at),
            Deed::Wheel(at, notches) => app.wheel(*at, *notches),
        };
    }
}

fn typed(line: &str) -> Vec<Deed> {
    let name = |letter| if letter == ' ' { "Space".into() } else { String::from(letter) };
    line.chars().map(name).chain(["Enter".into()]).map(Deed::Key).collect()
}

/// Mostly a whole click or drag, and sometimes a part of one, on the screen or off it.
fn pointing(random: &mut StdRng) -> Vec<Deed> {
    let mut place = || Vec2::new(random.random_range(-3.0..83.0), random.random_range(-1.0..25.0));
    let [from, to] = [place(), place()];
    let near = from.lerp(to, 0.3);
    match random.random_range(0..8) {
        0..2 => vec![Deed::ButtonDown(from), Deed::ButtonUp(from)],
        2..4 => {
            vec![Deed::ButtonDown(from), Deed::DragTo(to), Deed::DragTo(near), Deed::ButtonUp(near)]
        }
        4 => vec![Deed::ButtonDown(from), Deed::DragTo(near)],
        5 => vec![Deed::DragTo(from), Deed::ButtonUp(to)],
        _ => vec![Deed::Wheel(from, random.random_range(-2..=2))],
    }
}

/// A key, now and then with something else before it.
fn deeds(random: &mut StdRng) -> Vec<Deed> {
    let commands: Vec<&str> = COMMANDS.split(',').collect();
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let mut deeds = match random.random_range(0..100) {
        0..4 => {
            let line = typed(&format!(":{}", commands.choose(random).unwrap()));
            [vec![Deed::Key("Esc".into()); 2], line].concat()
        }
        4..7 => [vec![Deed::Key("Space".into()), Deed::FinishJobs], typed("R")].concat(),
        7 => vec![Deed::Paste(PASTES.choose(random).unwrap())],
        8..12 => vec![Deed::FinishJobs],
        12 if random.random() => vec![Deed::FailJobs],
        12 => vec![Deed::ReleaseSpace],
        13..19 => vec![Deed::Wait(*[5, 90, 800, 20_000].choose(random).unwrap())],
        19..31 => pointing(random),
        // Every command by its bare name, so that a new one is tried without being listed here.
        31 => {
            let name =
                action_names().choose(random).filter(|name| !["quit", "leave"].contains(name));
            name.map(|name| typed(&format!(":{name}"))).unwrap_or_default()
        }
        _ => Vec::new(),
    };
    deeds.push(Deed::Key(keys.choose(random).unwrap().to_string()));
    deeds
}

/// Calls `run` with each run's own dice.
fn runs(mut run: impl FnMut(&mut StdRng)) {
    let seed = setting("RANDOM_SEED", 1);
    for number in 0..setting("RANDOM_STEPS", 8000).div_ceil(SITTING * SITTINGS) {
        println!("run {number}");
        run(&mut StdRng::seed_from_u64(seed << 32 | number));
    }
}

fn launch(journal: &str) -> Driver {
    let mut app = Driver::launch("");
    app.load(journal).hold_jobs();
    app
}

fn sittings(mut sitting: impl FnMut(&mut StdRng)) {
    runs(|random| (0..SITTINGS).for_each(|_| sitting(random)));
}

#[test]
fn nothing_panics_and_the_history_replays() {
    runs(|random| {
        let mut app = launch(&crate::solves_tab::cfop_journal());
        for step in 0..SITTING * SITTINGS {
            if step == SITTING * SITTINGS / 2 {
                app.with_pixels();
            }
            for deed in deeds(random) {
                deed.on(&mut app);
            }
            assert!(app.is_consistent());
            if random.random_ratio(1, 12) {
                let (width, height) = if random.random() {
                    (random.random_range(48..90), random.random_range(14..28))
                } else {
                    (random.random_range(0..170), random.random_range(0..50))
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
    runs(|random| {
        let mut journal = String::new();
        let mut started = 0;
        // A result that is typed has no start. One that is timed may be undone, if it was typed in the end.
        let mut of_timer: HashMap<String, bool> = HashMap::new();
        for _ in 0..SITTINGS {
            let mut app = launch(&journal);
            let mut seen: HashSet<Instant> = HashSet::new();
            for deed in (0..SITTING).flat_map(|_| deeds(random)) {
                // What the user deletes on purpose is not lost.
                let may_delete = matches!(&deed, Deed::Key(key) if key == "x" || key == "Delete")
                    || matches!(deed, Deed::ButtonDown(at) if at.y >= 23.0);
                if may_delete && ["Solves", "Timer"].contains(&app.tab().as_str()) {
                    continue;
                }
                let was_running = app.is_stopwatch_running();
                // Time passes, so that no two scrambles come at the same instant.
                deed.on(app.wait_ms(1));
                started += usize::from(app.is_stopwatch_running() && !was_running);
                seen.extend(app.started_attempt());
                if let Some(id) = app.last_timer_solve_id() {
                    of_timer.entry(id).or_insert(was_running);
                }
            }
            started += seen.len();
            journal += &app.saved_on_quit();
            if let Some(id) = app.last_timer_solve_id() {
                of_timer.entry(id).or_insert(true);
            }
            let stored = Stored::of(&journal);
            let of_cube = stored
                .solves
                .iter()
                .filter(|solve| !of_timer.contains_key(solve["id"].as_str().unwrap()));
            let timed =
                of_timer.iter().filter(|(id, was_timed)| **was_timed && journal.contains(*id));
            // A fewest-moves attempt is kept each time that quitting interrupts it.
            let drafts = journal.matches("\"draft\"").count();
            assert_eq!(
                of_cube.count() + timed.count() + drafts + usize::from(stored.kept.is_some()),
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
    let mut refused = 0;
    sittings(|random| {
        let [mut app, mut twin] = [(); 2].map(|()| launch(&crate::solves_tab::cfop_journal()));
        let mut is_in_doubt = false;
        // A release is judged by how long ago its key was pressed, and the twin misses the refused presses.
        let is_kept = |deed: &Deed| !matches!(deed, Deed::ReleaseSpace);
        for deed in (0..SITTING).flat_map(|_| deeds(random)).filter(is_kept) {
            deed.on(&mut app);
            // A Korean syllable is several keys, of which only the last may have been refused.
            let is_request =
                matches!(&deed, Deed::Key(key) if key.is_ascii()) || matches!(deed, Deed::Paste(_));
            if is_request && app.was_rejected() {
                refused += usize::from(app.has_notice());
                is_in_doubt = true;
                // Any key lets go of what the mouse holds.
                twin.cancel_drag();
                // A palm must not take the key that is to clear the refusal.
                app.wait_ms(1000);
                twin.wait_ms(1000);
                continue;
            }
            deed.on(&mut twin);
            // Only a key clears the refusal's own words from the screen.
            if is_request && std::mem::take(&mut is_in_doubt) {
                assert_eq!(app.screen(80, 24), twin.screen(80, 24), "after {deed:?}");
            }
        }
        assert_eq!(app.saved_on_quit(), twin.saved_on_quit());
    });
    assert!(refused > 100);
}

#[test]
fn every_key_in_the_footer_does_something() {
    let mut tried = HashSet::new();
    sittings(|random| {
        let mut app = launch(&crate::solves_tab::cfop_journal());
        for _ in 0..SITTING / 5 {
            for deed in (0..4).flat_map(|_| deeds(random)) {
                deed.on(&mut app);
            }
            let keys = app.finish_newest_jobs().wait_ms(1000).footer_keys();
            // In focus there is no footer.
            let Some(key) = keys.choose(random) else { continue };
            // An undone move may be out of sight, behind the coach and the cube.
            let before = (app.buffer(80, 24), app.history_text());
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
                || (app.buffer(80, 24), app.history_text()) != before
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
