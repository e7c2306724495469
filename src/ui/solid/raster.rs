//! Turns a cube, a move in mid-turn and a camera into what each pixel shows.
//!
//! The cube is at most three boxes: the turning layers, and what lies on either side. They are drawn far to near.
//! A face of a box is a plane, so one matrix takes a pixel straight to a place among the stickers.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Mat3, Vec2, Vec3};

use crate::app::Camera;
use crate::cube::geometry::frame;
use crate::cube::{Face, Move, Size, Sticker};

/// The eye's distance from the centre, in half edges.
const DISTANCE: f32 = 6.5;
/// The apparent radius of the sphere that holds the cube however it turns.
const RADIUS: f32 = 0.272;
const LIGHT: Vec3 = Vec3::new(-0.3, 0.35, 0.89);

/// What one pixel shows of the cube.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fragment {
    /// `None` inside the cube, which shows while a layer turns.
    pub sticker: Option<Sticker>,
    /// How much of the pixel is sticker rather than plastic, from 0 to 1.
    pub cover: f32,
    /// From 0 in full shadow to 1.
    pub light: f32,
}

pub struct Scene {
    size: Size,
    pixels: IVec2,
    /// From the cube's space to pixels, before the division by depth.
    projection: Mat3,
    view: Mat3,
    boxes: Vec<Slab>,
}

/// Layers that move together, in a space where the cube runs from -1 to 1.
struct Slab {
    corners: [Vec3; 2],
    rotation: Mat3,
}

impl Scene {
    /// `turning` is a move that the stickers have already made, and the share of it to turn back.
    pub fn new(size: Size, turning: Option<(Move, f32)>, camera: Camera, pixels: IVec2) -> Scene {
        let view = Mat3::from_rotation_x(f32::from(camera.pitch).to_radians())
            * Mat3::from_rotation_y(-f32::from(camera.yaw).to_radians());
        let focus = pixels.min_element() as f32 / (2.0 * RADIUS);
        let centre = pixels.as_vec2() / 2.0;
        let projection = Mat3::from_cols(Vec3::X * focus, Vec3::NEG_Y * focus, -centre.extend(1.0));
        Scene {
            size,
            pixels,
            projection,
            view,
            boxes: slabs(size, turning, view.transpose() * Vec3::Z * DISTANCE),
        }
    }

    /// About how many pixels a piece is wide.
    pub fn piece_width(&self) -> f32 {
        2.0 * self.projection.x_axis.x / DISTANCE / f32::from(self.size.layers())
    }

    /// The pixel of a sticker's centre.
    pub fn locate(&self, sticker: Sticker) -> IVec2 {
        let point = sticker.centre(self.size).as_vec3() / f32::from(self.size.layers());
        let holds =
            |slab: &&Slab| point.cmpge(slab.corners[0]).all() && point.cmple(slab.corners[1]).all();
        let rotation = self.boxes.iter().find(holds).map_or(Mat3::IDENTITY, |slab| slab.rotation);
        let seen = self.projection * (self.view * rotation * point - Vec3::Z * DISTANCE);
        (seen.truncate() / seen.z).floor().as_ivec2()
    }

    /// Row by row. `gap` is the plastic between stickers, as a share of a piece.
    pub fn render(&self, gap: f32) -> Vec<Option<Fragment>> {
        let mut image = vec![None; self.pixels.element_product() as usize];
        for slab in &self.boxes {
            for face in Face::ALL {
                self.draw_face(slab, face, gap, &mut image);
            }
        }
        image
    }

    fn draw_face(&self, slab: &Slab, face: Face, gap: f32, image: &mut [Option<Fragment>]) {
        let axes = frame(face);
        let [normal, right, down] = [axes.normal, axes.right, axes.down].map(|axis| axis.as_vec3());
        let turned = self.view * slab.rotation;
        let piece = 2.0 / f32::from(self.size.layers());
        let height = normal.dot(slab.corners[0]).max(normal.dot(slab.corners[1]));
        let origin = turned * (normal * height - right - down) - Vec3::Z * DISTANCE;
        if (turned * normal).dot(origin) > -0.02 {
            return;
        }
        // From (column, row, 1) on this face to a pixel, and back.
        let to_pixels = self.projection
            * Mat3::from_cols(turned * right * piece, turned * down * piece, origin);
        let to_face = to_pixels.inverse();
        let divided = |point: Vec3| point.truncate() / point.z;
        let [first, second] = slab
            .corners
            .map(|corner| ((Vec2::new(corner.dot(right), corner.dot(down)) + 1.0) / piece).round());
        let low = first.min(second);
        let high = first.max(second);
        let outline = [low, high, low.with_x(high.x), low.with_y(high.y)]
            .map(|corner| divided(to_pixels * corner.extend(1.0)));
        let start = outline.into_iter().fold(Vec2::MAX, Vec2::min).as_ivec2().max(IVec2::ZERO);
        let end = (outline.into_iter().fold(Vec2::MIN, Vec2::max).as_ivec2() + 1).min(self.pixels);

        let middle = (outline[0] + outline[1]) / 2.0;
        let step = |along: Vec2| {
            divided(to_face * (middle + along).extend(1.0)) - divided(to_face * middle.extend(1.0))
        };
        let pixels_per_piece = (step(Vec2::X).powf(2.0) + step(Vec2::Y).powf(2.0)).powf(-0.5);
        let light = (turned * normal).dot(LIGHT).max(0.0);
        let is_outside = height > 0.999;

        for y in start.y..end.y {
            for x in start.x..end.x {
                let place = divided(to_face * Vec3::new(x as f32 + 0.5, y as f32 + 0.5, 1.0));
                if place.cmplt(low).any() || place.cmpge(high).any() {
                    continue;
                }
                let cell = place.as_ivec2();
                // The distance inside the sticker's edge, in pixels, says how much of the pixel it covers.
                let inside =
                    (0.5 - gap / 2.0 - (place - cell.as_vec2() - 0.5).abs()) * pixels_per_piece;
                let cover = (inside * 1.25 + 0.5).clamp(Vec2::ZERO, Vec2::ONE).element_product();
                let sticker =
                    is_outside.then(|| Sticker::at(self.size, face, cell.y as u8, cell.x as u8));
                image[(y * self.pixels.x + x) as usize] = Some(Fragment { sticker, cover, light });
            }
        }
    }
}

/// Farthest from the eye first.
fn slabs(size: Size, turning: Option<(Move, f32)>, eye: Vec3) -> Vec<Slab> {
    let Some((turn, share)) = turning else {
        return vec![Slab { corners: [Vec3::NEG_ONE, Vec3::ONE], rotation: Mat3::IDENTITY }];
    };
    let axis = frame(turn.face).normal.as_vec3();
    let depths = turn.depths(size);
    let level = |depth: u8| 1.0 - 2.0 * f32::from(depth) / f32::from(size.layers());
    let back = Mat3::from_axis_angle(axis, turn.amount.quarters() as f32 * FRAC_PI_2 * share);
    let mut parts = vec![
        (0..depths.start, Mat3::IDENTITY),
        (depths.end..size.layers(), Mat3::IDENTITY),
        (depths, back),
    ];
    parts.retain(|(depths, _)| !depths.is_empty());
    let distance = |depths: &std::ops::Range<u8>| {
        (eye.dot(axis) - eye.dot(axis).clamp(level(depths.end), level(depths.start))).abs()
    };
    parts.sort_by(|first, second| distance(&second.0).total_cmp(&distance(&first.0)));
    let across = Vec3::ONE - axis.abs();
    let slab = |(depths, rotation): (std::ops::Range<u8>, Mat3)| {
        let [near, far] = [depths.start, depths.end].map(|depth| axis * level(depth));
        Slab { corners: [near.min(far) - across, near.max(far) + across], rotation }
    };
    parts.into_iter().map(slab).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Sequence};

    const PIXELS: IVec2 = IVec2::new(130, 120);

    fn colours(cube: &Cube, turning: Option<(Move, f32)>, camera: Camera) -> Vec<Option<Face>> {
        let image = Scene::new(cube.size(), turning, camera, PIXELS).render(0.2).into_iter();
        image
            .map(|pixel| Some(cube.sticker(pixel.filter(|pixel| pixel.cover > 0.5)?.sticker?)))
            .collect()
    }

    #[test]
    fn every_sticker_that_faces_the_eye_is_where_the_net_has_it() {
        for size in (2..=7).flat_map(Size::new) {
            for (yaw, pitch) in (0..360)
                .step_by(15)
                .flat_map(|yaw| (-90..=90).step_by(15).map(move |pitch| (yaw, pitch)))
            {
                let scene = Scene::new(size, None, Camera { yaw, pitch }, PIXELS);
                let image = scene.render(0.1);
                let mut checked = 0;
                let [yaw, pitch] = [yaw, pitch].map(|angle| f32::from(angle).to_radians());
                let toward_eye =
                    Vec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
                for sticker in Sticker::all(size) {
                    let facing = frame(sticker.face(size)).normal.as_vec3().dot(toward_eye);
                    let pixel = scene.locate(sticker);
                    let drawn = image[(pixel.y * PIXELS.x + pixel.x) as usize]
                        .and_then(|fragment| fragment.sticker);
                    if !(0.1..0.4).contains(&facing) {
                        assert_eq!(
                            drawn == Some(sticker),
                            facing > 0.1,
                            "{size} {yaw} {pitch} {sticker:?}"
                        );
                        checked += usize::from(facing > 0.1);
                    }
                }
                assert!(checked >= size.stickers_per_face());
            }
        }
    }

    #[test]
    fn the_front_is_not_mirrored() {
        let scene = Scene::new(Size::THREE, None, Camera { yaw: 0, pitch: 0 }, PIXELS);
        let top_left = scene.locate(Sticker::at(Size::THREE, Face::F, 0, 0));
        assert!(top_left.cmplt(PIXELS / 2 - 10).all());
    }

    #[test]
    fn a_turn_runs_from_the_picture_before_to_the_picture_after() {
        for size in (2..=7).flat_map(Size::new) {
            let mut cube = Cube::solved(size);
            let moves = "R U' F2 2L Dw B' x y' z2 M E' S2 m 2-3Uw"
                .split(' ')
                .flat_map(|turn| Sequence::parse(turn, size));
            for (turn, camera) in moves
                .map(|moves| moves[0])
                .zip([Camera::default(), Camera::default().opposite()].into_iter().cycle())
            {
                let before = colours(&cube, None, camera);
                cube.apply(turn);
                for (share, still) in [(1.0, before), (0.0, colours(&cube, None, camera))] {
                    let moving = colours(&cube, Some((turn, share)), camera);
                    let differing: Vec<_> =
                        moving.iter().zip(&still).filter(|(a, b)| a != b).collect();
                    // Rounding may tip a pixel on a sticker's very edge into the gap, but never into another colour.
                    assert!(
                        differing.iter().all(|(a, b)| a.is_none() || b.is_none()),
                        "{size} {turn} at {share}"
                    );
                    assert!(
                        differing.len() < still.len() / 1000,
                        "{size} {turn} at {share}: {}",
                        differing.len()
                    );
                }
            }
        }
    }
}
