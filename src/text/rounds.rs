//! Writes the results of a round as a scorecard has them.

use super::{Text, t};
use crate::settings::Choice;
use crate::timing::{AttemptNumber, Centis, CutoffStatus, Penalty, SINGLE, Scorecard, SolveResult};

impl Text {
    /// One attempt's official result. A time over the limit is a DNF. It is empty for an attempt that was not made.
    pub fn round_single(&self, card: &Scorecard, number: AttemptNumber) -> String {
        let Some((solve, result)) = card.solve(number).zip(card.result(number)) else {
            return String::new();
        };
        match solve.result {
            SolveResult::Dns | SolveResult::MultiBlind { .. } => solve.result.to_short_string(),
            _ if result == Centis::DNF => result.to_string(),
            SolveResult::Time { penalty: Penalty::Plus(_), .. } => format!("{result}+"),
            _ => card.scoring.format(Some(result), SINGLE),
        }
    }

    /// Like [`Self::round_single`], in brackets if the average drops it.
    pub fn round_attempt(&self, card: &Scorecard, number: AttemptNumber) -> String {
        let single = self.round_single(card, number);
        if card.is_dropped(number) { format!("({single})") } else { single }
    }

    /// What decides the round, as in `ao5 12.34` or `bo3 1:02.34`, or else why it has no such result.
    pub fn round_result(&self, card: &Scorecard) -> String {
        let format = card.round.format;
        let result = match (card.window(), card.best_attempt()) {
            _ if card.next_attempt().is_some() => return t!(self, RoundUnfinished),
            _ if card.cutoff_status() == Some(CutoffStatus::Missed) => {
                return t!(self, RoundMissedCutoff);
            }
            (Some(window), _) if format.is_decided_by_average() => {
                card.scoring.format(card.average(), window)
            }
            (_, best) => best.map(|number| self.round_single(card, number)).unwrap_or_default(),
        };
        format!("{} {result}", format.name())
    }
}
