/// What went wrong with the file of records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// These lines, numbered from 1, could not be read. They are left as they are.
    Damaged(Vec<usize>),
    /// A later version has written to it, so this one must not.
    Newer,
    /// Another program holds its lock.
    Locked,
    /// The system's own words.
    Disk(String),
}
