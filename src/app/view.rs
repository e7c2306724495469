//! How a cube is looked at and turned, wherever one is shown.

use super::camera::Camera;
use super::offers::{Offers, Rank};
use super::reply::Tone;
use super::shell::Shell;
use crate::settings::{Action, Animation, KeyMode, Switch, View};
use crate::text::Phrase;

#[derive(Clone, Copy, Debug)]
pub enum ViewCommand {
    View(View),
    Animation(Animation),
    Camera(Camera),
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
        (Action::CameraLeft, camera.orbited(-1, 0)),
        (Action::CameraRight, camera.orbited(1, 0)),
        (Action::CameraUp, camera.orbited(0, 1)),
        (Action::CameraDown, camera.orbited(0, -1)),
        (Action::CameraReset, Camera::default()),
    ] {
        offers.action(action, ViewCommand::Camera(moved));
    }
    offers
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
            ViewCommand::Keys(mode) => {
                shell.settings.keys = mode;
                shell.say(Tone::Plain, shell.text.about_key_mode(mode));
            }
            ViewCommand::Diagram(switch) => shell.diagram = switch,
        }
    }
}
