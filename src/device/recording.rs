//! A recording of a device: a cube's Bluetooth traffic as JSON, or a mat's signal as a WAV file.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::Duration;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::json;
use uuid::Uuid;

use super::address::{MacAddress, parse_hex_byte};
use super::event::{DeviceName, RecordingError};
use super::mat::{SAMPLE_RATES, Sample, SoundFormat};
use super::protocol::{Endpoint, Protocol};

pub const MAX_FILE_BYTES: u64 = 128_000_000;
/// `devices record` stops by itself after this long.
pub const MAX_DURATION: Duration = Duration::from_secs(600);
/// The marker's text where the cube was cut off.
const DISCONNECTED: &str = "disconnected";

pub enum Recording {
    Cube(CubeRecording),
    Sound(SoundFormat, Vec<Sample>),
}

pub struct CubeRecording {
    pub name: DeviceName,
    pub address: Option<MacAddress>,
    pub protocol: Protocol,
    /// Each entry has its time from the start.
    pub traffic: Vec<(Duration, Traffic)>,
}

pub enum Traffic {
    Packet(Direction, Endpoint, Vec<u8>),
    Disconnected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Notify,
    Read,
    Write,
}

/// The JSON is that of smartcube-web-bluetooth's captures, so that either project can use the other's.
#[derive(Deserialize)]
struct CaptureJson {
    device: DeviceJson,
    protocol: ProtocolJson,
    traffic: Vec<EntryJson>,
}

#[derive(Deserialize)]
struct DeviceJson {
    name: String,
    mac: Option<String>,
}

#[derive(Deserialize)]
struct ProtocolJson {
    id: String,
}

#[derive(Serialize, Deserialize)]
struct EntryJson {
    t: serde_json::Number,
    op: String,
    service: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    characteristic: Option<String>,
    data: Option<String>,
}

impl Recording {
    pub fn load(path: &Path) -> Result<Recording, RecordingError> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| RecordingError::Unreadable(error.to_string()))? as u64
            > MAX_FILE_BYTES
        {
            return Err(RecordingError::TooLarge);
        }
        Recording::parse(&bytes)
    }

    pub fn parse(bytes: &[u8]) -> Result<Recording, RecordingError> {
        if bytes.starts_with(b"RIFF") {
            parse_wav(bytes)
        } else {
            parse_json(bytes).map(Recording::Cube)
        }
    }

    pub fn write(&self, out: &mut (impl Write + Seek)) -> io::Result<()> {
        match self {
            Recording::Cube(recording) => write_json(recording, out),
            Recording::Sound(format, samples) => {
                write_wav(*format, samples, out).map_err(io::Error::other)
            }
        }
    }
}

fn parse_json(bytes: &[u8]) -> Result<CubeRecording, RecordingError> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let CaptureJson { device, protocol, traffic } = serde_json::from_str(&text)
        .map_err(|error| RecordingError::Malformed(error.to_string()))?;
    let parse_entry = |(number, entry): (usize, EntryJson)| {
        let op = entry.op.trim().to_ascii_lowercase();
        // Other operations are skipped. One that is not even a word may be a packet's, and must not go unnoticed.
        if !op.bytes().all(|byte| byte.is_ascii_lowercase() || b"-_".contains(&byte)) {
            return Some(Err(RecordingError::BadEntry(number)));
        }
        let direction = op.parse().ok();
        let is_wanted = direction.is_some() || entry.data.as_deref() == Some(DISCONNECTED);
        is_wanted.then(|| entry.parse(direction).ok_or(RecordingError::BadEntry(number)))
    };
    Ok(CubeRecording {
        name: device.name.trim().into(),
        address: device.mac.as_deref().and_then(MacAddress::parse),
        protocol: protocol.id.parse().map_err(|_| RecordingError::UnknownProtocol(protocol.id))?,
        traffic: (1..).zip(traffic).filter_map(parse_entry).try_collect()?,
    })
}

impl EntryJson {
    /// An entry without a direction marks a disconnection.
    fn parse(&self, direction: Option<Direction>) -> Option<(Duration, Traffic)> {
        const MAX_MILLIS: f64 = 1e13;
        let millis = self.t.as_f64().filter(|millis| (0.0..MAX_MILLIS).contains(millis))?;
        let at = Duration::from_micros((millis * 1000.0) as u64);
        let Some(direction) = direction else { return Some((at, Traffic::Disconnected)) };
        let uuid = |text: &Option<String>| Uuid::try_parse(text.as_ref()?).ok();
        let endpoint =
            Endpoint { service: uuid(&self.service)?, characteristic: uuid(&self.characteristic)? };
        let pairs = self.data.as_ref()?.as_bytes().chunks(2);
        let data =
            pairs.map(|pair| parse_hex_byte(str::from_utf8(pair).ok()?)).collect::<Option<_>>();
        Some((at, Traffic::Packet(direction, endpoint, data?)))
    }

    fn new((at, traffic): &(Duration, Traffic)) -> EntryJson {
        let (op, service, characteristic, data) = match traffic {
            Traffic::Packet(direction, Endpoint { service, characteristic }, data) => {
                let hex = format!("{:02X}", data.iter().format(""));
                (direction.into(), service.to_string(), Some(characteristic.to_string()), hex)
            }
            Traffic::Disconnected => ("marker", "marker".into(), None, DISCONNECTED.into()),
        };
        let t = (at.as_millis() as u64).into();
        EntryJson { t, op: op.into(), service: Some(service), characteristic, data: Some(data) }
    }
}

fn write_json(recording: &CubeRecording, out: &mut impl Write) -> io::Result<()> {
    let mut device = json!({ "name": recording.name, "id": "" });
    if let Some(address) = recording.address {
        device["mac"] = address.to_string().into();
    }
    let capture = json!({
        "format": "smartcube-fixture",
        "version": 1,
        "capturedAt": format!("{:.3}", jiff::Timestamp::now()),
        "device": device,
        "protocol": { "id": <&str>::from(recording.protocol), "name": recording.protocol.title() },
        "services": [],
        "traffic": recording.traffic.iter().map(EntryJson::new).collect_vec(),
    });
    serde_json::to_writer_pretty(&mut *out, &capture)?;
    writeln!(out)
}

/// A recorder that was interrupted leaves a header that promises more samples than follow. Those that are there count.
fn parse_wav(bytes: &[u8]) -> Result<Recording, RecordingError> {
    let malformed = |error: hound::Error| RecordingError::Malformed(error.to_string());
    let mut reader = WavReader::new(bytes).map_err(malformed)?;
    let WavSpec { channels, sample_rate: rate, bits_per_sample, sample_format } = reader.spec();
    if !SAMPLE_RATES.contains(&rate) {
        return Err(RecordingError::SampleRate(rate));
    }
    let samples = match sample_format {
        SampleFormat::Float => {
            let scale = |sample: f32| (sample * f32::from(Sample::MAX)) as Sample;
            reader.samples().map_while(Result::ok).map(scale).collect()
        }
        SampleFormat::Int => {
            let scale =
                |sample: i32| (i64::from(sample) << 16 >> bits_per_sample.min(32)) as Sample;
            reader.samples().map_while(Result::ok).map(scale).collect()
        }
    };
    Ok(Recording::Sound(SoundFormat { rate, channels }, samples))
}

fn write_wav(format: SoundFormat, samples: &[Sample], out: impl Write + Seek) -> hound::Result<()> {
    let SoundFormat { rate: sample_rate, channels } = format;
    let spec =
        WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::new(out, spec)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()
}
