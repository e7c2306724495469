//! What each sentence of the sheet means for the stickers.

use super::reader::{COLUMNS, Piece, Reader, SIDES, WHITE, YELLOW, is_at, opposite, places};

impl Reader {
    pub fn has_reached(&self, aim: &str) -> bool {
        let all_home = |layer, sides| self.count(layer, sides, |place| self.is_home(place)) == 4;
        let says = |words| aim.contains(words);
        match () {
            _ if says("the cube is solved") => self.cube.is_solved(),
            _ if says("the petals, round") => {
                self.count("U", SIDES, |place| self.sticker(place) == WHITE) == 4
            }
            _ if says("white cross") => all_home("D", SIDES),
            _ if says("complete the first layer") => all_home("D", COLUMNS),
            _ if says("Each middle edge is between") => all_home("", COLUMNS),
            _ if says("Pair each white corner") => all_home("", COLUMNS) && all_home("D", COLUMNS),
            _ if says("A yellow cross on top") || says("make a cross") => {
                self.yellow_edges().len() == 4
            }
            _ if says("Each top edge matches") => all_home("U", SIDES),
            _ if says("even if it is twisted") => self.placed() == 4,
            _ if says("turn yellow up on all four") => self.yellow_corners("U") == 4,
            _ if says("corners match on every side") => {
                self.count("", SIDES, |side| self.has_headlights(side)) == 4
            }
            _ if says("Four corners with white down") => self.finished_and_next().0 == 4,
            _ => panic!("unknown aim: {aim}"),
        }
    }

    /// The pieces that a stage is about, without those that are solved. The last layer has one entry, without pieces.
    pub fn pieces_for(&self, aim: &str) -> Vec<Vec<Piece>> {
        let colours = |place: &String| {
            Vec::from_iter(place.chars().map(|face| self.sticker(&face.to_string())))
        };
        let unsolved = |layer, sides| {
            let wrong = places(&[layer], sides).into_iter().filter(|place| !self.is_home(place));
            wrong.map(|place| vec![colours(&place)]).collect()
        };
        let says = |words| aim.contains(words);
        match () {
            _ if says("the petals, round") => {
                places(&["D"], SIDES).iter().map(|p| vec![colours(p)]).collect()
            }
            _ if says("white cross") => unsolved("D", SIDES),
            _ if says("complete the first layer") => unsolved("D", COLUMNS),
            _ if says("Each middle edge is between") => unsolved("", COLUMNS),
            _ if says("Four corners with white down") => vec![vec![self.finished_and_next().1]],
            _ if says("Pair each white corner") => {
                let slots = places(&["D"], COLUMNS).into_iter();
                let open = slots.filter(|slot| !self.is_home(slot) || !self.is_home(&slot[1..]));
                open.map(|slot| vec![colours(&slot), colours(&slot)[1..].to_vec()]).collect()
            }
            _ => vec![Vec::new()],
        }
    }

    /// Where the piece in hand is, and where the pair's edge is. Without a pair, both are the piece.
    fn piece_and_edge(&self) -> [String; 2] {
        [self.pieces.first(), self.pieces.last()]
            .map(|piece| piece.map_or(String::new(), |one| self.find(one)))
    }

    fn is_beside_its_centre(&self, found: &str) -> bool {
        let mut stickers = found.chars().zip(self.pieces.last().unwrap());
        stickers.any(|(face, colour)| {
            !"UD".contains(face) && self.sticker(&face.to_string()) == *colour
        })
    }

    /// Whether the first sentences of a rule fit the cube.
    pub fn sees(&self, when: &str) -> bool {
        let [piece, edge] = self.piece_and_edge();
        let is_in_middle = !piece.contains(['U', 'D']);
        let top_has = |colours: [&str; 4], wanted: &dyn Fn(Piece) -> bool| {
            self.count("U", colours, |place| wanted(self.at(place))) > 0
        };
        let are_on_top = piece.contains('U') && edge.contains('U');
        let do_touch = edge.chars().all(|face| piece.contains(face));
        let are_apart = are_on_top && !do_touch;
        let has_side_colour_up = are_apart && !piece.starts_with('U');
        let are_tops_alike = has_side_colour_up && piece[1..].find('U') == edge.find('U');
        let is_edge_opposite =
            |faces: &str| faces.chars().any(|face| edge.contains(opposite(face)));
        let corners_up = self.yellow_corners("U");
        let sides_with_two = || self.count("", SIDES, |side| self.shows_yellow_twice(side));
        let headlights = || self.count("", SIDES, |side| self.has_headlights(side));
        let can_match = |patterns: &[&str]| {
            self.can_turn_top_until(|it| patterns.contains(&&*it.matching_edges()))
        };
        let can_place = |count| self.can_turn_top_until(|it| it.placed() == count);
        let is_upside_down = self.at("DLF").contains(&YELLOW);
        let u_perm = |side| {
            self.can_turn_top_until(|it| {
                it.edge_belongs_on("B", "B") && it.edge_belongs_on("F", side)
            })
        };
        let edges_belong = |on: &dyn Fn(char, char) -> bool| {
            let belongs = |edge: &str| {
                SIDES.iter().any(|side| {
                    self.edge_belongs_on(edge, side)
                        && on(edge.as_bytes()[0].into(), side.as_bytes()[0].into())
                })
            };
            SIDES.into_iter().all(belongs)
        };
        match when.split(" This ").next().unwrap().split(" The rest looks").next().unwrap() {
            "A white edge is in the middle layer." => is_in_middle,
            "An edge has white facing down." => piece.starts_with('D'),
            "A top or bottom edge has white facing sideways. Use this only when no other rule fits." => {
                piece.ends_with(['U', 'D'])
            }
            "A petal is still on top." | "An edge on top has white facing up." => {
                piece.starts_with('U')
            }
            "A white corner is in the top layer."
            | "A top edge has no yellow, so it belongs in the middle layer."
            | "The next white corner, to go on the right of the finished ones, is on top." => {
                piece.contains('U')
            }
            "No white corner is on top, but one at the bottom is wrong." => {
                !top_has(COLUMNS, &|corner| corner.contains(&WHITE))
            }
            "Every top edge has yellow, but a middle edge is wrong." => {
                !top_has(SIDES, &|edge| !edge.contains(&YELLOW))
            }
            "Two yellow edges on top make a line." => ["FB", "RL"].contains(&&*self.yellow_edges()),
            "Two yellow edges on top make a hook." => {
                ["FR", "RB", "BL", "FL"].contains(&&*self.yellow_edges())
            }
            "No edge has yellow on top." => self.yellow_edges().is_empty(),
            "Two top edges that are side by side can match their centres." => {
                can_match(&["FR", "RB", "BL", "FL"])
            }
            "Two top edges that are opposite can match their centres." => can_match(&["FB", "RL"]),
            "All four top edges can match their centres." => can_match(&["FRBL"]),
            "Just one top corner is in its place, even if it is twisted." => self.placed() == 1,
            "No top corner is in its place." => self.placed() == 0,
            "Every corner is in its place, but some are twisted." => !is_upside_down,
            "A bottom corner does not have yellow down." => {
                is_upside_down && self.yellow_corners("D") < 4
            }
            "The bottom is all yellow." => self.yellow_corners("D") == 4,
            "That next corner is at the bottom, but it is wrong."
            | "A white edge at the bottom is wrong." => piece.contains('D'),
            "Just one top corner at a time can be put above the corner with its side colours." => {
                can_place(1)
            }
            "However you turn the top, two corners are in their places, or none is." => {
                !can_place(1) && !can_place(4)
            }
            "All four top corners can be put in their places." => can_place(4),
            "A white edge in the middle layer has its other colour beside that colour's centre." => {
                is_in_middle && self.is_beside_its_centre(&piece)
            }
            "A white edge in the middle layer matches no centre." => {
                is_in_middle && !self.is_beside_its_centre(&piece)
            }
            "An edge on top has white facing sideways." => piece.ends_with('U'),
            "Corner and edge are paired on top: side by side, with both colours matching." => {
                are_on_top && piece[1..] == edge
            }
            "Corner and edge are apart on top, and show different colours there. Of the corner's two side stickers, the edge is opposite the one without white." => {
                has_side_colour_up && !are_tops_alike && is_edge_opposite(&piece[1..])
            }
            "Corner and edge are apart on top, and show different colours there. Of the corner's two side stickers, the edge is opposite the white one." => {
                has_side_colour_up && !are_tops_alike && is_edge_opposite(&piece[..1])
            }
            "Corner and edge are apart on top, and show the same colour there." => are_tops_alike,
            "Corner and edge are apart on top, and white faces up." => {
                are_apart && piece.starts_with('U')
            }
            "Corner and edge touch on top, but their colours do not match." => {
                are_on_top && do_touch && piece[1..] != edge
            }
            "The corner or the edge is stuck in a slot." => !are_on_top,
            "One corner has yellow on top. With it at the front left, yellow faces you on the front right corner." => {
                corners_up == 1
                    && self.can_turn_top_until(|it| {
                        [it.sticker("UFL"), it.sticker("FUR")] == [YELLOW; 2]
                    })
            }
            "One corner has yellow on top. With it at the back right, yellow faces you on the front left corner." => {
                corners_up == 1
                    && self.can_turn_top_until(|it| {
                        [it.sticker("UBR"), it.sticker("FUL")] == [YELLOW; 2]
                    })
            }
            "No corner has yellow on top, and two sides show it twice." => {
                corners_up == 0 && sides_with_two() == 2
            }
            "No corner has yellow on top, and just one side shows it twice." => {
                corners_up == 0 && sides_with_two() == 1
            }
            "Two corners have yellow on top. The other two show it on the same side." => {
                corners_up == 2 && sides_with_two() == 1
            }
            "Two corners have yellow on top. The other two show it on opposite sides." => {
                corners_up == 2
                    && self.can_turn_top_until(|it| {
                        it.row("F").contains(&YELLOW) && it.row("B").contains(&YELLOW)
                    })
            }
            "Two corners that are diagonally opposite have yellow on top." => {
                corners_up == 2
                    && self.can_turn_top_until(|it| {
                        [it.sticker("UFL"), it.sticker("UBR")] == [YELLOW; 2]
                    })
            }
            "Just one side has headlights: two top corners of the same colour." => {
                headlights() == 1
            }
            "No side has two top corners of the same colour." => headlights() == 0,
            "One side of the top is all one colour. With it at the back, the front edge belongs on the right." => {
                u_perm("R")
            }
            "One side of the top is all one colour. With it at the back, the front edge belongs on the left." => {
                u_perm("L")
            }
            "Every top edge belongs on the opposite side." => {
                edges_belong(&|edge, side| side == opposite(edge))
            }
            "Every top edge belongs on a side next to its own." => {
                edges_belong(&|edge, side| side != edge && side != opposite(edge))
            }
            "Each side of the top is all one colour." => edges_belong(&|edge, side| side == edge),
            other => panic!("unknown situation: {other}"),
        }
    }

    /// Whether the condition that ends an instruction is true.
    pub fn is_so(&self, instruction: &str) -> bool {
        let [piece, edge] = self.piece_and_edge();
        let condition = instruction.split_once("until ").map_or(instruction, |(_, rest)| rest);
        let condition = condition.split(". That takes").next().unwrap().trim_end_matches('.');
        let side = if condition.contains("right") { "R" } else { "L" };
        let belongs_by = |faces: &str| {
            faces.chars().all(|face| self.pieces[0].contains(&self.sticker(&face.to_string())))
        };
        let in_slot = if piece.contains('U') { &edge } else { &piece };
        // A sentence that exists for both hands has its side taken out.
        match &*condition.replace("left", "SIDE").replace("right", "SIDE") {
            "the white sticker faces you, on the SIDE" => {
                piece.starts_with('F') && piece.contains(side)
            }
            "no petal is on the SIDE" => self.sticker(&format!("U{side}")) != WHITE,
            "no petal is in front" => self.sticker("UF") != WHITE,
            "the edge is in front" => edge.contains('F'),
            "the edge is at the back" => is_at(&edge, "UB"),
            "the edge is on the SIDE" | "the edge is on the SIDE, away from its place" => {
                edge.contains(side)
            }
            "the edge's side colour is above the centre of that colour" => {
                self.is_beside_its_centre(&edge)
            }
            "that place is at the front SIDE" => belongs_by(&format!("F{side}")),
            "the corner is at the front SIDE, above its place" => {
                is_at(&piece, &format!("UF{side}"))
            }
            "this corner is at the bottom with white facing down" => piece.starts_with('D'),
            "that piece is at the front SIDE" => piece.contains('F') && piece.contains(side),
            "the edge faces you. Its top colour must match the SIDE centre" => {
                edge.contains('F') && self.sticker("UF") == self.sticker(side)
            }
            "the line runs from SIDE to SIDE" => self.yellow_edges() == "RL",
            "two edges match their centres" => self.matching_edges().len() == 2,
            "all four edges match their centres" => self.matching_edges().len() == 4,
            "those two are at the back and the SIDE" if instruction.contains("whole cube") => {
                is_at(&self.matching_edges(), &format!("B{side}"))
            }
            "those two are at the back and the SIDE" => {
                is_at(&self.yellow_edges(), &format!("B{side}"))
            }
            "those two are at the front and the back" => self.matching_edges() == "FB",
            "that corner is at the front SIDE" if instruction.contains("only the bottom") => {
                self.sticker(&format!("DF{side}")) != YELLOW
            }
            "that corner is at the front SIDE" if instruction.contains("whole cube") => {
                self.is_placed(&format!("F{side}"))
            }
            "that corner is at the front SIDE" => self.sticker(&format!("UF{side}")) == YELLOW,
            "that corner is at the back SIDE" => self.sticker(&format!("UB{side}")) == YELLOW,
            "this corner has yellow facing down" => self.sticker("DFR") == YELLOW,
            "Turn the bottom to finish" | "Turn the top to finish" => self.cube.is_solved(),
            "a finished corner is at the front SIDE, with a gap on its SIDE. The next corner has the colour that faces you there" => {
                self.at("DFL")[..2] == self.pieces[0][..2]
            }
            "just one corner is in its place" => self.placed() == 1,
            "all four corners are in their places" => self.placed() == 4,
            "that centre faces you, with the edge on the SIDE" => piece == format!("{side}F"),
            "the centre of the edge's top colour faces you" => {
                self.sticker("F") == self.pieces[0][1]
            }
            "the corner is above its slot" => belongs_by(&piece.replace('U', "")),
            "the corner is in front, with white facing SIDE" => {
                piece.starts_with(side) && piece.contains('F')
            }
            "the edge is on the SIDE, with its slot in front" => {
                edge.contains(side) && belongs_by(&format!("F{side}"))
            }
            "the corner is at the back SIDE, above the edge" => {
                is_at(&piece, &format!("UB{side}")) && is_at(&edge, &format!("B{side}"))
            }
            "the edge is in front, with the corner on its SIDE" => {
                edge.contains('F') && piece.contains(side)
            }
            "the stuck piece is at the front SIDE. If both are stuck, start with the corner" => {
                in_slot.contains('F') && in_slot.contains(side)
            }
            "it is on the SIDE, or for a corner the front SIDE" if piece.contains('U') => {
                is_at(&piece, &format!("UF{side}"))
            }
            "it is on the SIDE, or for a corner the front SIDE" => {
                !edge.contains('U') || edge.contains(side)
            }
            "two yellow stickers face you" => self.shows_yellow_twice("F"),
            "two yellow stickers face SIDE" => self.shows_yellow_twice(side),
            "yellow faces you on the front SIDE corner" => {
                self.sticker(&format!("FU{side}")) == YELLOW
            }
            "the headlights are on the SIDE" => self.has_headlights(side),
            "that side is at the back" => self.edge_belongs_on("B", "B"),
            "the front edge belongs on the SIDE" => self.edge_belongs_on("F", side),
            other => panic!("unknown condition: {other}"),
        }
    }
}
