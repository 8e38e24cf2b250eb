//! SVG to pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use crate::report::Language;

/// Figures are drawn at twice their size, for print, unless that would exceed these.
const MAX_SIDE: f32 = 30_000.0;
const MAX_PIXELS: f32 = 80e6;
/// This many are allowed whatever the memory.
pub(super) const MIN_PIXELS: f32 = 4e6;

/// Whether pictures can have text in this language. Chinese needs a font from the system.
pub fn can_rasterise(language: Language) -> bool {
    let has_chinese = |face: &fontdb::FaceInfo| {
        let marks = [
            "CJK",
            "Hei",
            "Song",
            "Ming",
            "Kai",
            "PingFang",
            "SimSun",
            "Source Han",
            "Sans SC",
            "Fallback",
            "DengXian",
        ];
        face.families
            .iter()
            .any(|(family, _)| marks.iter().any(|mark| family.contains(mark)))
    };
    language == Language::English || fonts(true).faces().any(has_chinese)
}

/// A figure as a PNG file, with fewer pixels if they would take more than `memory` bytes to make.
pub fn png(svg: &str, memory: u64) -> Vec<u8> {
    const BYTES_A_PIXEL: f32 = 12.0;
    pixels(
        svg,
        2.0,
        (memory as f32 / BYTES_A_PIXEL).clamp(MIN_PIXELS, MAX_PIXELS),
    )
    .encode_png()
    .expect("encoding to memory cannot fail")
}

pub(super) fn pixels(svg: &str, scale: f32, most: f32) -> Pixmap {
    let needs_more_fonts = svg.chars().any(|letter| letter >= '\u{2e80}');
    let font = usvg::FontdbResolver::new(move || fonts(needs_more_fonts));
    let resolvers = usvg::Resolvers {
        font: &font,
        ..usvg::Resolvers::default()
    };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .expect("the figure is valid SVG");
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = scale
        .min(MAX_SIDE / width.max(height))
        .min((most / (width * height)).sqrt());
    let mut pixmap = Pixmap::new(
        (width * scale).ceil() as u32,
        (height * scale).ceil() as u32,
    )
    .expect("the size is bounded");
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    pixmap
}

/// The built-in font, so that figures look the same on a machine without any, and perhaps the system's.
fn fonts(with_system: bool) -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    fonts.load_font_data(dejavu::sans::bold().to_vec());
    if with_system {
        fonts.load_system_fonts();
    }
    fonts
}
