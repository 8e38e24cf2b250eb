//! Plain text: its width, and how it stays text inside markup.

use std::io::{self, Write};

pub const IN_MEMORY: &str = "writing to memory cannot fail";

/// The text that a function writes.
pub fn written(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect(IN_MEMORY);
    String::from_utf8(bytes).expect("reports are text")
}

/// The columns that text takes on a terminal.
pub fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}

/// Items with a separator between them.
pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// For HTML and SVG. XML cannot hold control characters at all, so they become spaces.
pub fn escape_xml(text: &str) -> String {
    let is_forbidden =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace(is_forbidden, " ")
}

pub fn escape_markdown(text: &str) -> String {
    let escape = |letter: char| match letter {
        '\\' | '|' | '*' | '_' | '`' | '<' | '>' | '[' | ']' | '&' | '$' | '~' => {
            format!("\\{letter}")
        }
        '\n' | '\r' => " ".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}
