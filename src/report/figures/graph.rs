//! The state-space graph.

use std::fmt::Write;

use super::svg::{ACCENT, FAINT, INK, Svg, clipped, escape, text_width};
use crate::Search;
use crate::report::{Style, count, node_sum, say, search_title};
use crate::trace::{Fate, Place, Tree, TreeNode};

const MARGIN: f64 = 20.0;
/// Boards with more cells are too large to draw in a node.
const MAX_DRAWN_CELLS: usize = 100;
/// The colour of both nodes of a reopened board.
const REOPENED: &str = "#7e22ce";
/// How far outside its border a reopened node has a second one.
const RING_GAP: f64 = 3.0;

/// How a kind of node is drawn. Each has a border of its own, so that colour is never needed.
struct Look {
    key: &'static str,
    border: &'static str,
    border_width: f64,
    dashes: &'static str,
    /// The border's style in Graphviz.
    dot_style: &'static str,
    tile: &'static str,
    ink: &'static str,
    is_struck: bool,
}

const PLAIN: Look = Look {
    key: "",
    border: INK,
    border_width: 1.0,
    dashes: "none",
    dot_style: "solid",
    tile: "#e5e7eb",
    ink: INK,
    is_struck: false,
};
const LOOKS: [Look; 6] = [
    Look {
        key: "graph-path",
        border: ACCENT,
        border_width: 3.0,
        tile: "#dbeafe",
        ..PLAIN
    },
    Look {
        key: "graph-closed",
        ..PLAIN
    },
    Look {
        key: "graph-open",
        border: "#b45309",
        border_width: 1.4,
        dashes: "5 3",
        dot_style: "dashed",
        tile: "#fef3c7",
        ..PLAIN
    },
    Look {
        key: "graph-duplicate",
        border: FAINT,
        tile: "#f9fafb",
        ink: FAINT,
        dot_style: "diagonals",
        is_struck: true,
        ..PLAIN
    },
    Look {
        key: "graph-discarded",
        border: FAINT,
        dashes: "1 2.5",
        dot_style: "dotted",
        tile: "#f3f4f6",
        ink: FAINT,
        ..PLAIN
    },
    Look {
        key: "graph-superseded",
        border: REOPENED,
        dashes: "8 2 1.5 2",
        dot_style: "rounded",
        tile: "#f3e8ff",
        ..PLAIN
    },
];

fn look(node: &TreeNode) -> usize {
    match node.place {
        _ if node.is_on_path => 0,
        Place::Closed => 1,
        Place::Open => 2,
        Place::Duplicate => 3,
        Place::Discarded => 4,
        Place::Superseded => 5,
    }
}

/// Whether the node brought its board from CLOSED back to OPEN. That shows beside its look, wherever it ended.
fn is_reopened(node: &TreeNode) -> bool {
    matches!(node.node.fate, Fate::Reopens(_))
}

/// A search's tree as a figure, with a title, a legend, and a note on whatever is left out.
pub fn graph_svg(search: &Search, tree: &Tree, style: &Style) -> String {
    let (shape, mut svg) = (search.solution.puzzle.shape(), Svg::default());
    let cell = if shape.cells() > 10 { 17.0 } else { 15.0 };
    let is_drawn = shape.cells() <= MAX_DRAWN_CELLS;
    let size = if is_drawn {
        (
            cell * shape.cols() as f64 + 4.0,
            cell * shape.rows() as f64 + 4.0,
        )
    } else {
        (48.0, 24.0)
    };
    let label_width = tree
        .nodes
        .iter()
        .map(|node| text_width(&node_sum(search, &node.node), 9.5))
        .fold(size.0 + 6.0, f64::max);
    let pitch = (label_width + 12.0, size.1 + 66.0);
    let (columns, levels) = tree.nodes.iter().fold((0f64, 0), |(x, level), node| {
        (x.max(node.position.0), level.max(node.position.1))
    });

    let (title, notes) = (
        clipped(&search_title(search, style.language), 80),
        notes(search, tree, style),
    );
    let widest_text = notes
        .iter()
        .map(|note| text_width(note, 11.0))
        .fold(text_width(&title, 17.0), f64::max);
    svg.text((MARGIN, 26.0), 16.0, &title, r#"font-weight="bold""#);
    notes.iter().zip(0..).for_each(|(note, line)| {
        svg.text(
            (MARGIN, 48.0 + 16.0 * f64::from(line)),
            11.0,
            note,
            &format!(r#"fill="{FAINT}""#),
        )
    });
    let legend_y = 56.0 + 16.0 * notes.len() as f64;
    let tree_width = (columns + 1.0) * pitch.0;
    let width = legend(&mut svg, tree, legend_y, style)
        .max(widest_text)
        .max(tree_width)
        + 2.0 * MARGIN;

    let (left, top) = ((width - tree_width + pitch.0) / 2.0, legend_y + 42.0);
    let top_centre = |node: &TreeNode| {
        (
            left + node.position.0 * pitch.0,
            top + node.position.1 as f64 * pitch.1,
        )
    };
    // The solution's edges come last, so that they lie on top where siblings share a stretch.
    for node in tree
        .nodes
        .iter()
        .filter(|node| !node.is_on_path)
        .chain(tree.nodes.iter().filter(|node| node.is_on_path))
    {
        let Some((parent, step)) = node.node.parent else {
            continue;
        };
        let (from, to, look) = (
            top_centre(&tree.nodes[parent as usize]),
            top_centre(node),
            &LOOKS[look(node)],
        );
        let (from, colour) = (
            (from.0, from.1 + size.1 + 17.0),
            if node.is_on_path { ACCENT } else { FAINT },
        );
        let dashes = if look.ink == FAINT { "2 3" } else { "none" };
        let bend = (to.0, from.1 + 14.0);
        svg.add(format_args!(
            r#"<path d="M{:.1} {:.1}V{:.1}H{:.1}V{:.1}" fill="none" stroke="{colour}" stroke-width="{}" stroke-dasharray="{dashes}"/>"#,
            from.0, from.1, bend.1, bend.0, to.1, if node.is_on_path { 3 } else { 1 },
        ));
        svg.rect((to.0 - 6.0, bend.1 + 9.0), (12.0, 13.0), r##"fill="#fff""##);
        let weight = if node.is_on_path { "bold" } else { "normal" };
        svg.centred(
            (to.0, bend.1 + 15.5),
            10.5,
            &style.letters.convert(step).letter().to_string(),
            &format!(r#"fill="{colour}" font-weight="{weight}""#),
        );
    }
    for node in &tree.nodes {
        let ((x, y), look) = (top_centre(node), &LOOKS[look(node)]);
        let corner = (x - size.0 / 2.0, y);
        frame(&mut svg, corner, size, look);
        if is_reopened(node) {
            ring(&mut svg, corner, size);
        }
        if is_drawn {
            svg.tiles(
                (corner.0 + 2.0, y + 2.0),
                cell,
                &node.node.board,
                look.tile,
                look.ink,
            );
        }
        strike(&mut svg, corner, size, look);
        if node.node.name != u32::MAX {
            svg.text(
                (x - 4.0, y - 7.0),
                9.0,
                &node.node.label(),
                &format!(r#"text-anchor="end" fill="{FAINT}""#),
            );
        }
        svg.centred(
            (x, y + size.1 + 9.5),
            9.5,
            &node_sum(search, &node.node),
            &format!(r#"fill="{}""#, look.ink),
        );
        node.expansion.inspect(|&number| {
            badge(
                &mut svg,
                (corner.0 + size.0 - 2.0, y - 5.0),
                &number.to_string(),
            )
        });
        if node.has_hidden {
            svg.text(
                (x + 5.0, y + size.1 + 19.0),
                12.0,
                "…",
                r#"font-weight="bold""#,
            );
        }
    }
    svg.finish(
        (
            width,
            top + levels as f64 * pitch.1 + size.1 + 20.0 + MARGIN,
        ),
        &title,
    )
}

fn frame(svg: &mut Svg, corner: (f64, f64), size: (f64, f64), look: &Look) {
    let Look {
        border,
        border_width,
        dashes,
        ..
    } = look;
    svg.rect(
        corner,
        size,
        &format!(r##"rx="3" fill="#fff" stroke="{border}" stroke-width="{border_width}" stroke-dasharray="{dashes}""##),
    );
}

fn ring(svg: &mut Svg, (x, y): (f64, f64), (width, height): (f64, f64)) {
    svg.rect(
        (x - RING_GAP, y - RING_GAP),
        (width + 2.0 * RING_GAP, height + 2.0 * RING_GAP),
        &format!(r#"rx="5" fill="none" stroke="{REOPENED}" stroke-width="1.4""#),
    );
}

fn strike(svg: &mut Svg, (x, y): (f64, f64), (width, height): (f64, f64), look: &Look) {
    for (from, to) in [(y, y + height), (y + height, y)]
        .into_iter()
        .filter(|_| look.is_struck)
    {
        svg.line(
            (x, from),
            (x + width, to),
            r##"stroke="#b91c1c" stroke-opacity="0.7""##,
        );
    }
}

fn badge(svg: &mut Svg, (x, y): (f64, f64), number: &str) {
    let width = text_width(number, 9.5).max(7.0) + 8.0;
    svg.rect(
        (x - width / 2.0, y - 7.5),
        (width, 15.0),
        &format!(r##"rx="7.5" fill="{INK}" stroke="#fff""##),
    );
    svg.centred((x, y), 9.0, number, r##"fill="#fff""##);
}

/// Draws the kinds of node that occur, and returns the width.
fn legend(svg: &mut Svg, tree: &Tree, y: f64, style: &Style) -> f64 {
    let mut x = MARGIN;
    let mut caption = |svg: &mut Svg, key: &str, draw: &dyn Fn(&mut Svg, f64)| {
        let text = say!(style.language, key);
        draw(svg, x);
        svg.text((x + 23.0, y), 11.0, &text, "");
        x += 40.0 + text_width(&text, 11.0);
    };
    for (_, look) in LOOKS
        .iter()
        .enumerate()
        .filter(|&(kind, _)| tree.nodes.iter().any(|node| self::look(node) == kind))
    {
        caption(svg, look.key, &|svg, x| {
            frame(svg, (x, y - 8.0), (16.0, 16.0), look);
            svg.rect(
                (x + 3.0, y - 5.0),
                (10.0, 10.0),
                &format!(r#"fill="{}""#, look.tile),
            );
            strike(svg, (x, y - 8.0), (16.0, 16.0), look);
        });
    }
    if tree.nodes.iter().any(is_reopened) {
        caption(svg, "graph-reopened", &|svg, x| {
            frame(svg, (x + 3.0, y - 5.0), (10.0, 10.0), &PLAIN);
            ring(svg, (x + 3.0, y - 5.0), (10.0, 10.0));
        });
    }
    caption(svg, "graph-expansion", &|svg, x| {
        badge(svg, (x + 8.0, y), "1")
    });
    x - MARGIN
}

fn notes(search: &Search, tree: &Tree, style: &Style) -> Vec<String> {
    let (language, counts) = (style.language, search.counts());
    let kind = if search.heuristic.is_none() {
        "g"
    } else if search.rules.f(1, 0.0) > 0.0 {
        "f"
    } else {
        "h"
    };
    let length = search.solution.length().map_or_else(
        || say!(language, "search-no-solution"),
        |n| say!(language, "graph-length", n = n),
    );
    let is_cut = tree.is_cut
        || search
            .trace
            .as_ref()
            .is_some_and(|trace| trace.recorded_steps < trace.steps);
    let notes = [
        Some(say!(
            language,
            "graph-counts",
            length = length,
            expanded = count(counts.expanded),
            generated = count(counts.generated)
        )),
        Some(say!(
            language,
            "graph-labels",
            kind = kind,
            whose = <&str>::from(style.letters)
        )),
        tree.follows_iterations
            .then(|| say!(language, "graph-last-iteration")),
        is_cut.then(|| say!(language, "graph-cut", shown = tree.nodes.len())),
        tree.is_path_cut.then(|| say!(language, "graph-path-cut")),
    ];
    notes.into_iter().flatten().collect()
}

/// The same tree in Graphviz's language.
pub fn graph_dot(search: &Search, tree: &Tree, style: &Style) -> String {
    let has_reopening = tree
        .nodes
        .iter()
        .any(|node| is_reopened(node) || node.place == Place::Superseded);
    let heading = [search_title(search, style.language)]
        .into_iter()
        .chain(notes(search, tree, style))
        .chain([say!(style.language, "graph-dot-legend")])
        .chain(has_reopening.then(|| say!(style.language, "graph-dot-legend-reopened")));
    let heading = heading
        .map(|line| escape(&line).replace('\\', "&#92;"))
        .collect::<Vec<_>>()
        .join("<br/>");
    let mut dot = format!(
        "digraph search {{\n  label=<{heading}>; labelloc=t; ordering=out; fontname=Helvetica;\n"
    );
    dot += "  node [shape=box, fontname=Courier, fontsize=10];\n  edge [fontname=Helvetica, fontsize=10];\n";
    for (number, node) in tree.nodes.iter().enumerate() {
        let board = &node.node.board;
        let digits = (board.tiles().len() - 1).to_string().len();
        let row = |tiles: &[u16]| {
            tiles
                .iter()
                .map(|&tile| {
                    format!(
                        "{:>digits$}",
                        if tile == 0 {
                            "_".into()
                        } else {
                            tile.to_string()
                        }
                    )
                })
                .collect::<Vec<_>>()
                .join(" ")
        };
        let name = if node.node.name == u32::MAX {
            String::new()
        } else {
            node.node.label()
        };
        let mut lines = vec![
            node.expansion
                .map_or(name.clone(), |expansion| format!("{name} #{expansion}")),
        ];
        lines.extend(
            board
                .rows()
                .filter(|_| board.tiles().len() <= MAX_DRAWN_CELLS)
                .map(row),
        );
        lines.extend(
            [node_sum(search, &node.node)]
                .into_iter()
                .chain(node.has_hidden.then(|| "…".into())),
        );
        let Look {
            border,
            border_width,
            dot_style,
            tile,
            ..
        } = &LOOKS[look(node)];
        let ring = if is_reopened(node) {
            ", peripheries=2"
        } else {
            ""
        };
        let label = lines.join("\\n");
        let _ = writeln!(
            dot,
            r#"  n{number} [label="{label}", color="{border}", fillcolor="{tile}", penwidth={border_width}, style="filled,{dot_style}"{ring}];"#
        );
        if let Some((parent, step)) = node.node.parent {
            let (letter, width) = (
                style.letters.convert(step).letter(),
                if node.is_on_path { 3 } else { 1 },
            );
            let _ = writeln!(
                dot,
                r#"  n{parent} -> n{number} [label=" {letter}", penwidth={width}];"#
            );
        }
    }
    dot + "}\n"
}
