//! SVG to pixels.

use std::io::Write;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use tilestar_puzzle::Unlimited;

use super::fonts::Fonts;
use crate::Limit;
use crate::report::text::IN_MEMORY;

/// The most nodes of a graph in a PNG. About this many make it [`MAX_PNG_SIDE`] wide.
pub const MAX_PNG_NODES: u16 = 1000;
/// The most pixels along a side. Many viewers open nothing longer.
pub const MAX_PNG_SIDE: u32 = 32_767;
/// The most pixels in all. A viewer needs four bytes for each.
pub const MAX_PNG_PIXELS: u64 = 160_000_000;
/// The most labels, of which a tile's number is one. They are laid out in one step, which cannot
/// be interrupted.
pub const MAX_PNG_LABELS: usize = 25_000;

/// Figures are enlarged this much, for print, as far as [`ENLARGED_PIXELS`] allows. They are never
/// reduced, since their smallest text is only just readable.
const ENLARGEMENT: f32 = 2.0;
const ENLARGED_PIXELS: f32 = 30e6;
/// The pixels that are drawn at a time: 32 MB of them. Each strip goes through the whole figure.
const STRIP_PIXELS: u32 = 8_000_000;

/// Why there is no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPicture {
    /// At a readable size it would pass a limit.
    #[error("the picture would be too large to read")]
    TooLarge,
    /// The drawing was interrupted.
    #[error("interrupted")]
    Interrupted,
}

/// One of this module's figures as a PNG file, unless it is [too large](NoPicture::TooLarge).
///
/// Chinese text needs a font from the system, which only the feature `native` looks for.
///
/// # Panics
/// If the text is not SVG.
pub fn png(svg: &str) -> Result<Vec<u8>, NoPicture> {
    png_within(svg, Fonts::for_text(svg), &Unlimited)
}

/// The same in these fonts. The picture is drawn in strips, and the limit is checked before each.
pub fn png_within(svg: &str, fonts: Fonts, limit: &dyn Limit) -> Result<Vec<u8>, NoPicture> {
    if svg.matches("<text").count() > MAX_PNG_LABELS {
        return Err(NoPicture::TooLarge);
    }
    let tree = parse(svg, fonts);
    let size = tree.size();
    let scale = scale(size).ok_or(NoPicture::TooLarge)?;
    let width = (size.width() * scale) as u32;
    let height = (size.height() * scale) as u32;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    // Figures are opaque, so it makes no difference that their pixels are premultiplied.
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    let mut rows = writer.stream_writer().expect(IN_MEMORY);
    let strip_height = STRIP_PIXELS / width;
    for top in (0..height).step_by(strip_height as usize) {
        if limit.check().is_err() {
            return Err(NoPicture::Interrupted);
        }
        let mut strip = Pixmap::new(width, strip_height.min(height - top)).expect("it is small");
        let transform = Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32));
        resvg::render(&tree, transform, &mut strip.as_mut());
        rows.write_all(strip.data()).expect(IN_MEMORY);
    }
    rows.finish().expect(IN_MEMORY);
    writer.finish().expect(IN_MEMORY);
    Ok(file)
}

/// The pixels for a unit of a figure, unless it is too large.
fn scale(size: usvg::Size) -> Option<f32> {
    let area = size.width() * size.height();
    let for_side = MAX_PNG_SIDE as f32 / size.width().max(size.height());
    let for_area = (ENLARGED_PIXELS / area).sqrt().max(1.0);
    let fits = for_side >= 1.0 && area <= MAX_PNG_PIXELS as f32;
    fits.then_some(ENLARGEMENT.min(for_side).min(for_area))
}

/// A small figure at its own size.
pub(super) fn pixels(svg: &str) -> Pixmap {
    let tree = parse(svg, Fonts::for_text(svg));
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).expect("the figure is small");
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    pixmap
}

pub(super) fn parse(svg: &str, fonts: Fonts) -> usvg::Tree {
    let font = usvg::FontdbResolver::new(move || fonts.database);
    let resolvers = usvg::Resolvers {
        font: &font,
        ..usvg::Resolvers::default()
    };
    usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .expect("the figure is valid SVG")
}

#[cfg(test)]
mod tests {
    use super::super::geometry::{Point, Size};
    use super::super::svg::Svg;
    use super::*;
    use crate::Interrupt;

    /// Lines and labels all the way down a figure.
    fn figure(width: f64, height: f64) -> String {
        let mut svg = Svg::default();
        for y in (5..height as u32).step_by(13).map(f64::from) {
            svg.line(Point::new(0.0, y), Point::new(40.0, y), r#"stroke="red""#);
            svg.line(
                Point::new(50.0, y),
                Point::new(50.0, y + 9.0),
                r#"stroke="blue" stroke-width="3""#,
            );
            svg.text(Point::new(60.0, y), 12.0, "f = 3 + 4", "");
        }
        svg.finish(Size::new(width, height), "")
    }

    #[test]
    fn strips_make_the_same_picture_as_one_drawing() {
        let svg = figure(4000.0, 600.0);
        let file = png(&svg).unwrap();
        let in_strips = Pixmap::decode_png(&file).unwrap();
        let mut whole = Pixmap::new(8000, 1200).unwrap();
        let tree = parse(&svg, Fonts::for_text(&svg));
        resvg::render(&tree, Transform::from_scale(2.0, 2.0), &mut whole.as_mut());

        assert_eq!(in_strips.data().len(), whole.data().len());
        let pairs = in_strips.data().iter().zip(whole.data());
        // A curve that a strip cuts is smoothed a little differently.
        let worst = pairs.map(|(a, b)| a.abs_diff(*b)).max().unwrap();
        assert!(worst < 100, "{worst}");
    }

    #[test]
    fn a_picture_is_refused_and_never_reduced() {
        assert_eq!(png(&figure(33_000.0, 20.0)), Err(NoPicture::TooLarge));
        assert_eq!(png(&figure(30_000.0, 6000.0)), Err(NoPicture::TooLarge));
        assert_eq!(
            scale(usvg::Size::from_wh(30_000.0, 4000.0).unwrap()),
            Some(1.0)
        );
    }

    #[test]
    fn drawing_can_be_interrupted() {
        let svg = figure(200.0, 20.0);
        let interrupt = Interrupt::default();
        interrupt.raise();
        assert_eq!(
            png_within(&svg, Fonts::for_text(&svg), &interrupt),
            Err(NoPicture::Interrupted)
        );
    }
}
