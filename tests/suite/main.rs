//! The app's tests. They are one binary, so that it is linked once.

mod all_solutions;
mod attempts;
mod blindfold;
mod challenges;
mod command_line;
mod command_palette;
mod common;
mod course;
mod cube_engine;
mod cube_tab;
mod cubes;
mod devices;
mod docs;
mod doctor;
mod drills;
#[cfg(unix)]
mod emulator;
mod events;
#[cfg(unix)]
mod export;
mod fewest_moves;
mod filtered_figures;
mod find;
#[cfg(unix)]
mod graphics;
mod hanoi_check;
mod hanoi_code;
mod hanoi_debug;
mod hanoi_engine;
mod hanoi_judge;
mod hanoi_lesson;
mod hanoi_tab;
mod hanoi_watching;
mod home;
mod import_again;
mod import_columns;
mod import_events;
mod import_sheets;
mod importing;
mod jobs;
mod korean;
mod layers;
mod learn;
mod learn_menu;
mod library;
mod live_prompt;
mod look;
mod merging;
mod methods;
mod mistakes;
mod mouse;
mod other_notations;
#[cfg(unix)]
mod particular_terminals;
mod pasting;
mod pictures;
mod portable_keys;
mod proofs;
#[cfg(unix)]
mod pty;
mod puzzles;
mod random_input;
mod random_keys;
mod random_machines;
mod real_cube;
mod released;
mod results;
mod review;
mod rounds;
mod screens;
mod session_review;
mod sessions;
mod settings;
mod sheet;
mod shells;
mod solve_list;
mod solve_mine;
mod solver;
mod solves_tab;
mod speedcubing;
mod storage;
#[cfg(unix)]
mod terminal;
mod text_graphics;
mod timer_options;
mod timer_tab;
mod trainer;
mod training_scrambles;
#[cfg(windows)]
mod windows;
mod written_rules;
