//! A check of the time and the stack at each of a script's operations.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Dynamic, Engine};
use scoped_tls_hkt::scoped_thread_local;
use tilestar_puzzle::Limit;

use super::Alarm;

/// The slowest operations take about a millisecond.
const OPERATIONS_PER_CHECK: u64 = 64;
/// The stack that a script's calls may take: half of a main thread's on Windows. Unoptimised code
/// needs more, and gets half of what Rust gives a thread.
const MAX_STACK: usize = if cfg!(debug_assertions) { 1024 } else { 512 } << 10;

scoped_thread_local! {
    /// Rhai's hooks cannot borrow, so the running script's limit is lent to them through this.
    static LIMIT: for<'a> &'a dyn Limit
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
    pub fn during<T>(&self, limit: &dyn Limit, run: impl FnOnce() -> T) -> T {
        self.stack_start.set(stack_address());
        LIMIT.set(limit, run)
    }

    fn check(&self) -> Result<(), Alarm> {
        if stack_address().abs_diff(self.stack_start.get()) > MAX_STACK {
            return Err(Alarm::DeepCalls);
        }
        if self.operations.get().is_multiple_of(OPERATIONS_PER_CHECK) {
            LIMIT.with(|limit| limit.check()).map_err(Alarm::Limit)?;
        }
        // After a stop this is not reached, so an alarm that Rhai swallows is raised again.
        self.operations.set(self.operations.get() + 1);
        Ok(())
    }
}

fn stack_address() -> usize {
    let local = 0u8;
    std::ptr::from_ref(&local).addr()
}
