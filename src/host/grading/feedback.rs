//! A folder with a report for each program.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::Path;

use crate::error::Error;
use crate::grade::Grade;
use crate::host::output::{Format, ResultFile};
use crate::report::{Report, Style};

/// With four bytes for each, a name stays within what file systems allow.
const MAX_NAME_CHARACTERS: usize = 60;

/// Makes the folder, and fails if it cannot be written to.
pub(super) fn prepare(folder: &Path) -> Result<(), Error> {
    let writable = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    writable.map(drop).map_err(|cause| Error::Unwritable {
        path: folder.to_owned(),
        cause,
    })
}

/// Writes each program's report into a file that is named after it. It is text, unless the format is
/// one for documents.
pub fn write_feedback(
    folder: &Path,
    grades: &[Grade],
    format: Format,
    style: &Style,
) -> Result<(), Error> {
    // The terminal's width and colours do not belong in a file.
    let style = Style {
        front_end: style.front_end,
        ..Style::from(style.language)
    };
    let (format, extension) = match format {
        Format::Markdown => (format, "md"),
        Format::Latex => (format, "tex"),
        Format::Html => (format, "html"),
        _ => (Format::Text, "txt"),
    };
    let markup = format.table().expect("these formats have reports");
    let mut taken = HashSet::new();
    for grade in grades {
        let stem = free_stem(&grade.program, &mut taken);
        let path = folder.join(format!("{stem}.{extension}"));
        let mut file = ResultFile::create(&path, format, style.language, &stem)?;
        let written = file.write_all(grade.report(markup, &style).as_bytes());
        written.map_err(|cause| file.failure(cause))?;
        file.finish()?;
    }
    Ok(())
}

/// A name as every system allows it for a file. One that is taken, in any case, gets a number.
fn free_stem(name: &str, taken: &mut HashSet<String>) -> String {
    let is_forbidden = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
    let allowed = name.replace(is_forbidden, "_");
    let visible = allowed.trim_start_matches(['.', ' ']);
    let base: String = visible.chars().take(MAX_NAME_CHARACTERS).collect();
    let mut stem = base.clone();
    let mut number = 1;
    while !taken.insert(stem.to_lowercase()) {
        number += 1;
        stem = format!("{base}-{number}");
    }
    stem
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_in_the_folder_and_apart() {
        let mut taken = HashSet::new();
        let names = ["张三", "Ann", "ann", "../a/b", "./a|b"];
        let stems = names.map(|name| free_stem(name, &mut taken));
        assert_eq!(stems, ["张三", "Ann", "ann-2", "_a_b", "_a_b-2"]);
    }
}
