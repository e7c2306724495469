//! The commands that set how an attempt starts, what is shown around it, and how a blindfold memo is traced.

use crate::context::input::{Action, Argument, Bindings};
use crate::context::{Context, ParseResult, Rejection, Tone};
use crate::settings::{Field, HoldTime, ShownAverages};
use crate::text::{printable, t};

const COMMANDS: [(Action, Field); 10] = [
    (Action::InspectionCount, Field::InspectionCount),
    (Action::BlindInspection, Field::BlindInspection),
    (Action::Hold, Field::Hold),
    (Action::RunningTime, Field::RunningTime),
    (Action::Picture, Field::Picture),
    (Action::ScrambleSize, Field::ScrambleSize),
    (Action::Averages, Field::Averages),
    (Action::Buffers, Field::Buffers),
    (Action::MemoLetters, Field::MemoLetters),
    (Action::MemoHold, Field::MemoHold),
];

/// A setting, with a value that is valid for it.
#[derive(Clone, Debug)]
pub struct ChangeSetting(Field, String);

/// Without an argument, a command goes on to the setting's next value. One that the user has written out is only shown.
pub fn bindings(ctx: &Context) -> Bindings<'_, ChangeSetting> {
    let mut bindings = ctx.bindings();
    for (action, field) in COMMANDS {
        bindings.with_argument(action, move |value| parse(field, value, ctx));
    }
    bindings
}

fn parse(field: Field, value: &Argument, ctx: &Context) -> ParseResult<ChangeSetting> {
    let present = field.value(&ctx.settings);
    let value = match value {
        "" if Field::ON_SCREEN.contains(&field) => field.next_value(&ctx.settings),
        "" => &present,
        value => value,
    };
    let mut changed = ctx.settings.clone();
    let is_valid = field.set(&mut changed, value).is_some();
    if is_valid && (field != Field::MemoHold || changed.memo_hold.is_possible(changed.colours())) {
        return Ok(ChangeSetting(field, value.into()));
    }
    Err(Rejection::Reason(match field {
        Field::Hold => t!(ctx.text, BadHold, limit = HoldTime::MAX_MILLIS),
        Field::Averages => t!(ctx.text, BadAverages, limit = ShownAverages::MAX),
        Field::Buffers => t!(ctx.text, BadBuffers),
        Field::MemoLetters => t!(ctx.text, BadMemoLetters),
        Field::MemoHold => t!(ctx.text, BadMemoHold),
        _ => t!(ctx.text, NotOneOf, found = printable(value), names = field.values().join(", ")),
    }))
}

impl ChangeSetting {
    pub fn run(self, ctx: &mut Context) {
        let ChangeSetting(field, value) = self;
        field.set(&mut ctx.settings, &value);
        ctx.config_errors.retain(|error| error.field != Some(field));
        let value = t!(ctx.text, SettingValue, name = field.value(&ctx.settings));
        ctx.notify(Tone::Plain, format!("{}: {value}", ctx.text.setting(field)));
    }
}
