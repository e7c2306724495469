//! How a cube is looked at and turned, wherever one is shown.

use crate::context::input::Action;
use crate::context::input::{Argument, Gesture, Offers, Rank, Target};
use crate::context::{Outcome, Refusal, Shell, Tone};
use crate::picture::{Camera, Degrees, PieceColours};
use crate::settings::{Animation, KeyMode, Stance, Switch, View};
use crate::text::{Phrase, printable, t};

/// For each column that the pointer is dragged.
const ORBIT: Degrees = 3.0;

#[derive(Clone, Debug)]
pub enum ViewCommand {
    View(View),
    Animation(Animation),
    Camera(Camera),
    Stance(Stance),
    HiddenFaces(Switch),
    Labels(Switch),
    Outline(Option<PieceColours>),
    Keys(KeyMode),
    Diagram(Switch),
}

pub fn offers(shell: &Shell) -> Offers<'_, ViewCommand> {
    let settings = &shell.settings;
    let camera = shell.camera;
    let mut offers = shell.offers();

    // The key leaves out `auto`, which looks the same as one of the others.
    let next = match settings.view {
        View::Auto | View::Net => View::Solid,
        View::Solid => View::Both,
        View::Both => View::Net,
    };
    offers.action(Action::View, ViewCommand::View(next)).label(Phrase::HintView).rank(Rank::Common);
    offers.reading(Action::View, |argument| shell.named(argument).map(ViewCommand::View));
    offers.reading(Action::Animation, |argument| {
        shell.choose(argument, settings.animation).map(ViewCommand::Animation)
    });
    offers
        .action(Action::CameraFlip, ViewCommand::Camera(camera.opposite()))
        .label(Phrase::HintFlip)
        .rank(Rank::Rare);
    for (action, moved) in [
        (Action::CameraLeft, camera.stepped(-1, 0)),
        (Action::CameraRight, camera.stepped(1, 0)),
        (Action::CameraUp, camera.stepped(0, 1)),
        (Action::CameraDown, camera.stepped(0, -1)),
        (Action::CameraReset, Camera::at(settings.camera)),
    ] {
        offers.action(action, ViewCommand::Camera(moved));
    }
    offers.gesture(move |gesture| {
        let Gesture::Drag(hold, step) = gesture else { return None };
        let orbited = ViewCommand::Camera(camera.orbited(step * ORBIT));
        (hold.target == Target::BesideCube).then_some(Ok(orbited))
    });
    offers
        .reading(Action::Camera, |argument| {
            shell.choose(argument, settings.camera).map(ViewCommand::Stance)
        })
        .label(Phrase::HintCamera)
        .rank(Rank::Rare);
    offers
        .reading(Action::HiddenFaces, |argument| {
            shell.choose(argument, settings.hidden_faces).map(ViewCommand::HiddenFaces)
        })
        .label(Phrase::HintHiddenFaces)
        .rank(Rank::Rare);
    offers.reading(Action::Labels, |argument| {
        shell.choose(argument, settings.labels).map(ViewCommand::Labels)
    });
    offers
        .reading(Action::Outline, |argument| read_piece(argument, shell).map(ViewCommand::Outline));
    offers
}

fn read_piece(argument: &Argument, shell: &Shell) -> Outcome<Option<PieceColours>> {
    let piece = PieceColours::parse(argument, shell.settings.colours());
    let takes_outline_away = argument.is_empty() && shell.outlined.is_some();
    if piece.is_none() && !takes_outline_away {
        return Err(Refusal::Because(t!(shell.text, NoSuchColours, found = printable(argument))));
    }
    Ok(piece)
}

pub fn key_mode_offers(shell: &Shell) -> Offers<'_, ViewCommand> {
    let mut offers = shell.offers();
    let keys = |argument: &_| shell.choose(argument, shell.settings.keys).map(ViewCommand::Keys);
    offers.reading(Action::Keys, keys).label(Phrase::HintKeys).rank(Rank::Common);
    offers.reading(Action::Keyboard, |argument| {
        shell.choose(argument, shell.diagram).map(ViewCommand::Diagram)
    });
    offers
}

/// All of them, for a screen that they do not change and whose footer should not name them.
pub fn quiet_offers(shell: &Shell) -> Offers<'_, ViewCommand> {
    let mut all = offers(shell);
    all.append(key_mode_offers(shell));
    all.unlabelled()
}

impl ViewCommand {
    pub fn run(self, shell: &mut Shell) {
        match self {
            ViewCommand::View(view) => {
                shell.settings.view = view;
                shell.announce(Phrase::SettingView, view);
            }
            ViewCommand::Animation(animation) => {
                shell.settings.animation = animation;
                shell.announce(Phrase::ActionAnimation, animation);
            }
            ViewCommand::Camera(camera) => shell.camera = camera,
            ViewCommand::Stance(stance) => {
                shell.settings.camera = stance;
                shell.camera = Camera::at(stance);
                shell.announce(Phrase::SettingCamera, stance);
            }
            ViewCommand::HiddenFaces(switch) => {
                shell.settings.hidden_faces = switch;
                shell.announce(Phrase::SettingHiddenFaces, switch);
            }
            ViewCommand::Labels(switch) => {
                shell.settings.labels = switch;
                shell.announce(Phrase::SettingLabels, switch);
            }
            ViewCommand::Outline(piece) => shell.outlined = piece,
            ViewCommand::Keys(mode) => {
                shell.settings.keys = mode;
                shell.say(Tone::Plain, shell.text.about_key_mode(mode));
            }
            ViewCommand::Diagram(switch) => shell.diagram = switch,
        }
    }
}
