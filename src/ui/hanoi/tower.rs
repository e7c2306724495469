//! The pane with the disks, drawn in the best way that fits.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{lanes, pegs};
use crate::app::hanoi::{Flight, HanoiTab, Mode};
use crate::hanoi::{Disk, Rules, Variant};
use crate::picture::tower::{Airborne, Tower};
use crate::text::t;
use crate::ui::screen::{Screen, padded};

pub fn of(tab: &HanoiTab, now: Instant) -> Tower {
    let rules = tab.solution().rules();
    let flying = |flight: Flight| Airborne::Flying(flight.of, flight.takeoff, flight.progress(now));
    match &tab.mode {
        Mode::Playing(game) => Tower {
            position: game.stop().position.clone(),
            rules,
            airborne: game.lifted.map(Airborne::Lifted).or(game.flight.map(flying)),
            call: None,
        },
        Mode::Watching(watch) => Tower {
            position: watch.shown().clone(),
            rules,
            airborne: watch.flight.map(flying),
            call: Some(watch.selected().call),
        },
    }
}

pub fn draw(tab: &HanoiTab, screen: &mut Screen, area: Rect) {
    let tower = of(tab, screen.shell.now);
    let rules = tower.rules;
    let inside = screen.pane(&rules_name(rules, screen), area);
    if let Mode::Watching(watch) = &tab.mode
        && !watch.is_at_end()
    {
        let seconds = tab.speed.seconds_for(&tab.moves_left());
        screen.pane_note(&t!(screen.text, TimeLeft, time = screen.text.time_span(seconds)), area);
    }
    match pegs::stand(&tower, screen.theme, inside) {
        Some(stand) => pegs::draw(tower, stand, screen, inside),
        None if lanes::rows_for(&tower, inside.width) <= inside.height => {
            lanes::draw(&tower, screen, inside)
        }
        None => digits(&tower, screen, padded(inside, 1)),
    }
}

/// The last resort: each disk is the number of its peg.
fn digits(tower: &Tower, screen: &mut Screen, area: Rect) {
    let disks = (1..=tower.position.disks().get()).rev().map(Disk);
    let cells: Vec<Span> = disks
        .map(|disk| {
            let mark =
                if tower.is_marked(disk) { Style::new().bold().underlined() } else { Style::new() };
            Span::styled(
                tower.position.peg_of(disk).to_string(),
                screen.theme.on(screen.theme.disk(disk)).patch(mark),
            )
        })
        .collect();
    let per_row = usize::from(area.width / 10).max(1) * 10;
    let mut lines: Vec<Line> = cells.chunks(per_row).map(|row| Line::from(row.to_vec())).collect();
    lines.push(Line::styled(t!(screen.text, DigitsLegend), screen.theme.muted));
    screen.paragraph(lines, area);
}

fn rules_name(rules: Rules, screen: &Screen) -> String {
    let pegs = rules.last_peg().number();
    match rules.variant {
        Variant::Classic => t!(screen.text, RulesClassic, pegs = pegs),
        Variant::Cyclic => t!(screen.text, RulesCyclic),
        Variant::Adjacent => t!(screen.text, RulesAdjacent),
    }
}
