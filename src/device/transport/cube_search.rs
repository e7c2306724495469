//! Chooses the smart cube to connect to, among the Bluetooth devices that a scan finds.

use std::time::{Duration, Instant};

use btleplug::api::{Central, CentralState};
use btleplug::platform::Adapter;
use tokio::time::sleep;

use super::scan::{self, Advertiser, describe};
use crate::device::address::Maker;
use crate::device::event::DeviceError;
use crate::device::known_cubes::KnownCube;
use crate::device::source::CubeQuery;

const SEARCH_TIME: Duration = Duration::from_secs(20);
/// A cube falls asleep after some minutes, and wakes when it is turned. It is waited for this long.
const RECONNECT_TIME: Duration = Duration::from_secs(3600);
const SCAN_INTERVAL: Duration = Duration::from_millis(250);
/// The first cube to be seen may be a neighbour's. So we look this long for a nearer one, or longer for the user's own.
const WAIT_FOR_NEARER: Duration = Duration::from_millis(700);
const WAIT_FOR_KNOWN: Duration = Duration::from_secs(3);

pub(super) struct CubeSearch<'a> {
    pub adapter: &'a Adapter,
    pub query: &'a CubeQuery,
    pub known: &'a [KnownCube],
    /// Whether this is a reconnection, for which only the first of `known` will do.
    pub has_connected: bool,
}

impl CubeSearch<'_> {
    /// Scans until the best cube is found. `None` when the time is up.
    pub async fn run(
        &self,
        since: Instant,
        is_excluded: impl Fn(&str) -> bool,
    ) -> Result<Option<Advertiser>, DeviceError> {
        // On Linux, starting a scan would switch Bluetooth on again after the user has switched it off.
        if self.adapter.adapter_state().await.map_err(describe)? == CentralState::PoweredOff {
            return Err(DeviceError::BluetoothOff);
        }
        scan::start(self.adapter).await?;
        let limit = if self.has_connected { RECONNECT_TIME } else { SEARCH_TIME };
        let mut chosen = None;
        while chosen.is_none() && since.elapsed() < limit {
            sleep(SCAN_INTERVAL).await;
            let mut devices = scan::advertisers(self.adapter).await?;
            devices.retain(|device| self.is_wanted(device) && !is_excluded(&device.id));
            chosen = self.choose(devices, since.elapsed());
        }
        let _ = self.adapter.stop_scan().await;
        Ok(chosen)
    }

    fn is_wanted(&self, device: &Advertiser) -> bool {
        let CubeQuery { name, address } = self.query;
        if self.has_connected {
            return self.known.first().is_some_and(|cube| cube.id == device.id);
        }
        match (name, address.zip(device.address)) {
            (Some(name), _) => device.name.to_lowercase().contains(&name.to_lowercase()),
            (None, Some((asked, actual))) => asked == actual,
            (None, None) => Maker::from_name(&device.name).is_some(),
        }
    }

    /// `devices` are nearest first. One without a signal may be out of range, so it has to wait for those that have one.
    fn choose(&self, devices: Vec<Advertiser>, waited: Duration) -> Option<Advertiser> {
        let rank = |device: &Advertiser| self.known.iter().position(|cube| cube.id == device.id);
        let is_named = *self.query != CubeQuery::default();
        let best = devices
            .into_iter()
            .min_by_key(|it| (it.rssi.is_none(), rank(it).unwrap_or(usize::MAX)))?;
        let wait = match rank(&best) {
            Some(0) if best.rssi.is_some() || self.has_connected => Duration::ZERO,
            None if !self.known.is_empty() && !is_named => WAIT_FOR_KNOWN,
            _ => WAIT_FOR_NEARER,
        };
        (waited >= wait).then_some(best)
    }
}
