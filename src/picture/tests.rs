use glam::{Vec2, Vec3};

use super::palette::Ink;
use super::puzzle_view::Look;
use super::solid::{Facet, Form, Lens, Model, Tile, Twist, scene};
use super::*;
use crate::cube::geometry::frame;
use crate::cube::{Cube, Face, Sequence, Size, Sticker};
use crate::settings::{Background, Settings, Stance, Switch};

const ROOM: Vec2 = Vec2::splat(120.0);

fn dark_palette() -> Inks {
    Inks::new(&Settings::default(), Background::Dark)
}

fn looking_from(yaw: f32, pitch: f32) -> Staging {
    let camera = Camera { yaw, pitch, stance: Stance::Corner };
    Staging { camera, ..Staging::new(&Settings::default()) }
}

fn draw_puzzle(view: &Portrait, options: Staging) -> (Scene, Lens) {
    let body = Body::of(view.state.puzzle()).unwrap();
    let proj = body.lens(options, Grain::Pixels, ROOM);
    (body.scene(view, proj, &dark_palette()), proj)
}

fn solved(size: Size) -> Portrait {
    Portrait::of(Cube::solved(size))
}

fn sizes() -> impl Iterator<Item = Size> {
    (2..=7).flat_map(Size::new)
}

#[test]
fn a_sticker_is_visible_exactly_when_it_faces_the_camera() {
    for size in sizes() {
        for (yaw, pitch) in (0..12).flat_map(|yaw| (-3..=3).map(move |pitch| (yaw, pitch))) {
            let [yaw, pitch] = [yaw, pitch].map(|steps| 30.0 * steps as f32);
            let (scene, proj) = draw_puzzle(&solved(size), looking_from(yaw, pitch));
            let [yaw, pitch] = [yaw, pitch].map(f32::to_radians);
            let eye = Vec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
            for sticker in Sticker::all(size) {
                let facing = frame(sticker.face(size)).normal.as_vec3().dot(eye);
                let at = proj.project(sticker.centre(size).as_vec3() / f32::from(size.layers()));
                let shows = scene.part_at(at) == Some(Part::Tile(sticker.index()));
                assert_eq!(shows, facing > 0.1, "{size} {yaw} {pitch} {sticker:?}");
            }
        }
    }
}

#[test]
fn the_front_is_not_mirrored() {
    let (scene, _) = draw_puzzle(&solved(Size::THREE), looking_from(0.0, 0.0));
    let top_left = Sticker::at(Size::THREE, Face::F, 0, 0);
    assert_eq!(scene.tile_near(ROOM * 0.3), Some(top_left.index()));
}

#[test]
fn a_turn_starts_and_ends_like_the_still_pictures() {
    let pixels = |view: &Portrait, options| {
        let (scene, _) = draw_puzzle(view, Staging { hidden_faces: Switch::On, ..options });
        let size = PixelSize::splat(120);
        Image::of(&scene, Placing::centred(scene.size, ROOM), size, None).pixels().to_vec()
    };
    for size in sizes() {
        let mut cube = Cube::solved(size);
        let names = "R U' F2 2L Dw B' x y' z2 M E' S2 m 2-3Uw".split(' ');
        let cameras = [looking_from(38.0, 30.0), looking_from(218.0, -30.0)].into_iter().cycle();
        for (moves, options) in names.flat_map(|turn| Sequence::parse(turn, size)).zip(cameras) {
            let before = pixels(&Portrait::of(&cube), options);
            cube.apply(moves[0]);
            let after = pixels(&Portrait::of(&cube), options);
            for (remaining, still) in [(1.0, before), (0.0, after)] {
                let turning = Some(Turning::short_of(moves[0].into(), remaining));
                let moving = pixels(&Portrait { turning, ..Portrait::of(&cube) }, options);
                let is_off = |(a, b): &(&[u8; 4], &[u8; 4])| {
                    a[3].min(b[3]) == 255
                        && (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 90)
                };
                let off = moving.iter().zip(&still).filter(is_off).count();
                assert!(off < 4, "{size} {moves} at {remaining}: {off}");
            }
        }
    }
}

#[test]
fn in_mid_turn_nothing_is_left_where_the_layer_was() {
    let turn = Sequence::parse("F", Size::THREE).unwrap()[0];
    let turning = Some(Turning::short_of(turn.into(), 0.5));
    let (scene, _) =
        draw_puzzle(&Portrait { turning, ..solved(Size::THREE) }, looking_from(0.0, 0.0));
    // At rest, the face's corner is at 0.18 of the scene, and the corner of the layer behind it is at 0.2.
    assert_eq!(scene.part_at(ROOM * 0.19), None);
    assert!(matches!(scene.part_at(Vec2::new(0.5, 0.1) * ROOM), Some(Part::Tile(_))));
}

#[test]
fn hidden_faces_float_clear_of_the_body_and_within_the_scene() {
    for preset in [Stance::Corner, Stance::Front] {
        let camera = Camera::at(preset);
        let options = Staging { camera, hidden_faces: Switch::On, ..looking_from(0.0, 0.0) };
        let (scene, _) = draw_puzzle(&solved(Size::THREE), options);
        assert_eq!(scene.shapes().filter(|shape| shape.part != Part::Body).count(), 54);
        for shape in scene.shapes().filter(|shape| shape.part == Part::Mark) {
            let [min, max] = shape.outline.bounds();
            assert_eq!(scene.part_at(shape.outline.middle()), None, "{preset:?}");
            assert!(min.min_element() >= 0.0 && max.cmple(scene.size).all(), "{preset:?}");
        }
    }
}

/// Each face has four tiles, so that a tip can be turned by a third.
#[test]
fn a_tetrahedron_turns_as_well() {
    let tips = [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]
        .map(|tip| glam::IVec3::from(tip).as_vec3());
    let mut mesh = Form { facets: Vec::new(), tiles: Vec::new() };
    for (facet, opposite) in tips.into_iter().enumerate() {
        let corners: Vec<Vec3> = tips.into_iter().filter(|tip| *tip != opposite).collect();
        let middles = [0, 1, 2].map(|side| corners[side].midpoint(corners[(side + 1) % 3]));
        for side in 0..3 {
            let corners = vec![corners[side], middles[side], middles[(side + 2) % 3]];
            mesh.tiles.push(Tile { facet, corners });
        }
        mesh.tiles.push(Tile { facet, corners: middles.into() });
        let right = (corners[1] - corners[0]).normalize();
        mesh.facets.push(Facet { name: "T".into(), corners, normal: -opposite.normalize(), right });
    }
    let proj = Lens::fitting(&mesh, looking_from(45.0, 35.0), Grain::Pixels, ROOM);
    let palette = dark_palette();
    let style = Look { ink: Ink::flat(palette.accent), rim: None, letter: None };
    let at_turn = |angle: f32| {
        let heights = 3f32.sqrt() / 3.0..2.0;
        let rotation = Some(Twist { axis: tips[0].normalize(), heights, angle });
        let model =
            Model { form: &mesh, looks: vec![style; 16], twist: rotation, arrows: Vec::new() };
        scene(&model, proj, &palette)
    };
    // Looking down on the tip: its three tiles change places, and the nine below them stay.
    let [still, turned] = [0.0, std::f32::consts::TAU / 3.0].map(at_turn);
    let tiles = still.shapes().filter(|shape| shape.part != Part::Body);
    let seen: Vec<_> =
        tiles.map(|shape| (shape.part, turned.part_at(shape.outline.middle()))).collect();
    assert_eq!(seen.len(), 12);
    assert!(seen.iter().all(|(_, now)| matches!(now, Some(Part::Tile(_)))));
    assert_eq!(seen.iter().filter(|(before, now)| Some(*before) != *now).count(), 3);
}
