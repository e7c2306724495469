//! Opens the Bluetooth adapter, and looks for smart cubes.

use std::time::Duration;

use btleplug::api::{Central, CentralState, Manager as _, Peripheral as _, ScanFilter};
use btleplug::platform::{Adapter, Manager, Peripheral};
use tokio::runtime::{Builder, Runtime};

use crate::device::address::{MacAddress, Maker, ManufacturerData};
use crate::device::event::{DeviceError, DeviceName};

/// How long `twistack devices` scans.
const LISTING_TIME: Duration = Duration::from_secs(3);

/// A device that has been seen. The system may also remember it from an earlier scan.
pub struct Advertiser {
    pub peripheral: Peripheral,
    pub id: String,
    pub name: DeviceName,
    /// `None` where the system hides it.
    pub address: Option<MacAddress>,
    pub manufacturer_data: ManufacturerData,
    /// The signal's strength in dBm. BlueZ has none for a device that it only remembers.
    pub rssi: Option<i16>,
}

pub fn runtime() -> Result<Runtime, DeviceError> {
    let runtime = Builder::new_current_thread().enable_all().build();
    runtime.map_err(|error| DeviceError::Bluetooth(error.to_string()))
}

/// BlueZ's errors reach us only as text, in which their D-Bus names can be found.
pub fn describe(error: btleplug::Error) -> DeviceError {
    let details = format!("{error:?}");
    let mentions = |names: &[&str]| names.iter().any(|name| details.contains(name));
    match error {
        btleplug::Error::PermissionDenied => DeviceError::BluetoothDenied,
        btleplug::Error::NoAdapterAvailable => DeviceError::NoBluetooth,
        _ if mentions(&["AccessDenied", "NotAuthorized"]) => DeviceError::BluetoothDenied,
        _ if mentions(&["NotReady", "Blocked"]) => DeviceError::BluetoothOff,
        _ if mentions(&[
            "FileNotFound",
            "NoServer",
            "ServiceUnknown",
            "NameHasNoOwner",
            "Spawn.",
        ]) =>
        {
            DeviceError::NoBluetooth
        }
        _ => DeviceError::Bluetooth(error.to_string()),
    }
}

/// The first adapter that is not switched off.
pub async fn open_adapter() -> Result<Adapter, DeviceError> {
    let adapters = Manager::new().await.map_err(describe)?.adapters().await.map_err(describe)?;
    let mut error = DeviceError::NoBluetooth;
    for adapter in adapters {
        match adapter.adapter_state().await.map_err(describe)? {
            CentralState::PoweredOff => error = DeviceError::BluetoothOff,
            CentralState::Unknown | CentralState::PoweredOn => return Ok(adapter),
        }
    }
    Err(error)
}

/// Cubes do not advertise their services, so the scan has no filter.
pub async fn start(adapter: &Adapter) -> Result<(), DeviceError> {
    adapter.start_scan(ScanFilter::default()).await.map_err(describe)
}

/// The named devices that have been seen so far, nearest first.
pub async fn advertisers(adapter: &Adapter) -> Result<Vec<Advertiser>, DeviceError> {
    let mut found = Vec::new();
    for peripheral in adapter.peripherals().await.map_err(describe)? {
        // A device may vanish while we ask.
        let Ok(Some(properties)) = peripheral.properties().await else { continue };
        // Only classic Bluetooth devices, such as headphones, have a class. Some have names that start like a cube's.
        if properties.class.is_some() {
            continue;
        }
        let Some(name) = properties.advertisement_name.or(properties.local_name) else { continue };
        let address = MacAddress(properties.address.into_inner());
        found.push(Advertiser {
            id: peripheral.id().to_string(),
            peripheral,
            name: name.trim_matches([' ', '\0']).into(),
            address: (address != MacAddress::default()).then_some(address),
            manufacturer_data: properties.manufacturer_data,
            rssi: properties.rssi,
        });
    }
    found.sort_by_key(|device| std::cmp::Reverse(device.rssi));
    Ok(found)
}

/// Scans for a few seconds.
pub fn list_cubes() -> Result<Vec<(DeviceName, Maker, Option<MacAddress>)>, DeviceError> {
    runtime()?.block_on(async {
        let adapter = open_adapter().await?;
        start(&adapter).await?;
        tokio::time::sleep(LISTING_TIME).await;
        let found = advertisers(&adapter).await;
        let _ = adapter.stop_scan().await;
        let as_cube =
            |it: Advertiser| Some((it.name.clone(), Maker::from_name(&it.name)?, it.address));
        Ok(found?.into_iter().filter_map(as_cube).collect())
    })
}
