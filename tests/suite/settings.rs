use std::collections::HashSet;

use ratatui::style::Color;
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::{CONFIG, Home, split_args};

fn home_with_config(config: &str) -> Home {
    let home = Home::new();
    std::fs::create_dir_all(home.path(CONFIG).parent().unwrap()).unwrap();
    std::fs::write(home.path(CONFIG), config).unwrap();
    home
}

fn app_with_config(config: &str) -> Driver {
    Driver::with_config("", &home_with_config(config).path(CONFIG))
}

#[test]
fn flags_win_over_the_file() {
    let home = home_with_config(
        "\u{feff}version = 1\r\nscheme = \"codesquad\"\r\ninspection = true\r\ncolor = 256\r\n",
    );
    assert!(home.run_ok(&split_args("apply --size 2"), "").starts_with("      B B"));
    assert!(home.run_ok(&split_args("apply --size 2 --scheme wca"), "").starts_with("      W W"));
    let yellow_up = home_with_config("top = \"yellow\"").run_ok(&split_args("apply --size 2"), "");
    assert!(yellow_up.starts_with("      Y Y") && yellow_up.contains("R R   G G   O O   B B"));
}

#[test]
fn a_mistake_is_reported_with_its_line_and_costs_only_its_setting() {
    for (wrong, expected) in [
        ("keys = \"fast\"", "typed, letters, speed"),
        ("colour = 1", "colour"),
        ("view = ", ""),
        ("view = net", ""),
        ("view = “net”", ""),
        ("view = \"net", ""),
        ("view: \"net\"", ""),
        ("oops", ""),
        ("version = \"1\"", "version"),
        ("bindings.help = [\"F1\"", ""),
        ("speed-rows = [\n\"a\"\n\"b\"\n]", "comma"),
        ("scheme = \"wca\"", "duplicate"),
        ("colors.red = \"pink\"", "#"),
        ("bindings.help = \"Hyper+\\u001b\"", "Hyper+"),
        ("bindings = { reset = \"F12\", solve = \"F12\" }", "F12"),
        ("speed-rows = [\"abc\"]", "four rows"),
    ] {
        let apply = |line: &str| {
            let config = format!("scheme = \"codesquad\"\n{line}\ntop = \"yellow\"\n");
            home_with_config(&config).run(&split_args("apply --size 2"), "")
        };
        let output = apply(wrong);
        let error = &output.err;
        assert!(error.contains("line 2") && error.contains(expected), "{error}");
        assert!(error.lines().count() == 1 && !error.contains('\x1b'), "{error}");
        assert_eq!((output.code, &output.out), (0, &apply("").out), "{wrong}");
        assert!(output.out.starts_with("      Y Y"));
    }
}

#[test]
fn a_file_of_another_version_or_past_the_limit_is_not_read() {
    for (rest, expected) in
        [("version = 3".into(), "versions 1 and 2"), ("#".repeat(70_000), "64 KiB")]
    {
        let output =
            home_with_config(&format!("top = \"yellow\"\n{rest}")).run(&split_args("apply"), "");
        assert!(output.err.contains(expected) && output.out.trim_start().starts_with("W W"));
    }
}

#[test]
fn the_warning_stays_until_the_mistakes_are_read() {
    let mut app =
        app_with_config("keys = \"speed\"\nview = \"cube\"\n[bindings]\nhelp = \"Hyper+K\"\n");
    assert_shows(&app, "line 2");
    assert_shows(app.type_text("ij").press("Tab").wait_ms(60_000), "config error: Ctrl+S");
    assert_shows(app.press("F10"), "line 4: “Hyper+K”");
    assert_hides(app.press("Right"), "line 2");
    assert_hides(app.press("Esc"), "config error");
}

#[test]
fn own_keys_work_and_are_shown() {
    let mut app = app_with_config(
        "keys = \"speed\"\nlayout = \"dvorak\"\n[bindings]\nscramble = [\"F2\"]\nhelp = \"Ctrl+K\"\n",
    );
    assert_shows(&app, "F2 scramble");
    assert_shows(&app, "Ctrl+K help");
    assert!(app.press("Space").scramble().is_empty() && !app.press("F2").scramble().is_empty());
    assert_eq!(app.type_text("chtu").history().to_string(), "R U R' U'");
    assert_shows(app.press("Esc Ctrl+K"), "F2            :primary");
    assert_eq!(app.press("Esc F8 Space").wait_ms(900).press("F2").wait_ms(1200).timer_ms(), 1200);
    assert_shows(app.press("x"), "F2 start");
    assert_hides(app.enter(":size 2"), "The cube was reset");
    for (layout, keys) in [("colemak", "unet"), ("azerty", "ijkf")] {
        let mut app = app_with_config(&format!("keys = \"speed\"\nlayout = \"{layout}\""));
        assert_eq!(app.type_text(keys).history().to_string(), "R U R' U'");
    }
}

#[test]
fn six_faces_can_be_told_apart_at_every_depth() {
    for color in ["truecolor", "256", "16", "never"] {
        for extra in ["", "ascii = true", "scheme = \"colorblind\"", "theme = \"light\""] {
            for view in ["net", "3d"] {
                let mut app =
                    app_with_config(&format!("color = \"{color}\"\nview = \"{view}\"\n{extra}"));
                let (mut letters, mut colours) = (HashSet::new(), HashSet::new());
                for _ in 0..2 {
                    let buffer = app.press("F7").buffer(80, 24);
                    for cell in (2..19)
                        .flat_map(|y| (1..49).map(move |x| (x, y)))
                        .map(|position| &buffer[position])
                    {
                        letters.extend(
                            cell.symbol().chars().filter(|letter| "WRGYOB".contains(*letter)),
                        );
                        colours.insert(cell.bg);
                        assert!(color == "truecolor" || !matches!(cell.bg, Color::Rgb(..)));
                    }
                }
                let needs_letters = matches!(color, "16" | "never")
                    || extra.starts_with("ascii")
                    || extra.starts_with("scheme");
                assert_eq!(letters.len() == 6, needs_letters, "{color} {extra} {view}");
                assert!(
                    if color == "never" { colours.len() == 1 } else { colours.len() > 6 },
                    "{color} {extra} {view}"
                );
            }
        }
    }
}

#[test]
fn own_colours_are_used() {
    let app = app_with_config("[colors]\nred = \"#123456\"");
    assert!(app.buffer(80, 24).content.iter().any(|cell| cell.bg == Color::Rgb(0x12, 0x34, 0x56)));
}

#[test]
fn every_screen_can_be_ascii() {
    for (name, setup) in crate::screens::SCREENS {
        let mut app = app_with_config("ascii = true");
        setup(&mut app);
        for screen in [app.screen(80, 24), app.screen(160, 48)] {
            assert!(
                screen.chars().all(|glyph| glyph.is_ascii() || glyph.is_alphabetic()),
                "{name}\n{screen}"
            );
        }
    }
}

#[test]
fn korean_borders_line_up() {
    for (name, setup) in crate::screens::SCREENS {
        let mut app = Driver::launch("--lang ko");
        let buffer = setup(&mut app).buffer(80, 24);
        let sides = (0..80)
            .flat_map(|x| (1..22).map(move |y| (x, y)))
            .filter(|&position| matches!(buffer[position].symbol(), "╭" | "╮"));
        for (x, y) in sides.filter(|_| !name.starts_with("hanoi-tree")) {
            assert!("│╰╯╭╮─".contains(buffer[(x, y + 1)].symbol()), "{name} at {x},{y}");
        }
    }
}

#[test]
fn the_settings_screen_takes_effect_at_once() {
    let mut app = Driver::launch("");
    assert_hides(app.press("F10 Right Right Esc"), "Settings");
    assert_shows(&app, "speed keys");
}

#[cfg(unix)]
#[test]
fn the_settings_screen_keeps_comments_and_leaves_a_broken_file_alone() {
    let change = |config: &str, expected: &str| {
        let home = home_with_config(config);
        let mut pty = crate::pty::Pty::start(&home, &["--scheme", "codesquad"], &[]);
        pty.expect("CUBE>").send(":settings\r\r").expect(expected).send("\x03").exit_code();
        std::fs::read_to_string(home.path(CONFIG)).unwrap()
    };
    let mine = "# mine\nkeys = \"typed\"  # for now\n\n[colors] # later\n";
    assert_eq!(
        change(mine, "letter keys"),
        "# mine\nkeys = \"letters\"  # for now\nversion = 2\n\n[colors] # later\n"
    );
    assert_eq!(change("# empty", "letter keys"), "# empty\nversion = 2\nkeys = \"letters\"\n");
    assert_eq!(change("oops", "line 1"), "oops");
    assert_eq!(change("version = 3", "versions 1 and 2"), "version = 3");
    // Version 1 had another name for the Space key's action.
    let old = "version = 1 # old\n[bindings]\n  'Scramble' = 'F2' # mine\n";
    assert_eq!(
        change(old, "letter keys"),
        "version = 2 # old\nkeys = \"letters\"\n[bindings]\n  primary = 'F2' # mine\n"
    );
    assert_eq!(change("vew = 1", "letter keys"), "vew = 1\nversion = 2\nkeys = \"letters\"\n");
}

#[test]
fn a_changed_setting_is_announced_by_its_name_and_not_by_its_help_text() {
    assert_shows(Driver::launch("").enter(":blindfold on"), "Blindfolded: on");
    let mut app = Driver::launch("timer");
    assert_shows(app.enter(":time 9").press("Tab S"), "Order of the list: ");
}
