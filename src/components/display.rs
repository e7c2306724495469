//! How a cube is looked at and turned, wherever one is shown.

use crate::context::input::Action;
use crate::context::input::{Argument, Bindings, ClickTarget, FooterRank, Gesture};
use crate::context::{Context, ParseResult, Rejection, Tone};
use crate::picture::{Camera, Degrees, PieceColours};
use crate::settings::{Animation, CameraPreset, KeyMode, Switch, View};
use crate::text::{Phrase, printable, t};

/// For each column that the pointer is dragged.
const ORBIT: Degrees = 3.0;

#[derive(Clone, Debug)]
pub enum ViewCommand {
    View(View),
    Animation(Animation),
    Camera(Camera),
    Stance(CameraPreset),
    HiddenFaces(Switch),
    Labels(Switch),
    Outline(Option<PieceColours>),
    Keys(KeyMode),
    Diagram(Switch),
}

pub fn bindings(ctx: &Context) -> Bindings<'_, ViewCommand> {
    let settings = &ctx.settings;
    let camera = ctx.camera;
    let mut bindings = ctx.bindings();

    // The key leaves out `auto`, which looks the same as one of the others.
    let next = match settings.view {
        View::Auto | View::Net => View::Solid,
        View::Solid => View::Both,
        View::Both => View::Net,
    };
    bindings
        .action(Action::View, ViewCommand::View(next))
        .label(Phrase::HintView)
        .rank(FooterRank::Common);
    bindings
        .with_argument(Action::View, |argument| ctx.parse_choice(argument).map(ViewCommand::View));
    bindings.with_argument(Action::Animation, |argument| {
        ctx.parse_or_cycle(argument, settings.animation).map(ViewCommand::Animation)
    });
    bindings
        .action(Action::CameraFlip, ViewCommand::Camera(camera.opposite()))
        .label(Phrase::HintFlip)
        .rank(FooterRank::Rare);
    for (action, moved) in [
        (Action::CameraLeft, camera.step(-1, 0)),
        (Action::CameraRight, camera.step(1, 0)),
        (Action::CameraUp, camera.step(0, 1)),
        (Action::CameraDown, camera.step(0, -1)),
        (Action::CameraReset, Camera::from_preset(settings.camera)),
    ] {
        bindings.action(action, ViewCommand::Camera(moved));
    }
    bindings.gesture(move |gesture| {
        let Gesture::Drag(hold, step) = gesture else { return None };
        let orbited = ViewCommand::Camera(camera.orbit(step * ORBIT));
        (hold.target == ClickTarget::BesideCube).then_some(Ok(orbited))
    });
    bindings
        .with_argument(Action::Camera, |argument| {
            ctx.parse_or_cycle(argument, settings.camera).map(ViewCommand::Stance)
        })
        .label(Phrase::HintCamera)
        .rank(FooterRank::Rare);
    bindings
        .with_argument(Action::HiddenFaces, |argument| {
            ctx.parse_or_cycle(argument, settings.hidden_faces).map(ViewCommand::HiddenFaces)
        })
        .label(Phrase::HintHiddenFaces)
        .rank(FooterRank::Rare);
    bindings.with_argument(Action::Labels, |argument| {
        ctx.parse_or_cycle(argument, settings.labels).map(ViewCommand::Labels)
    });
    bindings.with_argument(Action::Outline, |argument| {
        read_piece(argument, ctx).map(ViewCommand::Outline)
    });
    bindings
}

fn read_piece(argument: &Argument, ctx: &Context) -> ParseResult<Option<PieceColours>> {
    let piece = PieceColours::parse(argument, ctx.settings.colours());
    let takes_outline_away = argument.is_empty() && ctx.outlined.is_some();
    if piece.is_none() && !takes_outline_away {
        return Err(Rejection::Reason(t!(ctx.text, NoSuchColours, found = printable(argument))));
    }
    Ok(piece)
}

pub fn key_mode_bindings(ctx: &Context) -> Bindings<'_, ViewCommand> {
    let mut bindings = ctx.bindings();
    let keys =
        |argument: &_| ctx.parse_or_cycle(argument, ctx.settings.keys).map(ViewCommand::Keys);
    bindings.with_argument(Action::Keys, keys).label(Phrase::HintKeys).rank(FooterRank::Common);
    bindings.with_argument(Action::Keyboard, |argument| {
        ctx.parse_or_cycle(argument, ctx.keyboard_diagram).map(ViewCommand::Diagram)
    });
    bindings
}

/// All of them, for a screen that they do not change and whose footer should not name them.
pub fn quiet_bindings(ctx: &Context) -> Bindings<'_, ViewCommand> {
    let mut all = bindings(ctx);
    all.append(key_mode_bindings(ctx));
    all.unlabelled()
}

impl ViewCommand {
    pub fn run(self, ctx: &mut Context) {
        match self {
            ViewCommand::View(view) => {
                ctx.settings.view = view;
                ctx.announce_setting(Phrase::SettingView, view);
            }
            ViewCommand::Animation(animation) => {
                ctx.settings.animation = animation;
                ctx.announce_setting(Phrase::ActionAnimation, animation);
            }
            ViewCommand::Camera(camera) => ctx.camera = camera,
            ViewCommand::Stance(stance) => {
                ctx.settings.camera = stance;
                ctx.camera = Camera::from_preset(stance);
                ctx.announce_setting(Phrase::SettingCamera, stance);
            }
            ViewCommand::HiddenFaces(switch) => {
                ctx.settings.hidden_faces = switch;
                ctx.announce_setting(Phrase::SettingHiddenFaces, switch);
            }
            ViewCommand::Labels(switch) => {
                ctx.settings.labels = switch;
                ctx.announce_setting(Phrase::SettingLabels, switch);
            }
            ViewCommand::Outline(piece) => ctx.outlined = piece,
            ViewCommand::Keys(mode) => {
                ctx.settings.keys = mode;
                ctx.notify(Tone::Plain, ctx.text.about_key_mode(mode));
            }
            ViewCommand::Diagram(switch) => ctx.keyboard_diagram = switch,
        }
    }
}
