//! The solvers and the scramblers. These tests need no app, so they build quickly for another processor:
//! `cargo test --no-default-features --test solver`.

#[path = "../suite/cubes.rs"]
mod cubes;
mod proofs;
mod scrambles;
mod solutions;
