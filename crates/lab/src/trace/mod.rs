//! What a search did, step by step.
//!
//! A search tells an observer of each change. A silent search has `()` for one, so both run the
//! same loop. A [`Recorder`] keeps the changes, in space linear in the run, and a [`Replay`] turns
//! them back into OPEN and CLOSED.

mod layout;
mod observer;
mod record;
mod recorder;
mod replay;
mod tree;

pub use layout::{Position, lay_out};
pub(crate) use observer::Observer;
pub use record::{Action, Change, Fate, Order, Trace, TraceNode};
pub use recorder::Recorder;
pub use replay::{OpenNode, Replay, Snapshot};
pub use tree::{Place, Tree, TreeNode};

pub use crate::node::Parent;
