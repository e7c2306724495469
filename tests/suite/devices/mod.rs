//! Smart cubes and timing mats. `simulator`, `fake_bluez` and `mat_signal` play the devices, and `rig` joins a cube to the app.

#[cfg(target_os = "linux")]
mod bluetooth;
#[cfg(target_os = "linux")]
mod fake_bluez;
mod learning;
#[cfg(target_os = "linux")]
mod mat_ports;
mod mat_signal;
mod mats;
mod packets;
mod random_use;
mod reconstruction;
mod recordings;
pub mod rig;
mod simulator;
mod timing;
