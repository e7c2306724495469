//! The Square-1's shapes that allow a slash, each with the parity of its pieces and its distance from cube shape.

use std::sync::LazyLock;

use crate::puzzle::square1::{Layer, Piece, SLOTS, Square1, Turn, is_blocking};
use crate::solver::bfs::{self, Enumeration, Value};

/// How far the top and the bottom turn, each from 0 to 11 slots.
pub type Twist = [u8; 2];
pub type SlashCount = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(Value);

/// One bit for whether the pieces are an odd permutation in slot order, and then one for each slot that has a corner.
type Key = u32;

pub struct Shapes {
    /// Its states are one puzzle of each shape.
    pub all: Enumeration<Square1, Key>,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    /// For each layer, how many slots it must turn until a slash is next possible, and the shape there.
    turned: [(u8, Shape); 2],
    slashed: Shape,
    distance: SlashCount,
}

pub static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

pub fn twisted(mut square: Square1, twist: Twist) -> Square1 {
    square.apply(Turn::Layers(twist.map(|slots| slots as i8)));
    square
}

pub fn is_odd(square: &Square1) -> bool {
    let mut seen: u16 = 0;
    // Only the parity of the inversions matters, so their bits are XORed and counted once.
    let mut inversions = 0;
    for Piece(piece) in square.layers.as_flattened() {
        if seen >> piece & 1 == 0 {
            inversions ^= seen >> piece;
            seen |= 1 << piece;
        }
    }
    inversions.count_ones() % 2 == 1
}

fn key(square: &Square1) -> Key {
    let slots = square.layers.as_flattened().iter();
    slots.fold(is_odd(square).into(), |key, piece| key << 1 | Key::from(piece.is_corner()))
}

/// Turns a layer by at least one slot, until it allows a slash. Returns the number of slots, and the puzzle then.
fn next_stop(mut square: Square1, layer: Layer) -> (u8, Square1) {
    let slots = &mut square.layers[layer as usize];
    let blocked = (1..SLOTS).take_while(|_| {
        slots.rotate_right(1);
        is_blocking(slots)
    });
    (blocked.count() as u8 + 1, square)
}

impl Shapes {
    fn new() -> Shapes {
        let mut amounts = Vec::new();
        let (all, table) = bfs::enumerate(Square1::SOLVED, key, |square| {
            let [top, bottom] = Layer::BOTH.map(|layer| next_stop(square, layer));
            amounts.push([top.0, bottom.0]);
            [top.1, bottom.1, square.after([Turn::Slash])]
        });
        let nodes = amounts.iter().zip(table.neighbours).map(|(amounts, next)| Node {
            turned: [0, 1].map(|layer| (amounts[layer], Shape(next[layer]))),
            slashed: Shape(next[2]),
            distance: 0,
        });
        let mut shapes = Shapes { all, nodes: nodes.collect() };
        shapes.fill_distances();
        shapes
    }

    /// Twists cost nothing, so shapes that differ only by a twist form one class, with one distance.
    fn fill_distances(&mut self) {
        let len = self.nodes.len();
        let mut classes = vec![len; len];
        for first in 0..len {
            if classes[first] == len {
                for (_, Shape(member)) in self.twists(Shape(first as Value)) {
                    classes[usize::from(member)] = first;
                }
            }
        }
        let class = |Shape(shape)| classes[usize::from(shape)];
        let neighbours = |shape| self.slashes(shape).map(|(_, next)| next);
        let distances = bfs::distances(len, bfs::FULL_DEPTH, [Shape(0)], class, neighbours);
        for (node, class) in self.nodes.iter_mut().zip(classes) {
            node.distance = distances[class];
        }
    }

    /// The puzzle's shape, or `None` if a corner lies across the cut.
    pub fn find(&self, square: &Square1) -> Option<Shape> {
        let value = self.all.values.get(&key(square))?;
        (!square.layers.iter().any(is_blocking)).then_some(Shape(*value))
    }

    /// The slashes that it takes to reach cube shape with even parity, from where the pieces can be solved in shape.
    pub fn distance(&self, shape: Shape) -> SlashCount {
        self.nodes[usize::from(shape.0)].distance
    }

    pub fn after_slash(&self, shape: Shape) -> Shape {
        self.nodes[usize::from(shape.0)].slashed
    }

    /// Each twist after which a slash is possible, with the shape that it makes. The first is (0,0).
    pub fn twists(&self, shape: Shape) -> impl Iterator<Item = (Twist, Shape)> {
        self.stops(shape, Layer::Top).flat_map(move |(top, shape)| {
            self.stops(shape, Layer::Bottom).map(move |(bottom, shape)| ([top, bottom], shape))
        })
    }

    /// As [`Shapes::twists`], but with the shape after the slash.
    pub fn slashes(&self, shape: Shape) -> impl Iterator<Item = (Twist, Shape)> {
        self.twists(shape).map(|(twist, shape)| (twist, self.after_slash(shape)))
    }

    fn stops(&self, shape: Shape, layer: Layer) -> impl Iterator<Item = (u8, Shape)> {
        std::iter::successors(Some((0, shape)), move |&(so_far, shape)| {
            let (further, next) = self.nodes[usize::from(shape.0)].turned[layer as usize];
            (so_far + further < SLOTS as u8).then_some((so_far + further, next))
        })
    }
}
