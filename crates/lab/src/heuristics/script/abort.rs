//! The errors with which this crate ends a running script.

use rhai::{Dynamic, EvalAltResult, Position};
use tilestar_puzzle::Stop;

/// The result of anything that Rhai runs or calls.
pub type ScriptResult<T> = Result<T, Box<EvalAltResult>>;

/// Why a script was ended from outside. It is the value of Rhai's `ErrorTerminated`, which no
/// script can catch.
#[derive(Clone, Copy)]
pub enum Abort {
    Limit(Stop),
    DeepCalls,
    DeepValue,
    StoredClosure,
}

impl Abort {
    pub fn error(self) -> Box<EvalAltResult> {
        EvalAltResult::ErrorTerminated(Dynamic::from(self), Position::NONE).into()
    }
}

/// The error that Rhai itself gives for a text that is over its limit.
pub fn text_too_long() -> Box<EvalAltResult> {
    EvalAltResult::ErrorDataTooLarge("text".into(), Position::NONE).into()
}
