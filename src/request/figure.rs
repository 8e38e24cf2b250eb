//! The files that figures are asked for in.

use std::path::PathBuf;

use crate::options::{Given, Kind, Reach};

/// A format for figures. Its name is its files' extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FigureFormat {
    Svg,
    Png,
    Dot,
    Gif,
}

/// A file to draw in.
#[derive(Clone, Debug)]
pub struct FigureFile {
    pub path: PathBuf,
    pub format: FigureFormat,
}

pub(super) fn animation_file() -> Kind<FigureFile> {
    file(&[FigureFormat::Svg, FigureFormat::Gif])
}

pub(super) fn chart_file() -> Kind<FigureFile> {
    file(&[FigureFormat::Svg, FigureFormat::Png])
}

pub(super) fn graph_file() -> Kind<FigureFile> {
    file(&[FigureFormat::Svg, FigureFormat::Png, FigureFormat::Dot])
}

/// A path that ends in the name of one of these formats.
fn file(formats: &'static [FigureFormat]) -> Kind<FigureFile> {
    let read = move |given: &Given| {
        let Given::Path(path) = given else {
            return None;
        };
        let extension = path.extension()?;
        let is_named =
            |&&format: &&FigureFormat| extension.eq_ignore_ascii_case(<&str>::from(format));
        Some(FigureFile {
            path: path.clone(),
            format: *formats.iter().find(is_named)?,
        })
    };
    Kind::new("FILE", read).reaching(Reach::OutputFile)
}
