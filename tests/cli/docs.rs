//! The `console` blocks of the docs are run, and must show what really happens. `BLESS=1 cargo test docs` updates them.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Run, Sandbox};

/// The words of an output, without its times.
fn timeless(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in text.split_whitespace() {
        let unit = word.split(['.', ':', '：']).next().unwrap();
        if ["µs", "ms", "s"].contains(&unit) {
            // The word before a unit is its number.
            words.pop();
        } else {
            words.push(word);
        }
    }
    words
}

/// A page with the real output under each of its commands.
fn refreshed(page: &str, sandbox: &Sandbox) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_tilestar")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut text = String::new();
    let mut is_in_console = false;
    for line in page.lines() {
        is_in_console = line == "```console" || is_in_console && line != "```";
        if !is_in_console || line.starts_with(['$', '`']) {
            text += &format!("{line}\n");
        }
        if let Some(command) = line.strip_prefix("$ ").filter(|_| is_in_console) {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .env("PATH", &path);
            text += &Run::of(sandbox.prepare(shell).spawn().unwrap()).out;
        }
    }
    text
}

/// Fails if a file differs from what it should be, or with `BLESS` rewrites it.
fn expect_text(path: &Path, real: &str) {
    if timeless(real) != timeless(&fs::read_to_string(path).unwrap()) {
        let may_rewrite = std::env::var_os("BLESS").is_some();
        assert!(
            may_rewrite,
            "{} is out of date. It should be:\n{real}",
            path.display()
        );
        fs::write(path, real).unwrap();
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

#[test]
fn docs_show_real_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages = [files_in(root), files_in(&root.join("docs"))].concat();
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    for page in pages {
        let sandbox = Sandbox::new();
        std::os::unix::fs::symlink(root.join("examples"), sandbox.path("examples")).unwrap();
        expect_text(
            &page,
            &refreshed(&fs::read_to_string(&page).unwrap(), &sandbox),
        );
        // The page's commands may have drawn some of the docs' images.
        for image in files_in(&root.join("docs/images")) {
            let name = image.file_name().unwrap().to_str().unwrap();
            if let Ok(drawn) = fs::read_to_string(sandbox.path(name)) {
                expect_text(&image, &drawn);
            }
        }
    }
}
