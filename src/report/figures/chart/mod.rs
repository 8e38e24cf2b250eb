//! Charts of a comparison and of an audit.

mod audit;
mod axis;
mod bars;
mod comparison;
mod plot;

pub use audit::audit_chart;
pub use comparison::comparison_chart;
pub use plot::line_chart;
