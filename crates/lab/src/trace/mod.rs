//! What a search did, step by step.
//!
//! A search tells an observer what it does, in its own terms: which [`List`] a node enters, which
//! [`Event`] befalls it, and the value of each [`Gauge`]. A silent search has `()` for an observer,
//! so both run the same loop. A [`Recorder`] keeps the changes, in space linear in the run, and a
//! [`Replay`] turns them into one account of each step.

mod event;
mod heirs;
mod layout;
mod list;
mod observer;
mod record;
mod recorder;
mod replay;
mod selection;
mod tree;

pub use event::{Event, EventKind, Gauge, Reading};
pub use layout::{Position, lay_out};
pub use list::{List, Role};
pub(crate) use observer::Observer;
pub use record::{Action, Change, Entry, Fate, Order, Trace, TraceNode};
pub use recorder::Recorder;
pub use replay::{Replay, Snapshot};
pub use selection::{Objection, Pick, Selection};
pub use tree::{Place, Tree, TreeNode};

pub use crate::node::Parent;
