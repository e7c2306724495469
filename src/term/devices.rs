//! Runs the device that the app has asked for, and sends its events to the event loop.

use std::sync::mpsc::Sender;

use super::LoopEvent;
use crate::device::DeviceSource;
use crate::device::transport::{DeviceHandle, DeviceOptions};
use crate::store;

/// Counts the connections, so that the last events of one are not taken for those of the next.
pub type ConnectionId = u64;

pub struct Devices {
    sender: Sender<LoopEvent>,
    /// It is kept after it is stopped, so that the next connection and quitting can wait for it.
    handle: Option<DeviceHandle>,
    pub current: ConnectionId,
}

impl Devices {
    pub fn new(sender: Sender<LoopEvent>) -> Devices {
        Devices { sender, handle: None, current: 0 }
    }

    pub fn connect(&mut self, source: DeviceSource) {
        self.disconnect();
        let (sender, id) = (self.sender.clone(), self.current);
        let options =
            DeviceOptions { known_cubes: store::known_cubes_path().ok(), is_recorded: false };
        let on_event = move |event, at| _ = sender.send(LoopEvent::Device(id, event, at));
        self.handle = Some(DeviceHandle::spawn(source, options, self.handle.take(), on_event));
    }

    pub fn disconnect(&mut self) {
        self.current += 1;
        self.handle.iter().for_each(DeviceHandle::stop);
    }

    pub fn mark_solved(&self) {
        self.handle.iter().for_each(DeviceHandle::mark_solved);
    }

    /// Waits for the device to be released.
    pub fn close(self) {
        self.handle.map(DeviceHandle::close);
    }
}
