//! The symbols that stand in for keys which VS Code, tmux, screen or a laptop keep for themselves.

use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::Home;

/// Each symbol, with the key that does the same.
const SYMBOLS: [(&str, &str); 10] = [
    ("#", "F3"),
    ("@", "Ctrl+A"),
    ("|", "F7"),
    ("%", "Ctrl+B"),
    ("$", "F6"),
    ("*", "F5"),
    ("<", "Home"),
    (">", "End"),
    ("{", "PageUp"),
    ("}", "PageDown"),
];

fn app_with_config(config: &str) -> Driver {
    let home = Home::new();
    std::fs::write(home.path("config.toml"), config).unwrap();
    Driver::with_config("", &home.path("config.toml"))
}

#[test]
fn each_symbol_works_in_every_key_mode_and_layout() {
    for settings in ["keys = 'typed'", "keys = 'letters'", "keys = 'speed'\nlayout = 'azerty'"] {
        for (symbol, key) in SYMBOLS {
            let [with_symbol, with_key, without] = [symbol, key, ""].map(|keys| {
                let mut app = app_with_config(&format!("view = '3d'\n{settings}"));
                app.enter(":scramble R U F")
                    .paste(&"L D F2 R B' ".repeat(80))
                    .press("Enter Left")
                    .screen(80, 24);
                app.press("PageUp").wait_ms(9000).screen(80, 24);
                app.press(keys).wait_ms(9000).screen(80, 24)
            });
            assert_eq!(with_symbol, with_key, "{symbol} with {settings}");
            assert_ne!(with_symbol, without, "{symbol} with {settings}");
        }
    }
}

#[test]
fn a_symbol_is_text_inside_a_line_and_the_footer_offers_no_function_key_instead() {
    let mut app = Driver::launch("");
    app.type_text("(R U)*2");
    assert!(app.screen(200, 24).lines().last().is_some_and(|footer| !footer.contains('F')));
    assert_shows(app.press("Enter"), "4 moves");
}

#[test]
fn a_symbol_among_the_user_s_speed_keys_still_turns() {
    let rows = r#"speed-rows = ["1234567890", "qwertzuiop", "asdfghjkl#", "yxcvbnm,.*"]"#;
    let mut app = app_with_config(&format!("keys = 'speed'\n{rows}"));
    assert_shows(app.type_text("#*"), "y   Dw'");
    assert_hides(&app, "Daisy");
    assert_shows(app.press("F3"), "View: ");
}
