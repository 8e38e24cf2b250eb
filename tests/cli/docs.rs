//! The `console` blocks of the docs are run, and must show what really happens. `BLESS=1 cargo test docs` updates them.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{Run, Sandbox};

/// The words of an output, without its times.
fn timeless(text: &str) -> Vec<&str> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_unit = |place: usize| {
        words.get(place).is_some_and(|word| {
            ["µs", "ms", "s"].contains(&word.split(['.', ':', '：']).next().unwrap())
        })
    };
    (0..words.len())
        .filter(|&place| !is_unit(place) && !is_unit(place + 1))
        .map(|place| words[place])
        .collect()
}

/// A page with the real output under each of its commands.
fn refreshed(page: &str, sandbox: &Sandbox) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_tilestar")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let (mut text, mut is_in_console) = (String::new(), false);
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

#[test]
fn docs_show_real_output() {
    let (root, blesses) = (
        Path::new(env!("CARGO_MANIFEST_DIR")),
        std::env::var_os("BLESS").is_some(),
    );
    let pages = [root, &root.join("docs")]
        .map(|folder| fs::read_dir(folder).unwrap())
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    for path in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let (sandbox, page) = (Sandbox::new(), fs::read_to_string(&path).unwrap());
        std::os::unix::fs::symlink(root.join("examples"), sandbox.path("examples")).unwrap();
        let mut files = vec![(path, refreshed(&page, &sandbox))];
        for image in fs::read_dir(root.join("docs/images"))
            .unwrap()
            .map(Result::unwrap)
        {
            files.extend(
                fs::read_to_string(sandbox.0.path().join(image.file_name()))
                    .ok()
                    .map(|drawn| (image.path(), drawn)),
            );
        }
        for (path, real) in files
            .into_iter()
            .filter(|(path, real)| timeless(real) != timeless(&fs::read_to_string(path).unwrap()))
        {
            assert!(
                blesses,
                "{} is out of date. It should be:\n{real}",
                path.display()
            );
            fs::write(path, real).unwrap();
        }
    }
}
