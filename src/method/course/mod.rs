//! The courses: methods whose rules fit on a page or two, and look only at the stickers.
//!
//! `progress` judges how far a solve has come, `conditions` says when a rule applies and when an instruction is carried
//! out, and `steps` puts them together. `mistakes` names what went wrong, and `pictures` illustrates it all.

mod conditions;
mod mistakes;
mod pictures;
mod pocket;
mod progress;
mod steps;

pub use mistakes::{Diagnosis, Mistake, MistakeKind, diagnose};
pub use pictures::{Example, Illustration, Viewpoint, example, goal, relevant_stickers};
pub use pocket::corner_before;
pub use progress::{Progress, is_upside_down};
pub use steps::{next_step, steps};
