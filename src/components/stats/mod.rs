//! A session's tables and charts, which several tabs draw.

pub mod averages;
pub mod bars;
pub mod scale;
pub mod solve_table;
pub mod splits;
pub mod trend;

use crate::widgets::Cells;

pub const DATE_WIDTH: Cells = "2026-03-14".len() as Cells;
