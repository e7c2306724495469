//! The commands that set the view, the camera and the key mode. They work wherever a puzzle is shown.

use crate::context::input::{Action, Argument, Bindings, ClickTarget, FooterRank, Gesture};
use crate::context::{Context, ParseResult, Rejection, Tone};
use crate::picture::{Camera, Degrees, PieceColours};
use crate::settings::{Animation, CameraPreset, KeyMode, Switch, View};
use crate::text::{Phrase, printable, t};

/// How far the camera moves for each column that the pointer is dragged.
const ORBIT_PER_COLUMN: Degrees = 3.0;

#[derive(Clone, Debug)]
pub enum DisplayCommand {
    View(View),
    Animation(Animation),
    Camera(Camera),
    ResetCamera,
    CameraPreset(CameraPreset),
    HiddenFaces(Switch),
    Labels(Switch),
    Outline(Option<PieceColours>),
    KeyMode(KeyMode),
    KeyboardDiagram(Switch),
}

pub fn bindings(ctx: &Context) -> Bindings<'_, DisplayCommand> {
    let Context { settings, camera, .. } = ctx;
    let mut bindings = ctx.bindings();

    let next_view = DisplayCommand::View(match settings.view {
        View::Auto => View::Solid,
        View::Solid => View::Both,
        View::Both => View::Net,
        View::Net => View::Auto,
    });
    bindings.action(Action::View, next_view).label(Phrase::FooterView).rank(FooterRank::Common);
    bindings.with_argument(Action::View, |name| ctx.parse_choice(name).map(DisplayCommand::View));
    bindings.choice(Action::Animation, settings.animation, DisplayCommand::Animation);
    let flip = DisplayCommand::Camera(camera.opposite());
    bindings.action(Action::CameraFlip, flip);
    for (action, moved) in [
        (Action::CameraLeft, camera.step(-1, 0)),
        (Action::CameraRight, camera.step(1, 0)),
        (Action::CameraUp, camera.step(0, 1)),
        (Action::CameraDown, camera.step(0, -1)),
    ] {
        bindings.action(action, DisplayCommand::Camera(moved));
    }
    let has_moved = *camera != Camera::from_preset(settings.camera);
    bindings.action(Action::CameraReset, DisplayCommand::ResetCamera).label =
        has_moved.then_some(Phrase::FooterStraighten);
    bindings.gesture(move |gesture| {
        let Gesture::Drag(press, step) = gesture else { return None };
        let orbit = DisplayCommand::Camera(camera.orbit(step * ORBIT_PER_COLUMN));
        (press.target == ClickTarget::BesideCube).then_some(Ok(orbit))
    });
    bindings.choice(Action::Camera, settings.camera, DisplayCommand::CameraPreset);
    bindings.choice(Action::HiddenFaces, settings.hidden_faces, DisplayCommand::HiddenFaces);
    bindings.choice(Action::Labels, settings.labels, DisplayCommand::Labels);
    bindings.with_argument(Action::Outline, |colours| parse_outline(colours, ctx));
    bindings
}

fn parse_outline(argument: &Argument, ctx: &Context) -> ParseResult<DisplayCommand> {
    let piece = PieceColours::parse(argument, ctx.settings.colours());
    let clears_outline = argument.is_empty() && ctx.outlined_piece.is_some();
    if piece.is_none() && !clears_outline {
        return Err(Rejection::Reason(t!(ctx.text, NoSuchColours, found = printable(argument))));
    }
    Ok(DisplayCommand::Outline(piece))
}

pub fn key_mode_bindings(ctx: &Context) -> Bindings<'_, DisplayCommand> {
    let mut bindings = ctx.bindings();
    bindings.choice(Action::Keys, ctx.settings.keys, DisplayCommand::KeyMode);
    bindings.choice(Action::Keyboard, ctx.keyboard_diagram, DisplayCommand::KeyboardDiagram);
    bindings
}

/// All of these bindings without their footer labels, for a screen on which they change nothing.
pub fn unlabelled_bindings(ctx: &Context) -> Bindings<'_, DisplayCommand> {
    let mut all = bindings(ctx);
    all.append(key_mode_bindings(ctx));
    all.unlabelled()
}

impl DisplayCommand {
    pub fn run(self, ctx: &mut Context) {
        match self {
            DisplayCommand::View(view) => {
                ctx.settings.view = view;
                ctx.announce_setting(Phrase::SettingView, view);
            }
            DisplayCommand::Animation(animation) => {
                ctx.settings.animation = animation;
                ctx.announce_setting(Phrase::ActionAnimation, animation);
            }
            DisplayCommand::Camera(camera) => ctx.camera = camera,
            DisplayCommand::ResetCamera => {
                ctx.reset_camera();
                ctx.notify(Tone::Plain, t!(ctx.text, CameraWasReset));
            }
            DisplayCommand::CameraPreset(preset) => {
                ctx.settings.camera = preset;
                ctx.reset_camera();
                ctx.announce_setting(Phrase::SettingCamera, preset);
            }
            DisplayCommand::HiddenFaces(switch) => {
                ctx.settings.hidden_faces = switch;
                ctx.announce_setting(Phrase::SettingHiddenFaces, switch);
            }
            DisplayCommand::Labels(switch) => {
                ctx.settings.labels = switch;
                ctx.announce_setting(Phrase::SettingLabels, switch);
            }
            DisplayCommand::Outline(piece) => ctx.outlined_piece = piece,
            DisplayCommand::KeyMode(mode) => {
                ctx.settings.keys = mode;
                ctx.notify(Tone::Plain, ctx.text.about_key_mode(mode));
            }
            DisplayCommand::KeyboardDiagram(switch) => ctx.keyboard_diagram = switch,
        }
    }
}
