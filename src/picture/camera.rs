//! Where the 3D view looks from, and what it adds to the puzzle.

use glam::{Mat3, Vec2};

use crate::settings::{Settings, Stance, Switch};

pub type Degrees = f32;
/// Presses of a key.
pub type Steps = i8;

const STEP: Degrees = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// To the right of the front face.
    pub yaw: Degrees,
    /// Above the front face.
    pub pitch: Degrees,
    /// The one that it started from, which sets how near it is.
    pub stance: Stance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Staging {
    pub camera: Camera,
    /// Their stickers float behind the puzzle.
    pub hidden_faces: Switch,
    pub labels: Switch,
    /// Of the puzzle about its upright axis, within a frame that stays as it is.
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
    pub fn at(stance: Stance) -> Camera {
        match stance {
            // The front is a little the widest, so that it is plain which face that is.
            Stance::Corner => Camera { yaw: 38.0, pitch: 30.0, stance },
            Stance::Front => Camera { yaw: 0.0, pitch: 45.0, stance },
        }
    }

    /// Steps land on whole multiples, so that the keys can reach a face head on.
    pub fn stepped(self, right: Steps, up: Steps) -> Camera {
        let after = |angle: Degrees, steps: Steps| match steps {
            0 => angle,
            steps => ((angle / STEP).round() + Degrees::from(steps)) * STEP,
        };
        self.aimed(after(self.yaw, right), after(self.pitch, up))
    }

    /// As if the puzzle were pushed round by these angles, to the right and down.
    pub fn orbited(self, by: Vec2) -> Camera {
        self.aimed(self.yaw - by.x, self.pitch + by.y)
    }

    /// The view of the faces that this one hides.
    pub fn opposite(self) -> Camera {
        self.aimed(self.yaw + 180.0, -self.pitch)
    }

    fn aimed(self, yaw: Degrees, pitch: Degrees) -> Camera {
        Camera { yaw: yaw.rem_euclid(360.0), pitch: pitch.clamp(-90.0, 90.0), ..self }
    }

    /// From the puzzle's space to the eye's, where z points at the viewer.
    pub fn view(self) -> Mat3 {
        Mat3::from_rotation_x(self.pitch.to_radians())
            * Mat3::from_rotation_y(-self.yaw.to_radians())
    }
}
