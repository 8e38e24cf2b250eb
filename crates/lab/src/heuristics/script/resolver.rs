//! What happens when a script reads a name.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::{Dynamic, Engine, EvalContext, FnPtr};
use rustc_hash::FxHashSet;

use super::abort::{Abort, ScriptResult};
use super::quota;

/// Reading this prefix and a constant's name shows that constant to functions. No script can
/// write such a name.
pub const PUBLISH: char = '$';

/// A value that functions can see, though Rhai hides the scope from them.
pub struct Global {
    pub name: String,
    pub value: Dynamic,
}

pub struct Resolver {
    /// Those that the script is given, and then its own constants.
    pub globals: RefCell<Vec<Global>>,
    /// The names that must not hold a closure. It is empty for a script without closures.
    pub stored: FxHashSet<String>,
    /// Whether values are looked at for their depth.
    pub checks_depth: Cell<bool>,
}

impl Resolver {
    /// Makes an engine ask this resolver about every name that is read.
    pub fn attach(self: Rc<Self>, engine: &mut Engine) {
        // Rhai marks hooks that may yet change as deprecated.
        #[allow(deprecated)]
        engine.on_var(move |name, index, context| {
            let is_local = index > 0;
            if is_local && self.stored.is_empty() && !self.checks_depth.get() {
                return Ok(None);
            }
            self.read(name, &context)
        });
    }

    /// A global's value, or none for Rhai to look in the scope.
    fn read(&self, name: &str, context: &EvalContext) -> ScriptResult<Option<Dynamic>> {
        if let Some(value) = context.scope().get(name) {
            self.check(name, value)?;
            return Ok(None);
        }
        let mut globals = self.globals.borrow_mut();
        // A constant hides a built-in of the same name.
        if let Some(global) = globals.iter().rfind(|global| global.name == name) {
            self.check(name, &global.value)?;
            return Ok(Some(global.value.clone()));
        }
        if let Some(name) = name.strip_prefix(PUBLISH)
            && let Some(value) = context.scope().get(name)
        {
            globals.push(Global {
                name: name.to_owned(),
                value: value.clone(),
            });
            return Ok(Some(Dynamic::UNIT));
        }
        Ok(None)
    }

    /// Refuses a value that is about to be read, if it could be used to get around the quota.
    fn check(&self, name: &str, value: &Dynamic) -> ScriptResult<()> {
        if value.is_fnptr() && self.stored.contains(name) {
            let closure = value.read_lock::<FnPtr>();
            if closure.is_some_and(|closure| closure.is_curried()) {
                return Err(Abort::StoredClosure.error());
            }
        }
        // A value grows deeper only by being read and wrapped again.
        if self.checks_depth.get() && quota::is_too_deep(value) {
            return Err(Abort::DeepValue.error());
        }
        Ok(())
    }
}
