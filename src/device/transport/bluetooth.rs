//! Connects to a smart cube, carries the bytes between it and a [`CubeConnection`], and reconnects when it is cut off.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use btleplug::api::{
    Central, CentralEvent, CentralState, CharPropFlags, Characteristic, Peripheral as _, WriteType,
};
use btleplug::platform::{Adapter, Peripheral};
use futures_util::StreamExt;
use strum::VariantArray;
use tokio::sync::Notify;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{sleep, sleep_until, timeout};

use super::cube_search::CubeSearch;
use super::scan::{self, Advertiser, describe};
use super::{Command, DeviceOptions, Worker};
use crate::device::address::{self, Maker};
use crate::device::connection::CubeConnection;
use crate::device::event::{CubeEvent, DeviceError, DeviceEvent};
use crate::device::known_cubes::{self, KnownCube};
use crate::device::protocol::{Endpoint, Operation, Protocol};
use crate::device::recording::{CubeRecording, Direction, MAX_DURATION, Recording, Traffic};
use crate::device::source::CubeQuery;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_DELAY: Duration = Duration::from_secs(1);
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(1);

/// A value that was read, which is handled like a notification.
type ReadValue = (Endpoint, Vec<u8>);

struct Link<'a> {
    adapter: Adapter,
    query: &'a CubeQuery,
    options: &'a DeviceOptions,
    on_event: &'a mut dyn FnMut(DeviceEvent, Instant),
    recording: &'a mut Option<Recording>,
    mark_solved: &'a Notify,
    /// The device that has to be disconnected when we stop.
    peripheral: &'a RefCell<Option<Peripheral>>,
    known: Vec<KnownCube>,
    /// The cube has answered, so it is the first of `known`, and no other will do.
    has_connected: bool,
    started: Instant,
}

pub(super) fn run(query: &CubeQuery, worker: &mut Worker) -> Result<(), DeviceError> {
    let Worker { options, commands, on_event, recording } = worker;
    scan::runtime()?.block_on(async {
        let (mark_solved, peripheral) = (Notify::new(), RefCell::new(None));
        let adapter = scan::open_adapter().await?;
        let mut link = Link {
            adapter: adapter.clone(),
            query,
            options,
            on_event,
            recording,
            mark_solved: &mark_solved,
            peripheral: &peripheral,
            known: options.known_cubes.as_deref().map(known_cubes::load).unwrap_or_default(),
            has_connected: false,
            started: Instant::now(),
        };
        let until_stopped = async {
            while let Some(Command::MarkSolved) = commands.recv().await {
                mark_solved.notify_waiters();
            }
        };
        let outcome = tokio::select! {
            error = link.run() => Err(error),
            () = until_stopped => Ok(()),
            () = sleep(MAX_DURATION), if options.is_recorded => Ok(()),
        };
        disconnect(peripheral.take()).await;
        let _ = timeout(DISCONNECT_TIMEOUT, adapter.stop_scan()).await;
        outcome
    })
}

async fn disconnect(peripheral: Option<Peripheral>) {
    if let Some(peripheral) = peripheral {
        let _ = timeout(DISCONNECT_TIMEOUT, peripheral.disconnect()).await;
    }
}

impl Link<'_> {
    /// Returns only when the cube has to be given up.
    async fn run(&mut self) -> DeviceError {
        let mut since = Instant::now();
        // Why each device that looked like a cube could not be used, and when to try it again, if at all.
        let mut failures: HashMap<String, (DeviceError, Option<Instant>)> = HashMap::new();
        loop {
            let is_excluded = |id: &str| {
                failures
                    .get(id)
                    .is_some_and(|(_, retry)| retry.is_none_or(|at| Instant::now() < at))
            };
            let search = CubeSearch {
                adapter: &self.adapter,
                query: self.query,
                known: &self.known,
                has_connected: self.has_connected,
            };
            let device = match search.run(since, is_excluded).await {
                Ok(Some(device)) => device,
                Ok(None) => {
                    let cause = failures.into_values().map(|(error, _)| error).next();
                    let known = self.known.first().filter(|_| self.has_connected);
                    let name = known.map(|cube| cube.name.clone()).or(self.query.name.clone());
                    return cause.unwrap_or(DeviceError::NoCube(name));
                }
                Err(error) => return error,
            };
            let outcome = self.follow(&device).await;
            disconnect(self.peripheral.take()).await;
            match outcome {
                Ok(()) => (since, failures) = (Instant::now(), HashMap::new()),
                Err(error @ DeviceError::UnknownProtocol(_)) if self.query.name.is_none() => {
                    failures.insert(device.id, (error, None));
                }
                Err(error)
                    if self.has_connected || matches!(error, DeviceError::CannotConnect(..)) =>
                {
                    failures.insert(device.id, (error, Some(Instant::now() + RETRY_DELAY)));
                }
                Err(error) => return error,
            }
        }
    }

    /// Connects to the device, and returns when a cube that has answered is cut off.
    async fn follow(&mut self, device: &Advertiser) -> Result<(), DeviceError> {
        let Advertiser { peripheral, name, .. } = device;
        let failed = |error: btleplug::Error| match describe(error) {
            DeviceError::Bluetooth(reason) => DeviceError::CannotConnect(name.clone(), reason),
            other => other,
        };
        // A device that was connected already may be something else that the user is using, and must then stay so.
        let was_connected = peripheral.is_connected().await.map_err(failed)?;
        self.peripheral.replace((!was_connected).then(|| peripheral.clone()));
        peripheral.connect_with_timeout(CONNECT_TIMEOUT).await.map_err(failed)?;
        peripheral.discover_services_with_timeout(CONNECT_TIMEOUT).await.map_err(failed)?;
        // QiYi's and GoCube's services are general ones that many devices have, so the name has to fit too.
        let is_offered = |protocol: &&Protocol| {
            find(peripheral, protocol.notifier()).is_ok()
                && Maker::from_name(name).is_none_or(|maker| maker == protocol.maker())
        };
        let protocol = Protocol::VARIANTS.iter().find(is_offered);
        let &protocol = protocol.ok_or_else(|| DeviceError::UnknownProtocol(name.clone()))?;
        self.peripheral.replace(Some(peripheral.clone()));

        let mut adapter_events = self.adapter.events().await.map_err(failed)?;
        let mut notifications = peripheral.notifications().await.map_err(failed)?;
        subscribe(peripheral, protocol.notifier()).await.map_err(failed)?;
        if let Some(battery) = protocol.battery_notifier() {
            // Not every model has this service.
            let _ = subscribe(peripheral, battery).await;
        }

        let mut connection = self.new_connection(device, protocol);
        // Writes have a task of their own, so that a slow one does not delay a turn or falsify its time.
        let ((operations, queue), (reader, mut values)) =
            (unbounded_channel(), unbounded_channel());
        let writer = tokio::spawn(perform(peripheral.clone(), queue, reader));
        let outcome = loop {
            let deadline = connection.deadline();
            tokio::select! {
                biased;
                Some(notification) = notifications.next() => {
                    let endpoint = Endpoint { service: notification.service_uuid, characteristic: notification.uuid };
                    connection.receive(endpoint.characteristic, &notification.value, Instant::now());
                    self.record(Traffic::Packet(Direction::Notify, endpoint, notification.value));
                }
                Some((endpoint, value)) = values.recv() => {
                    connection.receive(endpoint.characteristic, &value, Instant::now());
                    self.record(Traffic::Packet(Direction::Read, endpoint, value));
                }
                event = adapter_events.next() => match event {
                    Some(CentralEvent::DeviceDisconnected(id)) if id == peripheral.id() => break Ok(()),
                    Some(CentralEvent::StateUpdate(CentralState::PoweredOff)) | None => break Ok(()),
                    Some(_) => continue,
                },
                () = self.mark_solved.notified() => connection.mark_solved(Instant::now()),
                () = sleep_until(deadline.unwrap_or(self.started).into()), if deadline.is_some() => {
                    connection.poll(Instant::now());
                }
            }
            if let Err(error) = self.deliver(&mut connection, device, &operations) {
                break Err(error);
            }
        };
        writer.abort();
        if !connection.is_connected() {
            return outcome.and(Err(failed(btleplug::Error::NotConnected)));
        }
        connection.finish();
        self.deliver(&mut connection, device, &operations)?;
        self.record(Traffic::Disconnected);
        (self.on_event)(DeviceEvent::Disconnected, Instant::now());
        Ok(())
    }

    fn new_connection(&mut self, device: &Advertiser, protocol: Protocol) -> CubeConnection {
        let known = self.known.iter().find(|cube| cube.id == device.id);
        let given = [self.query.address, known.and_then(KnownCube::address), device.address];
        let addresses = address::candidates(
            &device.name,
            given.into_iter().flatten(),
            &device.manufacturer_data,
        );
        if self.options.is_recorded && !self.has_connected {
            let (name, address) = (device.name.clone(), addresses.first().copied());
            *self.recording = Some(Recording::Cube(CubeRecording {
                name,
                address,
                protocol,
                traffic: Vec::new(),
            }));
        }
        let solved_state = known.and_then(KnownCube::solved_state);
        CubeConnection::new(&device.name, protocol, &addresses, solved_state, Instant::now())
    }

    /// Passes on the connection's events and requests. Fails if it has given up.
    fn deliver(
        &mut self,
        connection: &mut CubeConnection,
        device: &Advertiser,
        queue: &UnboundedSender<Operation>,
    ) -> Result<(), DeviceError> {
        let (output, now) = (connection.take_output(), Instant::now());
        for operation in output.operations {
            if let Operation::Write(endpoint, packet) = &operation {
                self.record(Traffic::Packet(Direction::Write, *endpoint, packet.clone()));
            }
            let _ = queue.send(operation);
        }
        for event in output.events {
            match event {
                DeviceEvent::Ended(Some(error)) => return Err(error),
                DeviceEvent::Cube(CubeEvent::State(_)) => self.remember(connection, device),
                _ => {}
            }
            (self.on_event)(event, now);
        }
        Ok(())
    }

    fn remember(&mut self, connection: &CubeConnection, device: &Advertiser) {
        let cube = KnownCube::new(
            &device.name,
            &device.id,
            connection.address(),
            connection.solved_state(),
        );
        if let Some(Recording::Cube(recording)) = self.recording {
            recording.address = cube.address();
        }
        if let Some(path) = &self.options.known_cubes {
            let _ = known_cubes::remember(cube.clone(), path);
        }
        (self.known, self.has_connected) = (vec![cube], true);
    }

    fn record(&mut self, traffic: Traffic) {
        if let Some(Recording::Cube(recording)) = self.recording {
            recording.traffic.push((self.started.elapsed(), traffic));
        }
    }
}

fn find(peripheral: &Peripheral, endpoint: Endpoint) -> btleplug::Result<Characteristic> {
    let is_it = |it: &Characteristic| {
        (it.service_uuid, it.uuid) == (endpoint.service, endpoint.characteristic)
    };
    peripheral
        .characteristics()
        .into_iter()
        .find(is_it)
        .ok_or(btleplug::Error::NoSuchCharacteristic)
}

async fn subscribe(peripheral: &Peripheral, endpoint: Endpoint) -> btleplug::Result<()> {
    peripheral.subscribe(&find(peripheral, endpoint)?).await
}

/// Carries out operations in order. One that fails is like a lost packet, which the connection copes with.
async fn perform(
    peripheral: Peripheral,
    mut queue: UnboundedReceiver<Operation>,
    values: UnboundedSender<ReadValue>,
) {
    while let Some(operation) = queue.recv().await {
        let (Operation::Write(endpoint, _) | Operation::Read(endpoint)) = operation;
        let Ok(characteristic) = find(&peripheral, endpoint) else { continue };
        if let Operation::Write(_, packet) = operation {
            let has_response = characteristic.properties.contains(CharPropFlags::WRITE);
            let kind =
                if has_response { WriteType::WithResponse } else { WriteType::WithoutResponse };
            let _ = peripheral.write(&characteristic, &packet, kind).await;
        } else if let Ok(value) = peripheral.read(&characteristic).await {
            let _ = values.send((endpoint, value));
        }
    }
}
