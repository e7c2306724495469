//! A stand-in for BlueZ that serves simulated cubes on a private D-Bus, and never touches the real system bus.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::CStr;
use std::io::{BufRead, BufReader, ErrorKind};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, mem, thread};

use dbus::arg::{PropMap, RefArg, Variant};
use dbus::blocking::Connection;
use dbus::{Message, MessageType};

use super::simulator::{Packet, SimulatedCube};

const HCI: &str = "/org/bluez/hci0";
const ADAPTER: &str = "org.bluez.Adapter1";
const DEVICE: &str = "org.bluez.Device1";
const SERVICE: &str = "org.bluez.GattService1";
const CHARACTERISTIC: &str = "org.bluez.GattCharacteristic1";
const TIMEOUT: Duration = Duration::from_secs(60);
const POLICY: &str = "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/>";

/// The name and the text of a D-Bus error.
type Failure = (&'static str, &'static CStr);
const BLOCKED: Failure = ("org.bluez.Error.Blocked", c"Blocked through rfkill");
const DENIED: Failure = ("org.freedesktop.DBus.Error.AccessDenied", c"Rejected send message");
const IN_PROGRESS: Failure = ("org.bluez.Error.InProgress", c"Operation already in progress");
const INVALID: Failure = ("org.freedesktop.DBus.Error.InvalidArgs", c"Invalid arguments");
const NO_OBJECT: Failure = ("org.freedesktop.DBus.Error.UnknownObject", c"No such object");
const NO_SCAN: Failure = ("org.bluez.Error.Failed", c"No discovery started");
const NOT_READY: Failure = ("org.bluez.Error.NotReady", c"Resource Not Ready");
const OUT_OF_RANGE: Failure = ("org.bluez.Error.Failed", c"le-connection-abort-by-local");
const UNSUPPORTED: Failure = ("org.bluez.Error.NotSupported", c"Operation is not supported");

macro_rules! props {
    ($($name:ident: $value:expr),* $(,)?) => {
        PropMap::from([$((stringify!($name).into(), Variant(Box::new($value) as Box<dyn RefArg>))),*])
    };
}

pub struct Advertisement {
    /// Whether the address is all zeros, as on macOS.
    pub hides_address: bool,
    pub has_manufacturer_data: bool,
    pub rssi: i16,
}

impl Default for Advertisement {
    fn default() -> Advertisement {
        Advertisement { hides_address: false, has_manufacturer_data: true, rssi: -60 }
    }
}

pub struct FakeBluez {
    _daemon: Daemon,
    address: String,
    waker: Mutex<Connection>,
    state: Arc<Mutex<State>>,
}

struct Daemon(Child);

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl FakeBluez {
    /// Starts a bus with its socket in `folder`, or gives `None` if dbus-daemon is not installed.
    pub fn start(folder: &Path) -> Option<FakeBluez> {
        // Escaping every byte keeps both the address and the XML valid, whatever the folder is called.
        let socket = folder.join("bus").into_os_string().into_encoded_bytes();
        let socket: String = socket.iter().map(|byte| format!("%{byte:02x}")).collect();
        let xml = format!(
            "<listen>unix:path={socket}</listen><policy context='default'>{POLICY}</policy>"
        );
        let config = folder.join("bus.conf");
        fs::write(&config, format!("<busconfig>{xml}</busconfig>")).unwrap();
        let mut command = Command::new("dbus-daemon");
        command.args(["--nofork", "--print-address", "--config-file"]).arg(config);
        // The daemon warns about harmless things, such as a limit on open files that it cannot raise.
        let mut daemon = match command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn() {
            Err(error) if error.kind() == ErrorKind::NotFound => return None,
            child => Daemon(child.unwrap()),
        };
        let mut lines = BufReader::new(daemon.0.stdout.take().unwrap()).lines();
        let address = lines.next().expect("no bus: is the socket's path too long?").unwrap();

        let [server, waker] = [&address; 2].map(|bus| Connection::new_address(bus).unwrap());
        server.request_name("org.bluez", false, false, true).unwrap();
        server.add_match_no_cb("type='signal',member='NameOwnerChanged'").unwrap();
        let state = Arc::new(Mutex::new(State { is_powered: true, ..State::default() }));
        let served = Arc::clone(&state);
        // The thread ends when the daemon does.
        thread::spawn(move || {
            while let Ok(message) = server.channel().blocking_pop_message(TIMEOUT) {
                let replies = message.map(|message| served.lock().unwrap().receive(&message));
                replies.into_iter().flatten().for_each(|reply| _ = server.channel().send(reply));
            }
        });
        Some(FakeBluez { _daemon: daemon, address, waker: Mutex::new(waker), state })
    }

    /// The value for `DBUS_SYSTEM_BUS_ADDRESS`.
    pub fn address(&self) -> String {
        self.address.clone()
    }

    /// Puts a cube in range and gives its index. As with BlueZ, clients see it only once a scan has found it.
    pub fn add(&self, cube: SimulatedCube, advertisement: Advertisement) -> usize {
        self.change(|state| {
            let index = state.devices.len();
            let (path, radio) = (format!("{HCI}/dev_{index:02}"), Radio::default());
            state.devices.push(Device { cube, advertisement, path, radio });
            index
        })
    }

    /// Turns a cube and sends nothing, so that a test can delay, repeat or lose the packet.
    pub fn turn(&self, index: usize, quarter_turn: &str, cube_ms: u32) -> Packet {
        self.state.lock().unwrap().devices[index].cube.turn(quarter_turn, cube_ms)
    }

    /// Sends a packet, if a client has subscribed to it and the cube is not waiting for a greeting.
    pub fn notify(&self, index: usize, packet: &Packet) {
        let Packet { characteristic, data, .. } = packet;
        self.change(|state| state.outbox.extend(state.devices[index].notify(characteristic, data)));
    }

    pub fn set_in_range(&self, index: usize, is_in_range: bool) {
        self.change(|state| state.devices[index].radio.is_away = !is_in_range);
    }

    pub fn is_connected(&self, index: usize) -> bool {
        self.state.lock().unwrap().devices[index].radio.is_connected
    }

    /// Works like a desktop's Bluetooth switch, which blocks the radio so that clients cannot turn it back on.
    pub fn set_powered(&self, is_powered: bool) {
        self.change(|state| {
            state.is_powered = is_powered;
            state.outbox.push(changed(HCI, ADAPTER, props!(Powered: is_powered), &[]));
        });
    }

    /// Refuses every later call, as the system bus does to a user whom its policy leaves out.
    pub fn deny_access(&self) {
        self.state.lock().unwrap().denies_access = true;
    }

    pub fn is_discovering(&self) -> bool {
        !self.state.lock().unwrap().scanners.is_empty()
    }

    pub fn call_count(&self) -> usize {
        self.state.lock().unwrap().call_count
    }

    /// Signals must come from the owner of `org.bluez`, but libdbus cannot send on that connection while the server
    /// waits on it. So this queues them, and wakes the server with a call from a second connection.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state.lock().unwrap());
        let call = Message::new_method_call("org.bluez", "/", "twistack.Test", "Wake").unwrap();
        self.waker.lock().unwrap().channel().send_with_reply_and_block(call, TIMEOUT).unwrap();
        result
    }
}

#[derive(Default)]
struct State {
    devices: Vec<Device>,
    is_powered: bool,
    /// The clients that have asked for a scan.
    scanners: HashSet<String>,
    denies_access: bool,
    call_count: usize,
    outbox: Vec<Message>,
}

impl State {
    /// Gives the signals that are now due, and then the reply.
    fn receive(&mut self, message: &Message) -> Vec<Message> {
        let error = |(name, text): Failure| message.error(&name.into(), text);
        let is_call = message.msg_type() == MessageType::MethodCall;
        let reply = is_call.then(|| self.answer(message).unwrap_or_else(error));
        // When a client exits, BlueZ ends its scan but leaves the cubes connected.
        let exited = message.read3::<&str, &str, &str>().ok().map(|(client, ..)| client);
        self.scanners.retain(|client| self.is_powered && Some(client.as_str()) != exited);
        for device in &mut self.devices {
            if device.radio.is_away || !self.is_powered {
                self.outbox.extend(device.set_connected(false));
            }
            let advertises = !device.radio.is_away && !device.radio.is_connected;
            self.outbox.extend(device.set_heard(advertises && !self.scanners.is_empty()));
        }
        self.outbox.drain(..).chain(reply).collect()
    }

    fn answer(&mut self, call: &Message) -> Result<Message, Failure> {
        let (member, client) = (&*call.member().unwrap(), call.sender().unwrap().to_string());
        let (path, reply) = (&*call.path().unwrap(), call.method_return());
        if member == "Wake" {
            return Ok(reply);
        }
        self.call_count += 1;
        (!self.denies_access).then_some(()).ok_or(DENIED)?;
        let mut objects = self.objects();
        if member == "GetManagedObjects" {
            let tree = objects.into_iter().map(|(path, object)| (path.into(), [object].into()));
            return Ok(reply.append1(tree.collect::<HashMap<dbus::Path, HashMap<_, _>>>()));
        }
        let (interface, mut properties) = objects.remove(path).ok_or(NO_OBJECT)?;
        let uuid = &properties.get("UUID").and_then(RefArg::as_str).unwrap_or("").to_owned();
        let device = self.devices.iter_mut().find(|device| path.starts_with(&device.path));
        let flags = device.as_ref().map(|device| device.cube.flags(uuid)).unwrap_or_default();
        match (interface, member, device) {
            (_, "GetAll", _) => return Ok(reply.append1(properties)),
            (_, "Get", _) => {
                let name = call.get2::<&str, &str>().1.ok_or(INVALID)?;
                return Ok(reply.append1(properties.remove(name).ok_or(INVALID)?));
            }
            (_, "Introspect", _) => {
                let below = objects.keys().filter_map(|key| key.strip_prefix(&format!("{path}/")));
                let children = below.filter(|name| !name.contains('/'));
                let nodes: String = children.map(|name| format!("<node name='{name}'/>")).collect();
                return Ok(reply.append1(format!("<node>{nodes}</node>")));
            }
            _ if !self.is_powered => return Err(if member == "Set" { BLOCKED } else { NOT_READY }),
            (ADAPTER, "Set" | "SetDiscoveryFilter", _) => {}
            (ADAPTER, "StartDiscovery", _) => {
                self.scanners.insert(client).then_some(()).ok_or(IN_PROGRESS)?
            }
            (ADAPTER, "StopDiscovery", _) => _ = self.scanners.take(&client).ok_or(NO_SCAN)?,
            (DEVICE, "Connect", Some(device)) if device.radio.is_away => return Err(OUT_OF_RANGE),
            (DEVICE, "Connect", Some(device)) => self.outbox.extend(device.set_connected(true)),
            (DEVICE, "Disconnect", Some(device)) => self.outbox.extend(device.set_connected(false)),
            (_, "WriteValue", Some(device)) if flags.contains(&"write") => {
                for packet in device.cube.write(uuid, call.get1().ok_or(INVALID)?) {
                    self.outbox.extend(device.notify(&packet.characteristic, &packet.data));
                }
            }
            (_, "StartNotify", Some(device)) if flags.contains(&"notify") => {
                device.radio.subscriptions.insert(uuid.clone(), path.into());
                // A Giiker sends its state to a new subscriber.
                self.outbox.extend(device.notify(uuid, &device.cube.read(uuid)));
            }
            (_, "StopNotify", Some(device)) => _ = device.radio.subscriptions.remove(uuid),
            (_, "ReadValue", Some(device)) if flags.contains(&"read") => {
                // BlueZ announces a value that was read just as it does a notification.
                self.outbox.extend(device.notify(uuid, &device.cube.read(uuid)));
                return Ok(reply.append1(device.cube.read(uuid)));
            }
            _ => return Err(UNSUPPORTED),
        }
        Ok(reply)
    }

    /// Each object's interface and properties, by its path.
    fn objects(&self) -> BTreeMap<String, (&'static str, PropMap)> {
        let text = str::to_owned;
        let adapter = props!(
            Address: text("02:00:00:00:00:01"), AddressType: text("public"), Name: text("fake"),
            Alias: text("fake"), Modalias: text("usb:v1D6Bp0246d0542"), Powered: self.is_powered,
            Discovering: !self.scanners.is_empty(),
        );
        let mut objects = BTreeMap::from([(text(HCI), (ADAPTER, adapter))]);
        for device in self.devices.iter().filter(|device| device.radio.is_known) {
            objects.insert(device.path.clone(), (DEVICE, device.properties()));
            let services = device.cube.gatt().filter(|_| device.radio.is_connected);
            for (i, (service, characteristics)) in services.enumerate() {
                let path = format!("{}/service{i:04}", device.path);
                for (j, uuid) in characteristics.into_iter().enumerate() {
                    let flags: Vec<_> = device.cube.flags(uuid).into_iter().map(text).collect();
                    let properties = props!(UUID: text(uuid), Flags: flags, MTU: 247_u16);
                    objects.insert(format!("{path}/char{j:04}"), (CHARACTERISTIC, properties));
                }
                objects.insert(path, (SERVICE, props!(UUID: text(service), Primary: true)));
            }
        }
        objects
    }
}

struct Device {
    cube: SimulatedCube,
    advertisement: Advertisement,
    path: String,
    radio: Radio,
}

#[derive(Default)]
struct Radio {
    is_away: bool,
    /// Whether a scan has ever found the cube. BlueZ goes on listing it when it is gone.
    is_known: bool,
    /// Whether a scan hears the cube now. Only then does it have an RSSI.
    is_heard: bool,
    is_connected: bool,
    /// The path of each characteristic that is notifying, by its UUID.
    subscriptions: HashMap<String, String>,
}

impl Device {
    fn properties(&self) -> PropMap {
        let (cube, radio) = (&self.cube, &self.radio);
        let is_hidden = self.advertisement.hides_address;
        let services = cube.gatt().filter(|_| radio.is_connected).map(|(uuid, _)| uuid.to_owned());
        let mut properties = self.advertised();
        properties.extend(props!(
            Address: if is_hidden { "00:00:00:00:00:00".into() } else { cube.mac_text() },
            AddressType: "public".to_owned(), Name: cube.name.clone(), Alias: cube.name.clone(),
            Adapter: dbus::Path::from(HCI), UUIDs: services.collect::<Vec<_>>(),
            Paired: false, Bonded: false, Trusted: false, Blocked: false, LegacyPairing: false,
            Connected: radio.is_connected, ServicesResolved: radio.is_connected,
        ));
        properties
    }

    fn advertised(&self) -> PropMap {
        let Advertisement { has_manufacturer_data, rssi, .. } = self.advertisement;
        let mut properties = if self.radio.is_heard { props!(RSSI: rssi) } else { props!() };
        if has_manufacturer_data && let Some((company, data)) = self.cube.manufacturer_data() {
            properties.extend(props!(ManufacturerData: HashMap::from([(company, Variant(data))])));
        }
        properties
    }

    fn set_heard(&mut self, is_heard: bool) -> Option<Message> {
        if mem::replace(&mut self.radio.is_heard, is_heard) == is_heard {
            None
        } else if !is_heard {
            Some(changed(&self.path, DEVICE, props!(), &["RSSI"]))
        } else if mem::replace(&mut self.radio.is_known, true) {
            Some(changed(&self.path, DEVICE, self.advertised(), &[]))
        } else {
            let added = signal("/", "ObjectManager", "InterfacesAdded");
            let interfaces = HashMap::from([(DEVICE, self.properties())]);
            Some(added.append2(dbus::Path::from(&self.path), interfaces))
        }
    }

    fn set_connected(&mut self, is_connected: bool) -> Option<Message> {
        (mem::replace(&mut self.radio.is_connected, is_connected) != is_connected).then(|| {
            self.radio.subscriptions.clear();
            self.cube.forget_greeting();
            let properties = props!(Connected: is_connected, ServicesResolved: is_connected);
            changed(&self.path, DEVICE, properties, &[])
        })
    }

    fn notify(&self, uuid: &str, data: &[u8]) -> Option<Message> {
        let path = self.radio.subscriptions.get(uuid)?;
        let is_sent = !data.is_empty() && !self.cube.is_mute();
        is_sent.then(|| changed(path, CHARACTERISTIC, props!(Value: data.to_vec()), &[]))
    }
}

fn changed(path: &str, interface: &str, properties: PropMap, invalidated: &[&str]) -> Message {
    signal(path, "Properties", "PropertiesChanged").append3(interface, properties, invalidated)
}

fn signal(path: &str, interface: &str, member: &str) -> Message {
    Message::new_signal(path, format!("org.freedesktop.DBus.{interface}"), member).unwrap()
}
