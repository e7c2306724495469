//! The words that go with a smart cube on several screens.

use ratatui::style::Style;

use super::{GuideStatus, ScrambleGuide, drill_hold};
use crate::cube::Face;
use crate::method::hold::Hold;
use crate::text::t;
use crate::widgets::Screen;

/// "white on top, green in front".
pub fn hold_note(hold: Hold, screen: &Screen) -> String {
    let colours = screen.ctx.settings.colours();
    let [top, front] =
        [Face::U, Face::F].map(|face| screen.text.colour(hold.colour(face), colours));
    t!(screen.text, HeldAs, top, front)
}

/// How to hold the cube for a drill.
pub fn drill_note(screen: &Screen) -> String {
    t!(screen.text, SmartDrill, hold = hold_note(drill_hold(screen.ctx), screen))
}

/// What the user should do next, while the cube is not scrambled yet.
pub fn guide_note(guide: &ScrambleGuide, screen: &Screen) -> (String, Style) {
    let Screen { text, theme, ctx, .. } = *screen;
    let hold = hold_note(guide.hold(), screen);
    match guide.status() {
        GuideStatus::Strayed(moves) => {
            (t!(text, SmartTurnBack, moves = moves.to_string()), theme.bad.bold())
        }
        GuideStatus::Waiting if ctx.smart_cube().is_none() => {
            (t!(text, SmartAwaitingState), theme.muted)
        }
        GuideStatus::Waiting => (t!(text, Thinking), theme.muted),
        _ if guide.other_moves().is_some() => (t!(text, SmartFromHere, hold), theme.muted),
        GuideStatus::OnTrack | GuideStatus::Done => (t!(text, SmartScramble, hold), theme.muted),
    }
}
