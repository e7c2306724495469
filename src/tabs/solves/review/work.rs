//! What the worker finds out about a solve, in parts, so that the quick ones do not wait for the slow.

use crate::context::{Asker, Errand, Failed, Opening, Shell};
use crate::cube::{Cube, Face, Sequence};
use crate::method::review::{Finding, Review};
use crate::method::transcript::Transcript;
use crate::method::{Colour, fewest};
use crate::solver::Cancel;

#[derive(Clone, Debug)]
pub struct CrossLine {
    pub colour: Colour,
    pub is_extended: bool,
    pub moves: Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Remarks,
    Crosses,
    LastLayer,
}

#[derive(Debug)]
enum Answer {
    Review(Review),
    Crosses(Vec<CrossLine>),
}

#[derive(Debug)]
pub struct Findings {
    pub review: Option<Review>,
    pub leads: Vec<usize>,
    pub crosses: Option<Vec<CrossLine>>,
    done: Vec<Part>,
    errand: Errand<Part, Answer>,
}

impl Findings {
    pub fn new() -> Findings {
        Findings {
            review: None,
            leads: Vec::new(),
            crosses: None,
            done: Vec::new(),
            errand: Errand::new(Asker::SolvesReview),
        }
    }

    pub fn is_working(&self) -> bool {
        self.errand.is_out()
    }

    /// Takes in the last part, and orders the next.
    pub fn work_on(
        &mut self,
        transcript: &Transcript,
        opening: Opening,
        shell: &mut Shell,
    ) -> Result<(), Failed> {
        if let Some((part, answer)) = self.errand.collect(&mut shell.jobs)? {
            self.done.push(part);
            match answer {
                Answer::Crosses(lines) => self.crosses = Some(lines),
                Answer::Review(review) => {
                    self.leads = review.leads(&transcript.solve);
                    self.review = Some(review);
                }
            }
        }
        let order = match opening {
            Opening::Start => [Part::Remarks, Part::Crosses, Part::LastLayer],
            Opening::Crosses => [Part::Crosses, Part::Remarks, Part::LastLayer],
        };
        let next = order.into_iter().find(|part| !self.done.contains(part));
        let Some((part, cube)) =
            next.zip(transcript.three()).filter(|(part, _)| !self.errand.is_asked(part))
        else {
            return Ok(());
        };
        let cube = cube.clone();
        let solve = transcript.solve.clone();
        let is_timed = transcript.timed().is_some();
        let so_far = self.review.clone();
        let own = shell.records.own_algorithms();
        let colours = shell.settings.colours().listed().map(|place| Face::ALL[place]);
        self.errand.ask(part, &mut shell.jobs, move |part, cancel| {
            Some(match part {
                Part::Crosses => Answer::Crosses(crosses(&cube, colours, cancel)?),
                Part::LastLayer => Answer::Review(so_far?.with_last_layer(&solve, cancel)),
                Part::Remarks => {
                    let mut review = Review::of(&solve, &own, cancel);
                    review.remarks.retain(|remark| is_timed || remark.finding != Finding::Looking);
                    Answer::Review(review)
                }
            })
        });
        Ok(())
    }
}

fn crosses(cube: &Cube, colours: [Colour; 6], cancel: &Cancel) -> Option<Vec<CrossLine>> {
    let plain = colours.map(|colour| {
        Some(CrossLine { colour, is_extended: false, moves: fewest::cross(cube, colour) })
    });
    let extended = |colour| {
        Some(CrossLine {
            colour,
            is_extended: true,
            moves: fewest::extended_cross(cube, colour, cancel)?,
        })
    };
    plain.into_iter().chain(colours.map(extended)).collect()
}
