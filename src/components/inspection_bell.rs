use crate::context::{Effect, Shell};
use crate::timing::AttemptClock;

/// Rings the bell once for each call of an inspection.
#[derive(Debug, Default)]
pub struct Judge {
    /// The latest call, in seconds.
    called: Option<u64>,
}

impl Judge {
    pub fn watch(&mut self, clock: AttemptClock, shell: &mut Shell) {
        let call = clock.inspection.and_then(|inspection| inspection.call(shell.now));
        if call > self.called {
            shell.request(Effect::Bell);
        }
        self.called = call;
    }
}
