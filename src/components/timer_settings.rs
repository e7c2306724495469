//! The commands that set how an attempt starts, and what is shown around it.

use crate::context::input::{Action, Argument, Bindings};
use crate::context::{Context, ParseResult, Rejection, Tone};
use crate::settings::{Field, HoldTime, ShownAverages};
use crate::text::{printable, t};

const COMMANDS: [(Action, Field); 7] = [
    (Action::InspectionCount, Field::InspectionCount),
    (Action::BlindInspection, Field::BlindInspection),
    (Action::Hold, Field::Hold),
    (Action::RunningTime, Field::RunningTime),
    (Action::Picture, Field::Picture),
    (Action::ScrambleSize, Field::ScrambleSize),
    (Action::Averages, Field::Averages),
];

/// A setting, with a value that is valid for it.
#[derive(Clone, Debug)]
pub struct ChangeSetting(Field, String);

/// Without an argument, a command goes on to the setting's next value.
pub fn bindings(ctx: &Context) -> Bindings<'_, ChangeSetting> {
    let mut bindings = ctx.bindings();
    for (action, field) in COMMANDS {
        bindings.with_argument(action, move |value| parse(field, value, ctx));
    }
    bindings
}

fn parse(field: Field, value: &Argument, ctx: &Context) -> ParseResult<ChangeSetting> {
    let value = if value.is_empty() { field.next_value(&ctx.settings) } else { value };
    if field.set(&mut ctx.settings.clone(), value).is_some() {
        return Ok(ChangeSetting(field, value.into()));
    }
    Err(Rejection::Reason(match field {
        Field::Hold => t!(ctx.text, BadHold, limit = HoldTime::MAX_MILLIS),
        Field::Averages => t!(ctx.text, BadAverages, limit = ShownAverages::MAX),
        _ => t!(ctx.text, NotOneOf, found = printable(value), names = field.values().join(", ")),
    }))
}

impl ChangeSetting {
    pub fn run(self, ctx: &mut Context) {
        let ChangeSetting(field, value) = self;
        field.set(&mut ctx.settings, &value);
        let value = t!(ctx.text, SettingValue, name = field.value(&ctx.settings));
        ctx.notify(Tone::Plain, format!("{}: {value}", ctx.text.setting(field)));
    }
}
