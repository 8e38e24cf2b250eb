//! How each kind of node is drawn.

use crate::report::figures::board::TileColours;
use crate::report::figures::geometry::{Point, Rect, Size};
use crate::report::figures::svg::{ACCENT, FAINT, INK, Svg, text_width};
use crate::trace::{Fate, Place, TreeNode};

/// Boards with more cells are too large to draw in a node.
pub const MAX_DRAWN_CELLS: usize = 100;
/// The colour of both nodes of a reopened board.
const REOPENED: &str = "#7e22ce";

/// The kinds of node, in the order of the legend. Each one's name is its key in the catalogue.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase", prefix = "graph-")]
pub enum Kind {
    Path,
    #[strum(serialize = "expanded")]
    Closed,
    #[strum(serialize = "waiting")]
    Open,
    Duplicate,
    Discarded,
    Superseded,
}

/// Each kind has a border of its own, so that colour is never needed to tell them apart.
pub struct Look {
    pub border: &'static str,
    pub border_width: f64,
    dashes: &'static str,
    /// The border's style in Graphviz.
    pub dot_style: &'static str,
    pub tile: &'static str,
    pub ink: &'static str,
}

impl Kind {
    pub fn of(node: &TreeNode) -> Self {
        if node.is_on_path {
            return Self::Path;
        }
        match node.place {
            Place::Closed => Self::Closed,
            Place::Open => Self::Open,
            Place::Duplicate => Self::Duplicate,
            Place::Discarded => Self::Discarded,
            Place::Superseded => Self::Superseded,
        }
    }

    pub fn look(self) -> Look {
        const USUAL: Look = Look {
            border: INK,
            border_width: 1.0,
            dashes: "none",
            dot_style: "solid",
            tile: "#e5e7eb",
            ink: INK,
        };
        match self {
            Self::Path => Look {
                border: ACCENT,
                border_width: 3.0,
                tile: "#dbeafe",
                ..USUAL
            },
            Self::Closed => USUAL,
            Self::Open => Look {
                border: "#b45309",
                border_width: 1.4,
                dashes: "5 3",
                dot_style: "dashed",
                tile: "#fef3c7",
                ..USUAL
            },
            Self::Duplicate => Look {
                border: FAINT,
                dot_style: "diagonals",
                tile: "#f9fafb",
                ink: FAINT,
                ..USUAL
            },
            Self::Discarded => Look {
                border: FAINT,
                dashes: "1 2.5",
                dot_style: "dotted",
                tile: "#f3f4f6",
                ink: FAINT,
                ..USUAL
            },
            Self::Superseded => Look {
                border: REOPENED,
                dashes: "8 2 1.5 2",
                dot_style: "rounded",
                tile: "#f3e8ff",
                ..USUAL
            },
        }
    }
}

impl Look {
    pub fn tile_colours(&self) -> TileColours {
        TileColours {
            tile: self.tile,
            number: self.ink,
        }
    }

    pub fn draw_frame(&self, svg: &mut Svg, frame: Rect) {
        let pen = format!(
            r##"rx="3" fill="#fff" stroke="{}" stroke-width="{}" stroke-dasharray="{}""##,
            self.border, self.border_width, self.dashes
        );
        svg.rect(frame, &pen);
    }
}

/// Whether the node brought its board from CLOSED back to OPEN. That shows beside its kind,
/// wherever it ended.
pub fn is_reopened(node: &TreeNode) -> bool {
    matches!(node.node.fate, Fate::Reopens(_))
}

/// A node's short name. The boards of the solution that the trace did not reach have none.
pub fn name(node: &TreeNode) -> Option<String> {
    (node.node.name != u32::MAX).then(|| node.node.label())
}

/// The width of the edge that leads to a node.
pub fn edge_width(node: &TreeNode) -> u8 {
    if node.is_on_path { 3 } else { 1 }
}

/// Draws the second border of a reopened node.
pub fn draw_ring(svg: &mut Svg, frame: Rect) {
    const GAP: f64 = 3.0;
    let pen = format!(r#"rx="5" fill="none" stroke="{REOPENED}" stroke-width="1.4""#);
    svg.rect(frame.grown(GAP), &pen);
}

/// Draws the cross over a duplicate.
pub fn draw_cross(svg: &mut Svg, frame: Rect) {
    const PEN: &str = r##"stroke="#b91c1c" stroke-opacity="0.7""##;
    let Point { x: left, y: top } = frame.corner;
    let right = frame.right();
    let bottom = frame.bottom();
    svg.line(Point::new(left, top), Point::new(right, bottom), PEN);
    svg.line(Point::new(left, bottom), Point::new(right, top), PEN);
}

/// Draws a node's place in the order of expansion, in white on a dark pill.
pub fn draw_badge(svg: &mut Svg, centre: Point, number: u64) {
    const FONT: f64 = 9.0;
    const HEIGHT: f64 = 15.0;
    const PADDING: f64 = 4.0;
    let number = number.to_string();
    let width = text_width(&number, FONT + 0.5) + 2.0 * PADDING;
    let pill = Rect::around(centre, Size::new(width.max(HEIGHT), HEIGHT));
    svg.rect(
        pill,
        &format!(r##"rx="{}" fill="{INK}" stroke="#fff""##, HEIGHT / 2.0),
    );
    svg.centred_text(centre, FONT, &number, r##"fill="#fff""##);
}
