//! The fonts for a picture's text.

use std::collections::BTreeSet;

use resvg::usvg::fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

/// A code point that is no character. Only a font of placeholders has a glyph for it.
const NO_CHARACTER: char = '\u{fdd0}';
/// The bit with which a font's OS/2 table says that it is made for Simplified Chinese.
const SIMPLIFIED_CHINESE: u32 = 1 << 18;

/// The built-in font, so that figures look the same on any machine, and those of the system's
/// fonts that supply what it lacks.
pub struct Fonts {
    pub(super) database: Database,
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
}

impl Fonts {
    pub(super) fn built_in() -> Self {
        let mut database = Database::new();
        database.load_font_data(dejavu::sans::regular().to_vec());
        database.load_font_data(dejavu::sans::bold().to_vec());
        let missing = BTreeSet::new();
        Self { database, missing }
    }

    /// The fonts for a text, which may be a whole SVG file.
    pub fn for_text(text: &str) -> Self {
        let database = Self::built_in().database;
        let mut missing: BTreeSet<char> =
            text.chars().filter(|letter| !letter.is_ascii()).collect();
        let built_in = database.faces().next().expect("it has been loaded");
        missing = &missing - &Coverage::of(&database, built_in, &missing).letters;

        let mut fonts = Self { database, missing };
        if !fonts.missing.is_empty() {
            fonts.add_from(&system_fonts());
        }
        fonts
    }

    /// Takes the font that supplies the most, again and again, so that a text mixes few fonts.
    fn add_from(&mut self, system: &Database) {
        let mut faces: Vec<&FaceInfo> = system.faces().collect();
        faces.sort_by_key(|face| &face.post_script_name);
        while !self.missing.is_empty() {
            let candidates = faces
                .iter()
                .map(|&face| (face, Coverage::of(system, face, &self.missing)));
            // Of equal fonts the last is taken, which is the first by name.
            let best = candidates.rev().max_by_key(|(face, coverage)| {
                let is_plain = face.style == Style::Normal && face.weight == Weight::NORMAL;
                (coverage.letters.len(), coverage.is_for_chinese, is_plain)
            });
            let Some((face, coverage)) = best.filter(|(_, coverage)| !coverage.letters.is_empty())
            else {
                return;
            };
            self.database.push_face_info(face.clone());
            self.missing = &self.missing - &coverage.letters;
        }
    }
}

#[cfg(feature = "native")]
fn system_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

/// Without an operating system there are no files of fonts to read.
#[cfg(not(feature = "native"))]
fn system_fonts() -> Database {
    Database::new()
}

/// What a font can do for a text.
#[derive(Default)]
struct Coverage {
    /// The wanted characters that it has outlines for.
    letters: BTreeSet<char>,
    is_for_chinese: bool,
}

impl Coverage {
    fn of(database: &Database, face: &FaceInfo, wanted: &BTreeSet<char>) -> Self {
        let read = |data: &[u8], index| {
            let font = FontRef::from_index(data, index).ok()?;
            let glyphs = font.charmap();
            if glyphs.map(NO_CHARACTER).is_some() {
                return None;
            }
            let outlines = font.outline_glyphs();
            let can_draw = |letter: &char| {
                let glyph = glyphs.map(*letter);
                glyph.is_some_and(|glyph| outlines.get(glyph).is_some())
            };
            let code_pages = font.os2().ok().and_then(|os2| os2.ul_code_page_range_1());
            Some(Self {
                letters: wanted.iter().copied().filter(can_draw).collect(),
                is_for_chinese: code_pages.is_some_and(|bits| bits & SIMPLIFIED_CHINESE != 0),
            })
        };
        let coverage = database.with_face_data(face.id, read);
        coverage.flatten().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_font_is_taken_for_its_glyphs_whatever_its_name() {
        let mut source = Database::new();
        source.load_font_data(dejavu::sans::regular().to_vec());
        let mut face = source.faces().next().unwrap().clone();
        face.families[0].0 = "Noto Sans CJK SC".into();
        let mut system = Database::new();
        system.push_face_info(face);

        let mut fonts = Fonts {
            database: Database::new(),
            missing: BTreeSet::from(['中', 'Ж']),
        };
        fonts.add_from(&system);
        assert_eq!(fonts.missing, BTreeSet::from(['中']));
        assert_eq!(fonts.database.len(), 1);
    }
}
