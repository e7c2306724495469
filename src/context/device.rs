//! What the app knows of the smart cube or the mat that the user has asked for.

use crate::cube::{Cube, Face};
use crate::device::{CubeEvent, DeviceEvent, DeviceKind, DeviceSource};
use crate::method::hold::Hold;
use crate::settings::{ColourScheme, StickerColour};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeviceStatus {
    #[default]
    Off,
    Searching,
    Connected(DeviceKind),
    /// The device was cut off, and is being waited for.
    Reconnecting,
}

#[derive(Debug, Default)]
pub struct Device {
    pub source: Option<DeviceSource>,
    pub status: DeviceStatus,
    /// The charge in percent.
    pub battery: Option<u8>,
    /// The smart cube's state with white on top. `None` while it is unknown.
    state: Option<Cube>,
}

/// Where the cube's own centres are when it is held as the colour scheme shows it.
fn scheme_hold(colours: ColourScheme) -> Hold {
    let [white, green] =
        [StickerColour::White, StickerColour::Green].map(|colour| colours.face(colour));
    let mut holds = Hold::all();
    holds
        .find(|hold| (hold.colour(white), hold.colour(green)) == (Face::U, Face::F))
        .unwrap_or(Hold::STANDARD)
}

impl Device {
    pub fn searching(source: DeviceSource) -> Device {
        Device { source: Some(source), status: DeviceStatus::Searching, ..Device::default() }
    }

    pub fn is_connected(&self, kind: DeviceKind) -> bool {
        self.status == DeviceStatus::Connected(kind)
    }

    /// The smart cube's state in the colour scheme's terms, with every centre on its own face.
    pub fn cube(&self, colours: ColourScheme) -> Option<Cube> {
        let (state, hold) = (self.state.as_ref()?, scheme_hold(colours));
        Some(if hold == Hold::STANDARD {
            state.clone()
        } else {
            Hold::STANDARD.recolour(&hold.rotate(state))
        })
    }

    /// Follows an event, and returns it with its turn in the colour scheme's terms.
    pub fn apply(&mut self, mut event: DeviceEvent, colours: ColourScheme) -> DeviceEvent {
        match &mut event {
            DeviceEvent::Connected(kind, _) => self.status = DeviceStatus::Connected(*kind),
            DeviceEvent::Disconnected => {
                (self.status, self.state) = (DeviceStatus::Reconnecting, None)
            }
            DeviceEvent::Ended(_) => *self = Device::default(),
            DeviceEvent::Cube(CubeEvent::State(state)) => self.state = Some(state.clone()),
            DeviceEvent::Cube(CubeEvent::Turn(timed)) => {
                self.state.iter_mut().for_each(|state| state.apply(timed.turn));
                timed.turn = scheme_hold(colours).as_face_turn(timed.turn);
            }
            DeviceEvent::Cube(CubeEvent::Lost(_)) => self.state = None,
            DeviceEvent::Cube(CubeEvent::Battery(charge)) => self.battery = Some(*charge),
            DeviceEvent::Cube(CubeEvent::Delayed) | DeviceEvent::Mat(_) => {}
        }
        event
    }
}
