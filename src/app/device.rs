//! Connecting to a smart cube or a mat, and passing its events to the tab on screen.

use super::App;
use super::command_palette::PaletteCommand;
use crate::components::attempt::Attempt;
use crate::context::input::{Action, Bindings};
use crate::context::{AppCommand, Context, Device, DeviceStatus, Effect, Rejection, Tab, Tone};
use crate::device::{CubeEvent, DeviceEvent, DeviceKind, DeviceSource, MAX_NAME_CHARS, MatEvent};
use crate::tabs::KeyUse;
use crate::text::{Phrase, printable, t};
use crate::timing::PuzzleMode;

/// At this charge or less, the user is warned.
const LOW_BATTERY: u8 = 10;

#[derive(Clone, Debug)]
pub enum DeviceCommand {
    Connect(DeviceSource),
    Disconnect,
    MarkSolved,
}

pub fn bindings(ctx: &Context) -> Bindings<'_, DeviceCommand> {
    let mut bindings = ctx.bindings();
    bindings.with_argument(Action::Connect, |name| {
        let too_long =
            || Rejection::Reason(t!(ctx.text, DeviceNameTooLong, limit = MAX_NAME_CHARS));
        DeviceSource::parse(name).map(DeviceCommand::Connect).ok_or_else(too_long)
    });
    bindings.try_action(Action::Disconnect, || match ctx.device.status {
        DeviceStatus::Off => Err(ctx.rejection(Phrase::DeviceNone)),
        _ => Ok(DeviceCommand::Disconnect),
    });
    bindings.try_action(Action::MarkSolved, || match ctx.device.source {
        _ if !ctx.has_smart_cube() => Err(ctx.rejection(Phrase::SmartNone)),
        Some(DeviceSource::Recording(_)) => Err(ctx.rejection(Phrase::SmartIsRecording)),
        _ => Ok(DeviceCommand::MarkSolved),
    });
    bindings
}

impl App {
    pub(super) fn run_device(&mut self, command: DeviceCommand) {
        if !matches!(command, DeviceCommand::MarkSolved)
            && self.ctx.device.status != DeviceStatus::Off
        {
            self.handle_device_event(DeviceEvent::Ended(None));
        }
        let ctx = &mut self.ctx;
        match command {
            DeviceCommand::Connect(source) => {
                ctx.notice = ctx.notice.take().filter(|notice| notice.tone != Tone::Plain);
                if let Some(message) =
                    ctx.text.device_search(&source).filter(|_| ctx.notice.is_none())
                {
                    ctx.notify(Tone::Plain, message);
                }
                ctx.device = Device::searching(source.clone());
                ctx.request(Effect::Connect(source));
            }
            DeviceCommand::Disconnect => ctx.request(Effect::Disconnect),
            DeviceCommand::MarkSolved => {
                ctx.request(Effect::MarkSolved);
                ctx.notify(Tone::Good, t!(ctx.text, SmartMarkedSolved));
            }
        }
    }

    pub(super) fn handle_device_event(&mut self, event: DeviceEvent) {
        self.announce(&event);
        let has_failed = matches!(event, DeviceEvent::Ended(Some(_)));
        let failure = self.ctx.notice.clone().filter(|_| has_failed);
        let event = self.ctx.device.apply(event, self.ctx.settings.colours());
        let is_timing =
            |app: &App| app.key_use().stopwatch().is_some_and(Attempt::is_stopwatch_busy);
        // A solve on the mat would otherwise be lost, for instance while the one before it is reviewed.
        if matches!(event, DeviceEvent::Mat(MatEvent::Started(_))) && !is_timing(self) {
            self.open_tab(Tab::Timer);
        }
        if self.tab == Tab::Timer
            && matches!(
                event,
                DeviceEvent::Cube(CubeEvent::Turn(_)) | DeviceEvent::Mat(MatEvent::Started(_))
            )
        {
            self.ctx.last_discipline.mode = PuzzleMode::Real;
        }
        self.with_tab(self.tab, |tab, ctx| tab.on_device_event(&event, ctx));
        if let Some((failure, notice)) =
            failure.zip(self.ctx.notice.as_mut()).filter(|(old, new)| old != *new)
        {
            notice.message = format!("{} {}", notice.message, failure.message);
        }
        // A clock that the device has started takes the keys, so nothing else may seem to have them.
        if is_timing(self) && self.palette.is_open {
            self.run_palette(PaletteCommand::Close);
        }
        if self.tab == Tab::Timer
            && self.timer.attempt.source.is_device()
            && self.timer.attempt.is_running()
        {
            self.popup = None;
        }
        // The advice in an error needs more than the one line that a board has for notices.
        let is_free = self.popup.is_none() && !self.palette.is_open && !self.is_attempting();
        let is_board = matches!(self.key_use(), KeyUse::Board(_));
        if let Some(notice) = self.ctx.notice.take_if(|_| has_failed && is_board && is_free) {
            let title = t!(self.ctx.text, DeviceNotConnected);
            self.run_app_command(AppCommand::ShowText { title, body: notice.message });
        }
    }

    /// The tab may replace the notice with one that says what the event means for its attempt.
    fn announce(&mut self, event: &DeviceEvent) {
        let ctx = &mut self.ctx;
        let text = &ctx.text;
        let (tone, message) = match event {
            DeviceEvent::Connected(_, name) => {
                (Tone::Good, t!(text, DeviceConnected, name = printable(name)))
            }
            DeviceEvent::Disconnected if ctx.device.is_connected(DeviceKind::Mat) => {
                (Tone::Warning, t!(text, MatSilent))
            }
            DeviceEvent::Disconnected => (Tone::Warning, t!(text, SmartCutOff)),
            DeviceEvent::Ended(Some(error)) => (Tone::Bad, text.device_error(error, ":connect")),
            // The end of a recording must not hide what became of its solve.
            DeviceEvent::Ended(None)
                if ctx.notice.as_ref().is_some_and(|notice| notice.tone == Tone::Warning) =>
            {
                return;
            }
            DeviceEvent::Ended(None) => (Tone::Plain, t!(text, DeviceEnded)),
            DeviceEvent::Cube(CubeEvent::Lost(loss)) => (Tone::Warning, text.lost_turns(loss)),
            DeviceEvent::Cube(CubeEvent::Delayed) => (Tone::Warning, t!(text, SmartDelayed)),
            &DeviceEvent::Cube(CubeEvent::Battery(charge @ ..=LOW_BATTERY)) => {
                (Tone::Warning, t!(text, SmartBatteryLow, charge))
            }
            // On the Timer tab, what was said of the last solve stays while the next is scrambled.
            DeviceEvent::Cube(CubeEvent::Turn(_)) => {
                let is_answered = |message: &String| *message == t!(text, SmartDelayed);
                let is_known = ctx.smart_cube().is_some();
                if is_known && self.tab != Tab::Timer
                    || ctx.notice.as_ref().is_some_and(|it| is_answered(&it.message))
                {
                    ctx.notice = None;
                }
                return;
            }
            DeviceEvent::Cube(CubeEvent::State(_) | CubeEvent::Battery(_))
            | DeviceEvent::Mat(_) => return,
        };
        ctx.notify(tone, message);
    }
}
