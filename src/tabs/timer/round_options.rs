//! Parses what follows `:round`, such as `mo3 cutoff 20 limit 1:00 target 15`.

use crate::context::{Context, ParseResult, Rejection};
use crate::event::Scoring;
use crate::settings::Choice;
use crate::text::{Phrase, printable, t};
use crate::timing::{Round, RoundFormat, typed};

/// Returns `round` with the options applied. It must have no times yet.
pub fn parse(
    options: &str,
    mut round: Round,
    scoring: Scoring,
    ctx: &Context,
) -> ParseResult<Round> {
    let options = options.to_lowercase().replace("time limit", "limit").replace(", ", " ");
    let options = options.replace("cumulative limit", "cumulative");
    let mut words = options.split([' ', '=']).filter(|word| !word.is_empty());
    let mut format = None;
    while let Some(word) = words.next() {
        if let Some(named) = RoundFormat::from_name(word).filter(|_| format.is_none()) {
            format = Some(named);
            continue;
        }
        let Some(time) = round.time_mut(word.trim_start_matches('-')) else {
            let (found, formats) = (printable(word), RoundFormat::NAMES.join(" "));
            return Err(Rejection::Reason(t!(ctx.text, BadRound, found, formats)));
        };
        let value = words.next().and_then(typed::parse_threshold);
        let value = value.ok_or_else(|| Rejection::Reason(t!(ctx.text, RoundNeedsTime, word)))?;
        if time.replace(value).is_some() {
            return Err(Rejection::Reason(t!(ctx.text, RoundSaidTwice, word)));
        }
    }
    round.format = format.unwrap_or(round.format);
    let Round { cutoff, target, format, .. } = round;
    let limit = round.limit.into_iter().chain(round.cumulative).min();
    let reason = match scoring {
        Scoring::Points
            if cutoff.or(limit).or(target).is_some() || format.is_decided_by_average() =>
        {
            Phrase::NotForMultiBlind
        }
        Scoring::Moves if limit.is_some() => Phrase::FmcHasOwnLimit,
        _ if cutoff.is_some() && format.attempts() == 1 => Phrase::CutoffNeedsAttempts,
        _ if limit.is_some() && cutoff > limit => Phrase::CutoffOverLimit,
        _ => return Ok(round),
    };
    Err(ctx.rejection(reason))
}
