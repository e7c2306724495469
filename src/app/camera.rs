//! Where the 3D view looks from.

/// An angle in degrees.
pub type Degrees = i16;

const STEP: Degrees = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// To the right of the front face.
    pub yaw: Degrees,
    /// Above the front face.
    pub pitch: Degrees,
}

/// As a cube is held: mostly the top and the front, and enough of the right to find pieces.
impl Default for Camera {
    fn default() -> Camera {
        Camera { yaw: 30, pitch: 35 }
    }
}

impl Camera {
    pub fn orbited(self, steps_right: Degrees, steps_up: Degrees) -> Camera {
        Camera {
            yaw: (self.yaw + STEP * steps_right).rem_euclid(360),
            pitch: (self.pitch + STEP * steps_up).clamp(-90, 90),
        }
    }

    /// The view of the three faces that this one hides.
    pub fn opposite(self) -> Camera {
        Camera { yaw: (self.yaw + 180) % 360, pitch: -self.pitch }
    }
}
