//! The camera of the 3D view, and the view's other options.

use glam::{Mat3, Vec2};

use crate::settings::{Settings, Stance, Switch};

pub type Degrees = f32;
pub type Steps = i8;

const STEP: Degrees = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The camera's angle to the right of the front face.
    pub yaw: Degrees,
    /// The camera's angle above the front face.
    pub pitch: Degrees,
    /// The preset that the camera started from, which sets its distance.
    pub stance: Stance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Staging {
    pub camera: Camera,
    /// Whether the stickers of the hidden faces float behind the puzzle.
    pub hidden_faces: Switch,
    pub labels: Switch,
    /// The puzzle's rotation about the vertical axis. Unlike the camera's yaw, it does not change the framing.
    pub spin: Degrees,
}

impl Staging {
    pub fn new(settings: &Settings) -> Staging {
        Staging {
            camera: Camera::at(settings.camera),
            hidden_faces: settings.hidden_faces,
            labels: settings.labels,
            spin: 0.0,
        }
    }
}

impl Camera {
    pub fn at(preset: Stance) -> Camera {
        match preset {
            // Less than 45°, so that the front face is the widest and easy to identify.
            Stance::Corner => Camera { yaw: 38.0, pitch: 30.0, stance: preset },
            Stance::Front => Camera { yaw: 0.0, pitch: 45.0, stance: preset },
        }
    }

    /// Moves the camera by key presses. Angles snap to multiples of 15°, so that the keys can reach a face head on.
    pub fn stepped(self, right: Steps, up: Steps) -> Camera {
        let advance = |angle: Degrees, presses: Steps| match presses {
            0 => angle,
            presses => ((angle / STEP).round() + Degrees::from(presses)) * STEP,
        };
        self.aimed(advance(self.yaw, right), advance(self.pitch, up))
    }

    /// Moves the camera as if the puzzle were dragged by these angles, to the right and down.
    pub fn orbited(self, angles: Vec2) -> Camera {
        self.aimed(self.yaw - angles.x, self.pitch + angles.y)
    }

    /// The camera on the other side, which sees the faces that are hidden from this one.
    pub fn opposite(self) -> Camera {
        self.aimed(self.yaw + 180.0, -self.pitch)
    }

    fn aimed(self, yaw: Degrees, pitch: Degrees) -> Camera {
        Camera { yaw: yaw.rem_euclid(360.0), pitch: pitch.clamp(-90.0, 90.0), ..self }
    }

    /// The rotation from model space to view space, where z points at the viewer.
    pub fn view(self) -> Mat3 {
        Mat3::from_rotation_x(self.pitch.to_radians())
            * Mat3::from_rotation_y(-self.yaw.to_radians())
    }
}
