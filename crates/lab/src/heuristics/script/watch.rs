//! A check of the time and the stack at each of a script's operations.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Dynamic, Engine};
use scoped_tls_hkt::scoped_thread_local;

use super::Alarm;
use super::stack::{self, Ask};

/// The slowest operations take about a millisecond.
const OPERATIONS_PER_CHECK: u64 = 64;

scoped_thread_local! {
    /// Rhai's hooks cannot borrow, so the running script's limit is lent to them through this.
    static LIMIT: for<'a> Ask<'a>
}

#[derive(Default)]
pub struct Watch {
    /// The stack's address when the script began.
    stack_start: Cell<usize>,
    operations: Cell<u64>,
}

impl Watch {
    /// Makes an engine end a script with `ErrorTerminated`, whose value is an [`Alarm`].
    pub fn over(engine: &mut Engine) -> Rc<Self> {
        let watch = Rc::new(Self::default());
        let own = Rc::clone(&watch);
        engine.on_progress(move |_| own.check().err().map(Dynamic::from));
        watch
    }

    /// Runs a script in the watched engine.
    pub fn during<T>(&self, ask: Ask<'_>, run: impl FnOnce() -> T) -> T {
        self.stack_start.set(stack::address());
        LIMIT.set(ask, run)
    }

    fn check(&self) -> Result<(), Alarm> {
        if stack::address().abs_diff(self.stack_start.get()) > stack::ALLOWANCE {
            return Err(Alarm::DeepCalls);
        }
        if self.operations.get().is_multiple_of(OPERATIONS_PER_CHECK) {
            LIMIT.with(|ask| ask()).map_err(Alarm::Limit)?;
        }
        // After a stop this is not reached, so an alarm that Rhai swallows is raised again.
        self.operations.set(self.operations.get() + 1);
        Ok(())
    }
}
