//! Figures, as SVG: the state-space graph, charts and the animated solution. Other formats are made from that.

mod animation;
mod chart;
mod fonts;
mod graph;
mod raster;
mod svg;

pub(crate) use animation::{MAX_ANIMATED_CELLS, MAX_ANIMATED_MOVES};
pub use animation::{animated_gif, animated_svg, board_svg};
pub use chart::{audit_chart, comparison_chart, line_chart};
pub use fonts::Fonts;
pub use graph::{graph_dot, graph_svg};
pub(crate) use raster::{MAX_PNG_LABELS, MAX_PNG_NODES, MAX_PNG_PIXELS, MAX_PNG_SIDE};
pub use raster::{NoPicture, png};
pub(super) use svg::escape;
