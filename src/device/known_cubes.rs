//! The cubes that have been connected before, in a small JSON file. Losing the file costs only a little convenience, so
//! no error in reading or writing it is reported.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::address::MacAddress;
use super::event::DeviceName;
use crate::cube::{Cube, Face, LegalCube, Size};
use crate::platform;

const MAX_CUBES: usize = 20;
const MAX_FILE_BYTES: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownCube {
    pub name: DeviceName,
    /// What the system calls the cube. Two GoCubes have the same name.
    pub id: String,
    address: Option<String>,
    /// The facelets that the cube reports when it is really solved, if that is not the solved state.
    solved: Option<String>,
}

impl KnownCube {
    pub fn new(
        name: &str,
        id: &str,
        address: Option<MacAddress>,
        solved: Option<&Cube>,
    ) -> KnownCube {
        let (address, solved) = (address.map(|it| it.to_string()), solved.map(Cube::to_string));
        KnownCube { name: name.into(), id: id.into(), address, solved }
    }

    pub fn address(&self) -> Option<MacAddress> {
        MacAddress::parse(self.address.as_ref()?)
    }

    pub fn solved_state(&self) -> Option<Cube> {
        LegalCube::parse_stickers(self.solved.as_ref()?, Size::THREE, Face::ALL.map(Face::letter))
            .ok()
    }
}

/// The cube that was used last comes first.
pub fn load(path: &Path) -> Vec<KnownCube> {
    let file = File::open(path).map(|file| BufReader::new(file.take(MAX_FILE_BYTES)));
    file.ok().and_then(|file| serde_json::from_reader(file).ok()).unwrap_or_default()
}

pub fn remember(cube: KnownCube, path: &Path) -> io::Result<()> {
    let mut cubes = load(path);
    if cubes.first() == Some(&cube) {
        return Ok(());
    }
    cubes.retain(|other| other.id != cube.id);
    cubes.insert(0, cube);
    cubes.truncate(MAX_CUBES);
    path.parent().map(fs::create_dir_all).transpose()?;
    let temp = platform::create_temp_file_beside(path)?;
    serde_json::to_writer_pretty(temp.as_file(), &cubes)?;
    platform::replace_file(temp.path(), path)
}
