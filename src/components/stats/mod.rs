//! A session's tables and charts, which several tabs draw.

pub mod averages;
pub mod columns;
pub mod scale;
pub mod solve_table;
pub mod splits;
pub mod trend;
