//! What the front ends need of the operating system.

pub mod allocator;
pub mod output_file;
pub mod signals;
