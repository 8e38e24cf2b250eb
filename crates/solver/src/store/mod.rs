//! The tables in memory, and the decision to get stronger ones.
//!
//! A search starts on tables that take milliseconds to build. It moves up a tier when that would
//! have paid for itself over the work done and the work in sight, so a lone easy board never waits
//! for a large table.

mod demand;
mod distances;
mod slot;
mod table_store;
#[cfg(test)]
mod tests;
mod upgrade;

pub use demand::Demand;
pub use table_store::TableStore;
