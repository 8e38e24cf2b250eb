//! The search under pattern databases, which is where the solver spends its time.

mod database;
mod descent;
mod node;
mod pattern_tree;
mod probe;
mod stack;

pub use database::PatternDatabase;
pub use node::words;
pub use pattern_tree::PatternTree;
