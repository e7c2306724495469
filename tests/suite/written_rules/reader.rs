//! A reader of the sheet, who holds a cube and can see its stickers. A place is written as its faces, such as `UFR`.

use twistack::cube::{Cube, Face, Move, Sequence};

pub const WHITE: Face = Face::U;
pub const YELLOW: Face = Face::D;
pub const SIDES: [&str; 4] = ["F", "R", "B", "L"];
/// From the front left, round to the right.
pub const COLUMNS: [&str; 4] = ["LF", "FR", "RB", "BL"];

pub type Piece = Vec<Face>;

#[derive(Clone)]
pub struct Reader {
    pub cube: Cube,
    pub moves: Vec<Move>,
    /// The piece in hand, with white first. For F2L, its edge follows.
    pub pieces: Vec<Piece>,
    /// The first corner of a 2x2.
    pub anchor: Piece,
}

pub fn places(layers: &[&str], sides: [&str; 4]) -> Vec<String> {
    layers.iter().flat_map(|layer| sides.map(|side| format!("{layer}{side}"))).collect()
}

pub fn is_at(found: &str, place: &str) -> bool {
    found.len() == place.len() && place.chars().all(|face| found.contains(face))
}

pub fn opposite(face: char) -> char {
    b"DULRBF"["UDRLFB".find(face).unwrap()] as char
}

impl Reader {
    pub fn holding_white_down(cube: Cube) -> Reader {
        let start = Reader { cube, moves: Vec::new(), pieces: Vec::new(), anchor: Vec::new() };
        let place = if start.is_2x2() { "DLF" } else { "D" };
        let held = ["", "x", "x2", "x'", "z", "z'"].into_iter().flat_map(|first| {
            ["", "y", "y2", "y'"].map(|second| start.after(&format!("{first} {second}")))
        });
        let reader = held.into_iter().find(|reader| reader.sticker(place) == WHITE).unwrap();
        Reader { anchor: reader.at(place), ..reader }
    }

    pub fn is_2x2(&self) -> bool {
        self.cube.size().layers() == 2
    }

    pub fn turn(&mut self, moves: &str) {
        let moves = Sequence::parse(moves, self.cube.size()).unwrap();
        self.cube.apply_all(&moves);
        self.moves.extend(moves.iter());
    }

    pub fn after(&self, moves: &str) -> Reader {
        let mut reader = Reader { moves: Vec::new(), ..self.clone() };
        reader.turn(moves);
        reader
    }

    pub fn can_turn_top_until(&self, is_so: impl Fn(&Reader) -> bool) -> bool {
        ["", "U", "U2", "U'"].iter().any(|turn| is_so(&self.after(turn)))
    }

    /// The colour on the first face of the place.
    pub fn sticker(&self, place: &str) -> Face {
        let face = "URFDLB".find(&place[..1]).unwrap();
        // Each face's neighbours above, below, on the left and on the right.
        let neighbours = ["BFLR", "UDFB", "UDLR", "FBLR", "UDBF", "UDRL"][face];
        let size = usize::from(self.cube.size().layers());
        let index = |ends: &str| match (place.contains(&ends[..1]), place.contains(&ends[1..])) {
            (true, _) => 0,
            (_, true) => size - 1,
            _ => 1,
        };
        self.cube.face(Face::ALL[face])[size * index(&neighbours[..2]) + index(&neighbours[2..])]
    }

    pub fn at(&self, place: &str) -> Piece {
        (0..place.len()).map(|i| self.sticker(&format!("{}{}", &place[i..], &place[..i]))).collect()
    }

    /// The face that shows each of the piece's colours.
    pub fn find(&self, piece: &[Face]) -> String {
        let all = match piece.len() {
            3 => places(&["U", "D"], COLUMNS),
            _ => [places(&["U", "D"], SIDES), places(&[""], COLUMNS)].concat(),
        };
        let place =
            all.iter().find(|place| self.at(place).iter().all(|c| piece.contains(c))).unwrap();
        let colours = self.at(place);
        let face = |colour| place.chars().nth(colours.iter().position(|c| c == colour).unwrap());
        piece.iter().filter_map(face).collect()
    }

    pub fn is_home(&self, place: &str) -> bool {
        self.at(place) == Vec::from_iter(place.chars().map(|face| self.sticker(&face.to_string())))
    }

    pub fn count(&self, layer: &str, sides: [&str; 4], is_so: impl Fn(&str) -> bool) -> usize {
        places(&[layer], sides).iter().filter(|place| is_so(place)).count()
    }

    /// The sides whose top edge shows yellow on top, or whose top edge matches its centre.
    pub fn yellow_edges(&self) -> String {
        SIDES.into_iter().filter(|side| self.sticker(&format!("U{side}")) == YELLOW).collect()
    }

    pub fn matching_edges(&self) -> String {
        SIDES.into_iter().filter(|side| self.is_home(&format!("U{side}"))).collect()
    }

    pub fn is_placed(&self, column: &str) -> bool {
        self.at(&format!("D{column}"))[1..]
            .iter()
            .all(|c| self.at(&format!("U{column}")).contains(c))
    }

    pub fn placed(&self) -> usize {
        self.count("", COLUMNS, |column| self.is_placed(column))
    }

    pub fn yellow_corners(&self, layer: &str) -> usize {
        self.count(layer, COLUMNS, |place| self.sticker(place) == YELLOW)
    }

    /// The three top stickers of a side.
    pub fn row(&self, side: &str) -> &[Face] {
        &self.cube.face(Face::ALL["URFDLB".find(side).unwrap()])[..3]
    }

    pub fn shows_yellow_twice(&self, side: &str) -> bool {
        [self.row(side)[0], self.row(side)[2]] == [YELLOW; 2]
    }

    pub fn has_headlights(&self, side: &str) -> bool {
        self.row(side)[0] == self.row(side)[2]
    }

    pub fn edge_belongs_on(&self, edge: &str, side: &str) -> bool {
        self.row(edge)[1] == self.row(side)[0]
    }

    /// The finished corners of a 2x2, from the first one to the right, and then the one that comes next.
    pub fn finished_and_next(&self) -> (usize, Piece) {
        let first = self.find(&self.anchor);
        let columns =
            COLUMNS.iter().cycle().skip_while(|column| !is_at(&first, &format!("D{column}")));
        let mut wanted = self.anchor.clone();
        let row = columns.take(4).take_while(|column| {
            let is_finished = self.at(&format!("D{column}")) == wanted;
            if is_finished {
                wanted = vec![WHITE, wanted[2], wanted[1].opposite()];
            }
            is_finished
        });
        (row.count(), wanted)
    }
}
