//! The camera of the 3D view, and the view's other options.

use glam::{Mat3, Vec2};

use crate::settings::{CameraPreset, Settings, Switch};

pub type Degrees = f32;
pub type KeyPresses = i8;

const DEGREES_PER_PRESS: Degrees = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The camera's angle to the right of the front face.
    pub yaw: Degrees,
    /// The camera's angle above the front face.
    pub pitch: Degrees,
    /// The preset that the camera started from, which sets its distance.
    pub preset: CameraPreset,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewOptions {
    pub camera: Camera,
    /// Whether the stickers of the hidden faces float behind the puzzle.
    pub hidden_faces: Switch,
    pub labels: Switch,
    /// The puzzle's rotation about the vertical axis. Unlike the camera's yaw, it does not change the framing.
    pub spin: Degrees,
}

impl ViewOptions {
    pub fn new(settings: &Settings) -> ViewOptions {
        ViewOptions {
            camera: Camera::from_preset(settings.camera),
            hidden_faces: settings.hidden_faces,
            labels: settings.labels,
            spin: 0.0,
        }
    }
}

impl Camera {
    pub fn from_preset(preset: CameraPreset) -> Camera {
        match preset {
            // Less than 45°, so that the front face is the widest and easy to identify.
            CameraPreset::Corner => Camera { yaw: 38.0, pitch: 30.0, preset },
            CameraPreset::Front => Camera { yaw: 0.0, pitch: 45.0, preset },
        }
    }

    /// Moves the camera by key presses. Angles snap to multiples of 15°, so that the keys can reach a face head on.
    pub fn step(self, right: KeyPresses, up: KeyPresses) -> Camera {
        let advance = |angle: Degrees, presses: KeyPresses| match presses {
            0 => angle,
            presses => {
                ((angle / DEGREES_PER_PRESS).round() + Degrees::from(presses)) * DEGREES_PER_PRESS
            }
        };
        self.with_angles(advance(self.yaw, right), advance(self.pitch, up))
    }

    /// Moves the camera as if the puzzle were dragged by these angles, to the right and down.
    pub fn orbit(self, angles: Vec2) -> Camera {
        self.with_angles(self.yaw - angles.x, self.pitch + angles.y)
    }

    /// The camera on the other side, which sees the faces that are hidden from this one.
    pub fn opposite(self) -> Camera {
        self.with_angles(self.yaw + 180.0, -self.pitch)
    }

    fn with_angles(self, yaw: Degrees, pitch: Degrees) -> Camera {
        Camera { yaw: yaw.rem_euclid(360.0), pitch: pitch.clamp(-90.0, 90.0), ..self }
    }

    /// The rotation from model space to view space, where z points at the viewer.
    pub fn view_matrix(self) -> Mat3 {
        Mat3::from_rotation_x(self.pitch.to_radians())
            * Mat3::from_rotation_y(-self.yaw.to_radians())
    }
}
