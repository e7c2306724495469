use glam::{Vec2, Vec3};

use super::palette::Material;
use super::puzzle_view::TileStyle;
use super::solid::{Facet, LayerRotation, Mesh, Model, Projection, Tile, draw};
use super::*;
use crate::cube::geometry::face_frame;
use crate::cube::{Cube, Face, Sequence, Size, Sticker};
use crate::settings::{Background, CameraPreset, Settings, Switch};

const ROOM: Vec2 = Vec2::splat(120.0);

fn dark_palette() -> ResolvedPalette {
    ResolvedPalette::new(&Settings::default(), Background::Dark)
}

fn looking_from(yaw: f32, pitch: f32) -> ViewOptions {
    let camera = Camera { yaw, pitch, preset: CameraPreset::Corner };
    ViewOptions { camera, ..ViewOptions::new(&Settings::default()) }
}

fn draw_puzzle(view: &PuzzleView, options: ViewOptions) -> (Scene, Projection) {
    let solid = SolidPuzzle::from_puzzle(view.state.puzzle()).unwrap();
    let proj = solid.projection(options, RenderTarget::Pixels, ROOM);
    (solid.draw(view, proj, &dark_palette()), proj)
}

fn solved(size: Size) -> PuzzleView {
    PuzzleView::new(Cube::solved(size))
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
                let facing = face_frame(sticker.face(size)).normal.as_vec3().dot(eye);
                let at = proj.project(sticker.centre(size).as_vec3() / f32::from(size.layers()));
                let shows = scene.hit_test(at) == Some(ShapeKind::Tile(sticker.index()));
                assert_eq!(shows, facing > 0.1, "{size} {yaw} {pitch} {sticker:?}");
            }
        }
    }
}

#[test]
fn the_front_is_not_mirrored() {
    let (scene, _) = draw_puzzle(&solved(Size::THREE), looking_from(0.0, 0.0));
    let top_left = Sticker::at(Size::THREE, Face::F, 0, 0);
    assert_eq!(scene.nearest_tile(ROOM * 0.3), Some(top_left.index()));
}

#[test]
fn a_turn_starts_and_ends_like_the_still_pictures() {
    let pixels = |view: &PuzzleView, options| {
        let (scene, _) = draw_puzzle(view, ViewOptions { hidden_faces: Switch::On, ..options });
        let size = PixelSize::splat(120);
        Image::rasterise(&scene, Viewport::centred(scene.size, ROOM), size, None).pixels().to_vec()
    };
    for size in sizes() {
        let mut cube = Cube::solved(size);
        let names = "R U' F2 2L Dw B' x y' z2 M E' S2 m 2-3Uw".split(' ');
        let cameras = [looking_from(38.0, 30.0), looking_from(218.0, -30.0)].into_iter().cycle();
        for (moves, options) in names.flat_map(|turn| Sequence::parse(turn, size)).zip(cameras) {
            let before = pixels(&PuzzleView::new(&cube), options);
            cube.apply(moves[0]);
            let after = pixels(&PuzzleView::new(&cube), options);
            for (remaining, still) in [(1.0, before), (0.0, after)] {
                let turning = Some(PartialTurn::remaining(moves[0].into(), remaining));
                let moving = pixels(&PuzzleView { turning, ..PuzzleView::new(&cube) }, options);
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
    let turning = Some(PartialTurn::remaining(turn.into(), 0.5));
    let (scene, _) =
        draw_puzzle(&PuzzleView { turning, ..solved(Size::THREE) }, looking_from(0.0, 0.0));
    // At rest, the face's corner is at 0.18 of the scene, and the corner of the layer behind it is at 0.2.
    assert_eq!(scene.hit_test(ROOM * 0.19), None);
    assert!(matches!(scene.hit_test(Vec2::new(0.5, 0.1) * ROOM), Some(ShapeKind::Tile(_))));
}

#[test]
fn hidden_faces_float_clear_of_the_body_and_within_the_scene() {
    for preset in [CameraPreset::Corner, CameraPreset::Front] {
        let camera = Camera::from_preset(preset);
        let options = ViewOptions { camera, hidden_faces: Switch::On, ..looking_from(0.0, 0.0) };
        let (scene, _) = draw_puzzle(&solved(Size::THREE), options);
        assert_eq!(scene.shapes().filter(|shape| shape.kind != ShapeKind::Body).count(), 54);
        for shape in scene.shapes().filter(|shape| shape.kind == ShapeKind::Mark) {
            let [min, max] = shape.outline.bounds();
            assert_eq!(scene.hit_test(shape.outline.centroid()), None, "{preset:?}");
            assert!(min.min_element() >= 0.0 && max.cmple(scene.size).all(), "{preset:?}");
        }
    }
}

/// Each face has four tiles, so that a tip can be turned by a third.
#[test]
fn a_tetrahedron_turns_as_well() {
    let tips = [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]
        .map(|tip| glam::IVec3::from(tip).as_vec3());
    let mut mesh = Mesh { facets: Vec::new(), tiles: Vec::new() };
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
    let proj = Projection::fit(&mesh, looking_from(45.0, 35.0), RenderTarget::Pixels, ROOM);
    let palette = dark_palette();
    let style = TileStyle { material: Material::flat(palette.accent), rim: None, letter: None };
    let at_turn = |angle: f32| {
        let heights = 3f32.sqrt() / 3.0..2.0;
        let rotation = Some(LayerRotation { axis: tips[0].normalize(), heights, angle });
        let model = Model { mesh: &mesh, styles: vec![style; 16], rotation, arrows: Vec::new() };
        draw(&model, proj, &palette)
    };
    // Looking down on the tip: its three tiles change places, and the nine below them stay.
    let [still, turned] = [0.0, std::f32::consts::TAU / 3.0].map(at_turn);
    let tiles = still.shapes().filter(|shape| shape.kind != ShapeKind::Body);
    let seen: Vec<_> =
        tiles.map(|shape| (shape.kind, turned.hit_test(shape.outline.centroid()))).collect();
    assert_eq!(seen.len(), 12);
    assert!(seen.iter().all(|(_, now)| matches!(now, Some(ShapeKind::Tile(_)))));
    assert_eq!(seen.iter().filter(|(before, now)| Some(*before) != *now).count(), 3);
}

#[test]
fn the_fonts_have_every_syllable_of_the_korean_messages() {
    let messages = include_str!("../../assets/messages/ko.ftl");
    let syllables =
        messages.chars().filter(|ch| ('가'..='힣').contains(ch) || ('ㄱ'..='ㅎ').contains(ch));
    let missing = syllables.filter(|ch| !super::Typeface::Monospaced.has_glyphs(&ch.to_string()));
    assert_eq!(String::from_iter(missing), "");
}
