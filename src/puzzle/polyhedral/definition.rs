//! Defines each polyhedral puzzle as a solid and its cuts. Stickers, moves and pictures are all derived from this.

use std::f32::consts::SQRT_2;

use glam::Vec3;
use strum::VariantArray;

/// The variants' names are part of stored session names, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, strum::Display)]
pub enum Polyhedral {
    Pyraminx,
    Skewb,
    Megaminx,
    /// The Face-Turning Octahedron.
    #[strum(to_string = "FTO")]
    Fto,
}

/// A distance from the puzzle's centre along an axis. Every face is at distance 1.
pub type Height = f32;
/// Face names separated by spaces, such as `"U F R"`.
pub type FaceNames = &'static str;

pub struct Definition {
    /// Returns each face's name and outward normal. x points right, y up and z at the viewer.
    pub solid: fn() -> Vec<(&'static str, Vec3)>,
    /// For each face, the letter of its stickers in a printed state.
    pub letters: &'static str,
    pub colouring: Colouring,
    pub layers: &'static [NamedLayer],
    pub net: NetLayout,
    pub sticker_order: StickerOrder,
}

/// How a scramble sheet shows all the faces at once.
pub enum NetLayout {
    Unfolded(Unfolding),
    /// The puzzle as seen from the front, and beside that as seen from behind.
    FrontAndBack,
}

#[derive(Clone, Copy)]
pub struct Unfolding {
    /// For each face of the net except the first: its name, and the earlier face that it is attached to.
    pub hinges: &'static [(&'static str, &'static str)],
    /// The face that lies straight below the first face of the net.
    pub below: &'static str,
    /// The faces that a WCA scramble sheet leaves folded. The sheet looks straight at the point where they meet.
    pub folded_faces: FaceNames,
}

#[derive(Clone, Copy)]
pub enum Colouring {
    /// The faces are those of a cube, and use the user's colour scheme.
    CubeScheme,
    /// The puzzle has fixed colours, given as one letter for each face.
    Fixed(&'static str),
}

/// The order in which a face's stickers are printed, as the face lies on the flat net.
#[derive(Clone, Copy)]
pub enum StickerOrder {
    RowByRow,
    /// Row by row, once the face is turned so that its corner in the middle of the view points up.
    RowsFromTip,
    /// The centre, then clockwise from the corner that points straight up or down.
    Clockwise,
}

/// A layer that can turn: everything beyond a cutting plane, or between two.
#[derive(Clone, Copy, Debug)]
pub struct NamedLayer {
    pub name: &'static str,
    pub syntax: MoveSyntax,
    /// The layer's axis points at the place where these faces meet.
    pub towards: FaceNames,
    /// The position of the cutting plane. `None` means a rotation of the whole puzzle.
    pub cut: Option<Height>,
    /// For a middle layer, the plane at which it ends.
    pub upper_cut: Option<Height>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveSyntax {
    /// `R`, `R2'`.
    Primes,
    /// `R+`, `R--`.
    Signs,
    /// `[r]`, `[r2']`.
    Brackets,
}

const fn layer(name: &'static str, towards: FaceNames, cut: Height) -> NamedLayer {
    NamedLayer { name, syntax: MoveSyntax::Primes, towards, cut: Some(cut), upper_cut: None }
}

const fn rotation(name: &'static str, towards: FaceNames, syntax: MoveSyntax) -> NamedLayer {
    NamedLayer { name, syntax, towards, cut: None, upper_cut: None }
}

impl NamedLayer {
    /// Whether the layer is at most half of the puzzle, and lies on its outside. Scrambles turn such layers.
    pub fn is_outer(self) -> bool {
        self.cut.is_some_and(|cut| cut >= 0.0)
    }
}

impl Polyhedral {
    pub fn definition(self) -> &'static Definition {
        match self {
            Polyhedral::Pyraminx => &PYRAMINX,
            Polyhedral::Skewb => &SKEWB,
            Polyhedral::Megaminx => &MEGAMINX,
            Polyhedral::Fto => &FTO,
        }
    }
}

/// Returns the unit vector that is `degrees` to the right of the viewer, and whose y component is `rise`.
fn direction(degrees: f32, rise: f32) -> Vec3 {
    let (right, near) = degrees.to_radians().sin_cos();
    Vec3::new(right, 0.0, near) * (1.0 - rise * rise).sqrt() + Vec3::Y * rise
}

fn tetrahedron() -> Vec<(&'static str, Vec3)> {
    let side = |degrees| direction(degrees, 1.0 / 3.0);
    vec![("F", side(0.0)), ("L", side(-120.0)), ("R", side(120.0)), ("D", Vec3::NEG_Y)]
}

fn cube() -> Vec<(&'static str, Vec3)> {
    let near = [Vec3::Y, Vec3::X, Vec3::Z];
    ["U", "R", "F", "D", "L", "B"]
        .into_iter()
        .zip([near, near.map(|normal| -normal)].concat())
        .collect()
}

fn dodecahedron() -> Vec<(&'static str, Vec3)> {
    let rise = 0.2_f32.sqrt();
    let ring = |first: f32, step: f32, rise: f32| {
        (0..5_u8).map(move |i| direction(first + step * f32::from(i), rise))
    };
    let upper = [Vec3::Y].into_iter().chain(ring(0.0, -72.0, rise));
    let lower = [Vec3::NEG_Y].into_iter().chain(ring(180.0, 72.0, -rise));
    "U F L BL BR R D B DBL DL DR DBR".split(' ').zip(upper.chain(lower)).collect()
}

/// One vertex points at the viewer. The faces go clockwise round it, and then round the far one as seen from behind.
fn octahedron() -> Vec<(&'static str, Vec3)> {
    let sides = [Vec3::Y, Vec3::X, Vec3::NEG_Y, Vec3::NEG_X];
    let near = sides.map(|side| (side * SQRT_2 + Vec3::Z).normalize());
    let far = near.map(|normal| normal * Vec3::new(-1.0, 1.0, -1.0));
    "U R F L B BL D BR".split(' ').zip([near, far].concat()).collect()
}

/// Along the axis through a vertex, the tetrahedron runs from -1 to 3. The cuts divide that into thirds.
static PYRAMINX: Definition = {
    const BODY: Height = 1.0 / 3.0;
    const TIP: Height = 5.0 / 3.0;
    Definition {
        solid: tetrahedron,
        letters: "FLRD",
        colouring: Colouring::Fixed("GRBY"),
        layers: &[
            layer("U", "F L R", BODY),
            layer("L", "F L D", BODY),
            layer("R", "F R D", BODY),
            layer("B", "L R D", BODY),
            layer("u", "F L R", TIP),
            layer("l", "F L D", TIP),
            layer("r", "F R D", TIP),
            layer("b", "L R D", TIP),
            rotation("u", "F L R", MoveSyntax::Brackets),
            rotation("l", "F L D", MoveSyntax::Brackets),
            rotation("r", "F R D", MoveSyntax::Brackets),
            rotation("b", "L R D", MoveSyntax::Brackets),
        ],
        net: NetLayout::Unfolded(Unfolding {
            hinges: &[("L", "F"), ("R", "F"), ("D", "F")],
            below: "D",
            folded_faces: "F",
        }),
        sticker_order: StickerOrder::RowByRow,
    }
};

/// R, U, L and B are the WCA's moves. The next four layers are csTimer's names for the other corners.
static SKEWB: Definition = Definition {
    solid: cube,
    letters: "URFDLB",
    colouring: Colouring::CubeScheme,
    layers: &[
        layer("R", "D R B", 0.0),
        layer("U", "U L B", 0.0),
        layer("L", "D L F", 0.0),
        layer("B", "D L B", 0.0),
        layer("r", "U B R", 0.0),
        layer("l", "U F L", 0.0),
        layer("F", "U F R", 0.0),
        layer("D", "D F R", 0.0),
        rotation("x", "R", MoveSyntax::Primes),
        rotation("y", "U", MoveSyntax::Primes),
        rotation("z", "F", MoveSyntax::Primes),
    ],
    net: NetLayout::Unfolded(Unfolding {
        hinges: &[("U", "F"), ("L", "F"), ("R", "F"), ("D", "F"), ("B", "R")],
        below: "D",
        folded_faces: "U F R",
    }),
    sticker_order: StickerOrder::RowByRow,
};

static MEGAMINX: Definition = {
    /// At this depth, a corner piece takes up two fifths of an edge.
    const DEPTH: Height = 0.695;
    const fn face(name: &'static str) -> NamedLayer {
        layer(name, name, DEPTH)
    }
    const fn all_but_far_side(name: &'static str, towards: FaceNames) -> NamedLayer {
        NamedLayer { syntax: MoveSyntax::Signs, ..layer(name, towards, -DEPTH) }
    }
    Definition {
        solid: dodecahedron,
        letters: "abcdefghijkl",
        colouring: Colouring::Fixed("WGPYBRwgObyp"),
        layers: &[
            face("U"),
            face("F"),
            face("L"),
            face("BL"),
            face("BR"),
            face("R"),
            face("D"),
            face("B"),
            face("DBL"),
            face("DL"),
            face("DR"),
            face("DBR"),
            all_but_far_side("R", "DBR"),
            all_but_far_side("D", "D"),
            all_but_far_side("L", "DBL"),
            rotation("u", "U", MoveSyntax::Brackets),
            rotation("f", "F", MoveSyntax::Brackets),
            rotation("l", "L", MoveSyntax::Brackets),
            rotation("r", "R", MoveSyntax::Brackets),
        ],
        net: NetLayout::Unfolded(Unfolding {
            hinges: &[
                ("F", "U"),
                ("L", "U"),
                ("BL", "U"),
                ("BR", "U"),
                ("R", "U"),
                ("DBR", "R"),
                ("D", "DBR"),
                ("B", "D"),
                ("DBL", "D"),
                ("DL", "D"),
                ("DR", "D"),
            ],
            below: "F",
            folded_faces: "U",
        }),
        sticker_order: StickerOrder::Clockwise,
    }
};

/// The cuts divide the distance between opposite faces into thirds. Scrambles turn only the faces.
static FTO: Definition = {
    const DEPTH: Height = 1.0 / 3.0;
    const fn face(name: &'static str) -> NamedLayer {
        layer(name, name, DEPTH)
    }
    const fn wide(name: &'static str, towards: FaceNames) -> NamedLayer {
        layer(name, towards, -DEPTH)
    }
    const fn slice(name: &'static str, towards: FaceNames) -> NamedLayer {
        NamedLayer { upper_cut: Some(DEPTH), ..wide(name, towards) }
    }
    const fn whole(name: &'static str, towards: FaceNames) -> NamedLayer {
        rotation(name, towards, MoveSyntax::Primes)
    }
    Definition {
        solid: octahedron,
        letters: "URFLBlDr",
        colouring: Colouring::Fixed("WRGPBOYw"),
        layers: &[
            face("U"),
            face("R"),
            face("F"),
            face("L"),
            face("B"),
            face("BL"),
            face("D"),
            face("BR"),
            wide("Uw", "U"),
            wide("Rw", "R"),
            wide("Fw", "F"),
            wide("Lw", "L"),
            wide("Bw", "B"),
            wide("BLw", "BL"),
            wide("Dw", "D"),
            wide("BRw", "BR"),
            slice("Us", "U"),
            slice("Rs", "R"),
            slice("Fs", "F"),
            slice("Ls", "L"),
            slice("Bs", "B"),
            slice("BLs", "BL"),
            slice("Ds", "D"),
            slice("BRs", "BR"),
            whole("Uo", "U"),
            whole("Ro", "R"),
            whole("Fo", "F"),
            whole("Lo", "L"),
            whole("Bo", "B"),
            whole("BLo", "BL"),
            whole("Do", "D"),
            whole("BRo", "BR"),
            whole("T", "U R F L"),
        ],
        net: NetLayout::FrontAndBack,
        sticker_order: StickerOrder::RowsFromTip,
    }
};
