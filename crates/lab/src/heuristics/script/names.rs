//! What happens when a script reads a name.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::{Dynamic, Engine, EvalAltResult, EvalContext, FnPtr};
use rustc_hash::FxHashSet;

use super::{Alarm, room};

/// Reading this prefix and a constant's name shows that constant to functions. No script can
/// write such a name.
pub const PUBLISH: char = '$';

pub struct Names {
    /// What functions can see, though Rhai hides the scope from them: the present board, the
    /// built-ins' values for it, what never changes, and then the script's constants.
    pub globals: RefCell<Vec<(String, Dynamic)>>,
    /// The names that must not hold a closure. It is empty for a script without closures.
    pub stored: FxHashSet<String>,
    /// Whether values are looked at for their depth.
    pub checks_depth: Cell<bool>,
}

impl Names {
    pub fn serve(self: Rc<Self>, engine: &mut Engine) {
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
    fn read(
        &self,
        name: &str,
        context: &EvalContext,
    ) -> Result<Option<Dynamic>, Box<EvalAltResult>> {
        if let Some(value) = context.scope().get(name) {
            self.check(name, value)?;
            return Ok(None);
        }
        let mut globals = self.globals.borrow_mut();
        // A constant hides a built-in of the same name.
        if let Some((_, value)) = globals.iter().rfind(|(own, _)| own == name) {
            self.check(name, value)?;
            return Ok(Some(value.clone()));
        }
        if let Some(name) = name.strip_prefix(PUBLISH)
            && let Some(value) = context.scope().get(name)
        {
            globals.push((name.to_owned(), value.clone()));
            return Ok(Some(Dynamic::UNIT));
        }
        Ok(None)
    }

    fn check(&self, name: &str, value: &Dynamic) -> Result<(), Box<EvalAltResult>> {
        if value.is_fnptr() && self.stored.contains(name) {
            let closure = value.read_lock::<FnPtr>();
            if closure.is_some_and(|closure| closure.is_curried()) {
                return Err(Alarm::StoredClosure.error());
            }
        }
        // A value grows deeper only by being read and wrapped again.
        if self.checks_depth.get() && room::is_too_deep(value) {
            return Err(Alarm::DeepValue.error());
        }
        Ok(())
    }
}
