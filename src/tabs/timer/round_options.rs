//! Parses what follows `:round`, such as `mo3 cutoff 20 limit 1:00 target 15`.

use crate::context::{Context, ParseResult, Rejection};
use crate::event::Scoring;
use crate::settings::Choice;
use crate::text::{Phrase, printable, t};
use crate::timing::{Centis, Round, RoundFormat, typed};

/// Returns `usual` with the options applied, and the target if one is given.
pub fn parse(
    options: &str,
    usual: Round,
    scoring: Scoring,
    ctx: &Context,
) -> ParseResult<(Round, Option<Centis>)> {
    let options = options.to_lowercase().replace("time limit", "limit").replace(", ", " ");
    let mut words = options.split([' ', '=']).filter(|word| !word.is_empty());
    let (mut format, mut cutoff, mut limit, mut target) = (None, None, None, None);
    while let Some(word) = words.next() {
        let twice = || Rejection::Reason(t!(ctx.text, RoundSaidTwice, word));
        let time = match (word.trim_start_matches('-'), RoundFormat::from_name(word)) {
            ("cutoff", _) => &mut cutoff,
            ("limit", _) => &mut limit,
            ("target", _) => &mut target,
            (_, Some(named)) if format.replace(named).is_none() => continue,
            _ => {
                let formats = RoundFormat::NAMES.join(" ");
                return Err(Rejection::Reason(t!(
                    ctx.text,
                    BadRound,
                    found = printable(word),
                    formats
                )));
            }
        };
        let value = words.next().and_then(typed::parse_threshold);
        let value = value.ok_or_else(|| Rejection::Reason(t!(ctx.text, RoundNeedsTime, word)))?;
        if time.replace(value).is_some() {
            return Err(twice());
        }
    }
    let round = Round { format: format.unwrap_or(usual.format), cutoff, limit, ..usual };
    let reason = match scoring {
        Scoring::Points
            if cutoff.or(limit).or(target).is_some() || round.format.is_decided_by_average() =>
        {
            Phrase::NotForMultiBlind
        }
        Scoring::Moves if limit.is_some() => Phrase::FmcHasOwnLimit,
        _ if cutoff.is_some() && round.format.attempts() == 1 => Phrase::CutoffNeedsAttempts,
        _ if limit.is_some() && cutoff > limit => Phrase::CutoffOverLimit,
        _ => return Ok((round, target)),
    };
    Err(ctx.rejection(reason))
}
