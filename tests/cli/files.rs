//! The files that the command writes appear whole or not at all.

use std::fs;

use crate::{ANTIPODE, Run, Sandbox};

const WRITERS: [&str; 4] = [
    "search 541670283 --graph",
    "solve 541670283 --animate",
    "audit --size 2x3 --chart",
    "compare 541670283 --heuristic manhattan --chart",
];

#[test]
fn a_bad_place_is_reported_before_any_work() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("folder.svg")).unwrap();
    let endless = format!("search {ANTIPODE} --algorithm iddfs --graph");
    for words in WRITERS.into_iter().chain([endless.as_str()]) {
        let run = sandbox.run(&format!("{words} gone/a.svg"));
        run.says(2, &["cannot write gone/a.svg"]).is(2, "");
        let run = sandbox.run(&format!("{words} folder.svg"));
        run.says(2, &["cannot write folder.svg"]).is(2, "");
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("a.svg"), "old").unwrap();
    for words in WRITERS {
        // A limit on the size of files stands in for a full disk.
        let tilestar = env!("CARGO_BIN_EXE_tilestar");
        let script = format!("trap '' XFSZ; ulimit -f 1; exec {tilestar} {words} a.svg");
        let mut shell = sandbox.prepare(std::process::Command::new("sh"));
        Run::of(shell.args(["-c", &script]).spawn().unwrap()).says(2, &["cannot write a.svg"]);
        assert_eq!(fs::read_to_string(sandbox.path("a.svg")).unwrap(), "old");
        assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_its_file_keep_their_nature() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    let file = sandbox.path("real.svg");
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, sandbox.path("link.svg")).unwrap();
    sandbox
        .run("search 412753086 --graph link.svg")
        .says(0, &[]);
    assert!(sandbox.path("link.svg").is_symlink());
    assert!(fs::read_to_string(&file).unwrap().contains("<svg"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn the_manual_has_a_page_for_each_command() {
    let sandbox = Sandbox::new();
    sandbox.run("man --into man").is(0, "");
    for page in ["tilestar.1", "tilestar-solve.1", "tilestar-tables-build.1"] {
        assert!(sandbox.path("man").join(page).is_file(), "{page}");
    }
}
