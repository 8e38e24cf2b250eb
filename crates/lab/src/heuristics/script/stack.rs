//! The stack that a script runs on. Where the platform allows, it has one of its own, so that what
//! it can do does not depend on the calling thread.

use tilestar_puzzle::{Limit, Stop};

/// Asks the limit from a script's stack.
pub type CheckLimit<'a> = &'a (dyn Fn() -> Result<(), Stop> + 'a);

cfg_select! {
    // These are the platforms on which the manifest asks for corosensei.
    any(all(unix, target_arch = "aarch64"), all(any(unix, windows), target_arch = "x86_64")) => {
        use corosensei::stack::DefaultStack;
        use corosensei::{ScopedCoroutine, Yielder};

        /// The bytes that a script's calls may take. A call takes 5 to 15 kB, and several times
        /// that in unoptimised code.
        pub const ALLOWANCE: usize = if cfg!(debug_assertions) { 8 << 20 } else { 2 << 20 };

        pub struct Stack(DefaultStack);

        impl Stack {
            pub fn new() -> Self {
                // The other half is for one operation that recurses through a nested value.
                Self(DefaultStack::new(2 * ALLOWANCE).expect("there is memory for a stack"))
            }

            pub fn run<T>(
                &mut self,
                limit: &dyn Limit,
                work: impl FnOnce(CheckLimit<'_>) -> T,
            ) -> T {
                // A limit may call Python, which expects to be on the thread's own stack.
                let body = |thread: &Yielder<(), ()>, ()| {
                    work(&|| thread.on_parent_stack(|| limit.check()))
                };
                ScopedCoroutine::with_stack(&mut self.0, body)
                    .scope(|mut coroutine| coroutine.resume(()).as_return())
                    .expect("the work never suspends")
            }
        }
    }
    _ => {
        /// The bytes that a script's calls may take, of the 1 MiB that WebAssembly has.
        pub const ALLOWANCE: usize = 640 << 10;

        /// The calling thread's own.
        pub struct Stack;

        impl Stack {
            pub fn new() -> Self {
                Self
            }

            pub fn run<T>(
                &mut self,
                limit: &dyn Limit,
                work: impl FnOnce(CheckLimit<'_>) -> T,
            ) -> T {
                work(&|| limit.check())
            }
        }
    }
}

/// How far the stack has grown. Only differences have a meaning.
pub fn address() -> usize {
    let local = 0u8;
    std::ptr::from_ref(&local).addr()
}
