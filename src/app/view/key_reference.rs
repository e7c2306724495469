//! Generates docs/keys.md from the table of actions.

use itertools::Itertools;

use crate::context::input::{ACTIONS, Keymap, Scope};
use crate::settings::{Choice, Language};
use crate::text::Text;

const INTRODUCTION: &str = "\
# Keys and commands

Press `?` in the app to see what each key does on the screen that you are on. This page lists all the default keys.

`:` opens the command palette. Type what you want in your own words, such as `blind` or `colour`, in English or Korean.
Choose a row with ↑ and ↓, and press Enter. The commands that fit the screen come first, and each row shows its key. In
the top row, ↑ recalls your earlier commands.

You can also type a whole command and press Enter. Tab writes out the selected row.

| Type | What happens |
|---|---|
| `:size 4` | The cube becomes a 4x4 |
| `:view net` | The cube is drawn as a net. Without an argument, `:view` goes to the next value |
| `:disks 3` | The Hanoi tab opens with three disks, even if you were on another tab |

A key is listed once, under the tab that it mainly belongs to. For example, the Timer tab also uses the Solves tab's keys for
penalties, comments and deleting; see [timer.md](timer.md).

The palette and the help list the commands for [blindfold](blindfold.md) and [fewest moves](fewest-moves.md) only where they are used: on the
Timer tab in those events, in the memo's review and in the tracing drill. Elsewhere, type such a command's name.

The screens show an action's first key, which works in VS Code, in tmux and on a laptop.

In the tables below, `a|b` is a choice of values, and an argument in `[brackets]` is optional. To change a key, see
[settings.md](settings.md#change-a-key).
";

pub fn key_reference() -> String {
    let text = Text::new(Language::English);
    let keymap = Keymap::new(&Default::default());
    let mut page = String::from(INTRODUCTION);
    for &scope in Scope::ALL {
        let title = text.phrase(scope.title());
        page += &format!("\n## {title}\n\n| Keys | Command | What it does |\n|---|---|---|\n");
        for info in ACTIONS.iter().filter(|info| info.scope == scope) {
            let keys = keymap.keys(info.action).iter().map(|key| format!("`{key}`")).join(" ");
            let syntax = info.syntax().replace('|', "\\|");
            page += &format!("| {keys} | `{syntax}` | {} |\n", text.phrase(info.about));
        }
    }
    page
}
