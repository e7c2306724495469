//! Files, streams, processes and memory, where the operating systems differ. The terminal's differences are in `term`.

mod child;
mod replace;
mod streams;
mod system;

pub use child::{ChildEvent, ChildProcess};
pub use replace::{create_temp_file_beside, replace_file};
pub use streams::{is_character_device, is_stdin_a_file, raw_stdout};
pub use system::{free_memory, os_version};
