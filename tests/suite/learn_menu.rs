//! Helpers that open the Learn tab's activities, and read the coach's pane.

use twistack::internals::Driver;

pub const STAGES: [&str; 8] = [
    "Daisy",
    "Cross",
    "First corners",
    "Middle layer",
    "Top cross",
    "Top edges",
    "Top corners",
    "Last twists",
];

/// Each course's name, the flags with which `solve` uses it, and its stages as the menu names them.
pub const COURSES: [(&str, &str, &[&str]); 3] = [
    ("beginner", "--method beginner", &STAGES),
    (
        "two-look",
        "--method two-look",
        &["Direct cross", "Pairs (F2L)", "OLL edges", "OLL corners", "PLL corners", "PLL edges"],
    ),
    ("2x2", "--size 2 --method beginner", &["First layer", "Top corners", "Last twists"]),
];

/// Selects a row of the menu in the section that `command` opens, such as `:course 2x2`, or in the open one.
pub fn select<'a>(app: &'a mut Driver, command: &str, name: &str) -> &'a mut Driver {
    if !command.is_empty() {
        app.enter(command);
    }
    app.press("Home");
    let title = format!("╭ {name} ");
    for _ in 0..30 {
        if app.screen(120, 40).contains(&title) {
            return app;
        }
        app.press("Down");
    }
    panic!("the menu has no {name}:\n{}", app.current_screen());
}

pub fn open<'a>(app: &'a mut Driver, command: &str, name: &str) -> &'a mut Driver {
    select(app, command, name).press("Enter")
}

/// Opens a stage at this help level, and leaves its introduction.
pub fn open_stage<'a>(app: &'a mut Driver, course: &str, name: &str, help: &str) -> &'a mut Driver {
    select(app, &format!(":course {course}"), name).click_on(&format!(" {help} "));
    if app.current_screen().contains("Space begins") { app.press("Space") } else { app }
}

/// The text of the pane on the right, as one line.
pub fn side_text(app: &Driver) -> String {
    let screen = app.current_screen();
    let rows = screen.lines().filter_map(|line| line.rsplit('│').nth(1));
    rows.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_says(app: &Driver, wanted: &str) {
    assert!(side_text(app).contains(wanted), "{wanted:?} is not said:\n{}", app.current_screen());
}

/// The move that is highlighted in the pane on the right.
pub fn next_move(app: &Driver) -> Option<String> {
    let buffer = app.buffer(80, 24);
    let tab =
        (0..80).map(|x| &buffer[(x, 0)]).find(|cell| cell.bg != ratatui::style::Color::Reset)?;
    let cells = (9..20).flat_map(|y| (38..79).map(move |x| (x, y))).map(|at| &buffer[at]);
    let name: String = cells.filter(|cell| cell.bg == tab.bg).map(|cell| cell.symbol()).collect();
    Some(name).filter(|name| !name.is_empty())
}
