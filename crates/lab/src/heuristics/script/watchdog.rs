//! A check of the time and the stack at each of a script's operations.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Dynamic, Engine};
use scoped_tls_hkt::scoped_thread_local;

use super::abort::Abort;
use super::stack::{self, CheckLimit};

/// The slowest operations take about a millisecond.
const OPERATIONS_PER_CHECK: u64 = 64;

scoped_thread_local! {
    /// Rhai's hooks cannot borrow, so the running script's limit is lent to them through this.
    static LIMIT: for<'a> CheckLimit<'a>
}

#[derive(Default)]
pub struct Watchdog {
    /// The stack's address when the script began.
    stack_start: Cell<usize>,
    operations: Cell<u64>,
}

impl Watchdog {
    /// Makes an engine end a script with `ErrorTerminated`, whose value is an [`Abort`].
    pub fn attach(engine: &mut Engine) -> Rc<Self> {
        let watchdog = Rc::new(Self::default());
        let own = Rc::clone(&watchdog);
        engine.on_progress(move |_| own.check().err().map(Dynamic::from));
        watchdog
    }

    /// Runs a script in the watched engine.
    pub fn during<T>(&self, check_limit: CheckLimit<'_>, run: impl FnOnce() -> T) -> T {
        self.stack_start.set(stack::address());
        LIMIT.set(check_limit, run)
    }

    fn check(&self) -> Result<(), Abort> {
        if stack::address().abs_diff(self.stack_start.get()) > stack::ALLOWANCE {
            return Err(Abort::DeepCalls);
        }
        if self.operations.get().is_multiple_of(OPERATIONS_PER_CHECK) {
            LIMIT
                .with(|check_limit| check_limit())
                .map_err(Abort::Limit)?;
        }
        // After a stop this is not reached, so an abort that Rhai swallows is raised again.
        self.operations.set(self.operations.get() + 1);
        Ok(())
    }
}
