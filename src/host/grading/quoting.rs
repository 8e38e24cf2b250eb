//! Putting a text into a command line so that it stays one argument.

/// The shell that runs commands.
#[derive(Clone, Copy)]
pub enum Shell {
    Sh,
    Cmd,
}

impl Shell {
    pub const NATIVE: Self = if cfg!(windows) { Self::Cmd } else { Self::Sh };

    /// A text as it must be written to follow the start of a command. The user may have opened a
    /// quote for it already.
    pub fn quote(self, text: &str, command_so_far: &str) -> String {
        match (self, self.open_quote(command_so_far)) {
            (Self::Sh, None) => format!("'{}'", within_single_quotes(text)),
            (Self::Sh, Some('\'')) => within_single_quotes(text),
            (Self::Sh, Some(_)) => format!("\"'{}'\"", within_single_quotes(text)),
            (Self::Cmd, None) => format!("\"{}\"", within_quotes_of_cmd(text)),
            (Self::Cmd, Some(_)) => within_quotes_of_cmd(text),
        }
    }

    /// The quotation mark that is still open at the end of a command's start.
    fn open_quote(self, command: &str) -> Option<char> {
        let mut open = None;
        let mut letters = command.chars();
        while let Some(letter) = letters.next() {
            match (self, open, letter) {
                (Self::Sh, None | Some('"'), '\\') | (Self::Cmd, None, '^') => {
                    letters.next();
                }
                (_, None, '"') | (Self::Sh, None, '\'') => open = Some(letter),
                _ if open == Some(letter) => open = None,
                _ => {}
            }
        }
        open
    }
}

fn within_single_quotes(text: &str) -> String {
    text.replace('\'', r"'\''")
}

/// cmd ends a command at any line's end, so those become spaces. It expands `%` even within quotes,
/// and the program takes backslashes before a quote for escapes.
fn within_quotes_of_cmd(text: &str) -> String {
    let mut quoted = String::new();
    let double_last_backslashes = |quoted: &mut String| {
        let count = quoted.len() - quoted.trim_end_matches('\\').len();
        quoted.push_str(&"\\".repeat(count));
    };
    for letter in text.chars() {
        match letter {
            '\n' | '\r' => quoted.push(' '),
            '"' | '%' => {
                double_last_backslashes(&mut quoted);
                quoted.push_str(if letter == '"' { "\"\"" } else { "\"^%\"" });
            }
            _ => quoted.push(letter),
        }
    }
    double_last_backslashes(&mut quoted);
    quoted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cmd_gets_one_line_with_nothing_to_expand() {
        let quote = |text, before| Shell::Cmd.quote(text, before);
        assert_eq!(quote("1 2\n3 &", "it's "), "\"1 2 3 &\"");
        assert_eq!(quote("1 2", "a \"b "), "1 2");
        assert_eq!(quote("%a\"", ""), "\"\"^%\"a\"\"\"");
        assert_eq!(quote(r"C:\a\", ""), r#""C:\a\\""#);
    }

    #[cfg(unix)]
    #[test]
    fn sh_gives_the_text_back_within_any_quotes() {
        let text = "a b\n'\"$HOME `c` \\ * ;";
        for mark in ["", "'", "\""] {
            let start = format!(": \\' \"'\"; printf %s {mark}");
            let command = format!("{start}{}{mark}", Shell::Sh.quote(text, &start));
            let mut shell = std::process::Command::new("sh");
            let output = shell.args(["-c", &command]).output().unwrap();
            assert_eq!(String::from_utf8(output.stdout).unwrap(), text);
        }
    }
}
