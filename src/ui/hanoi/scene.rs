//! What the pegs show, whichever way they are drawn.

use crate::app::hanoi::Flight;
use crate::hanoi::recursion::{Call, Role};
use crate::hanoi::{Disk, Peg, Position, Rules};

pub struct Tower<'a> {
    pub position: &'a Position,
    pub rules: Rules,
    pub flight: Option<Flight>,
    /// The peg whose top disk the player holds.
    pub lifted: Option<Peg>,
    /// The selected call.
    pub call: Option<Call>,
}

impl Tower<'_> {
    /// Whether the selected call moves this disk.
    pub fn is_marked(&self, disk: Disk) -> bool {
        self.call.is_some_and(|call| call.span().contains(&disk.index()))
    }

    /// What the selected call names this peg, as in the code.
    pub fn role(&self, peg: Peg) -> Option<&'static str> {
        let call = self.call?;
        [Role::From, Role::Via, Role::To]
            .into_iter()
            .find(|&role| call.peg(role) == peg)
            .map(super::code::role_name)
    }
}
