//! The Windows console's control events: Ctrl+C, Ctrl+Break, closing the window, logging off and shutting down.
//!
//! After the last three, Windows ends the process as soon as the handler returns, or after about five seconds. tokio's
//! handler never returns from those, which leaves that time for saving. The `ctrlc` crate's handler returns at once.

use std::io;
use std::sync::mpsc::Sender;

use tokio::runtime::{Builder, Runtime};
use tokio::signal::windows::{
    CtrlBreak, CtrlC, CtrlClose, CtrlLogoff, CtrlShutdown, ctrl_break, ctrl_c, ctrl_close,
    ctrl_logoff, ctrl_shutdown,
};

use super::Interrupt;
use crate::term::LoopEvent;

/// The exit code of a program that Ctrl+C has ended.
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

/// While this exists, no control event ends the process at once.
struct ControlEvents {
    runtime: Runtime,
    listeners: (CtrlC, CtrlBreak, CtrlClose, CtrlLogoff, CtrlShutdown),
}

impl ControlEvents {
    fn listen() -> io::Result<ControlEvents> {
        Ok(ControlEvents {
            runtime: Builder::new_current_thread().build()?,
            listeners: (ctrl_c()?, ctrl_break()?, ctrl_close()?, ctrl_logoff()?, ctrl_shutdown()?),
        })
    }

    fn wait(&mut self) {
        let (interrupt, interrupt_by_break, close, logoff, shutdown) = &mut self.listeners;
        self.runtime.block_on(async {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = interrupt_by_break.recv() => {}
                _ = close.recv() => {}
                _ = logoff.recv() => {}
                _ = shutdown.recv() => {}
            }
        });
    }
}

pub fn spawn(sender: Sender<LoopEvent>) -> io::Result<()> {
    let mut events = ControlEvents::listen()?;
    std::thread::spawn(move || {
        loop {
            events.wait();
            let _ = sender.send(LoopEvent::Terminate);
        }
    });
    Ok(())
}

/// Windows has no job control, so the app rejects `:suspend` before it gets here.
pub fn stop_process() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Calls `handle` on a control event, so that a command can report before it ends. A second event always ends it.
pub fn on_interrupt(handle: impl FnOnce() -> Interrupt + Send + 'static) -> io::Result<()> {
    let mut events = ControlEvents::listen()?;
    std::thread::spawn(move || {
        events.wait();
        if handle() == Interrupt::Handled {
            events.wait();
        }
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
    });
    Ok(())
}

/// Windows has no such signal.
pub fn ignore_file_size_signal() {}
