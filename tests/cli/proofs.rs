//! Long proofs, and their checkpoints.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::Child;
use std::time::Duration;

use serde_json::Value;

use crate::{Run, Sandbox};

/// The second easiest board of Korf and Felner (2002), whose optimum is 82.
const BOARD: &str = "2~17~4~13~7/12~10~3~0~16/21~24~8~5~18/20~15~19~14~9/22~11~6~1~23 --goal first";
const FILE: &str = "cache/proofs/5x5-b93b869603f8bdf5.checkpoint";
/// Without room for tables, this proof takes minutes.
const SLOWLY: &str = "--optimal --memory-limit 10MB --format json";

/// A checkpoint of that board at bound 78, with an optimal solution. Every unit is marked as done,
/// under a fingerprint that no version has.
const FORMAT_1: &str = include_str!("format-1.checkpoint");
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// How far a proof has come. A later point is greater.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Point {
    bound: u64,
    /// The nodes of the iteration at that bound that are done.
    nodes: u64,
}

impl Sandbox {
    fn checkpoint_file(&self) -> Option<PathBuf> {
        let files = fs::read_dir(self.path("cache/proofs")).ok()?;
        let mut paths = files.map(|entry| entry.unwrap().path());
        paths.find(|path| path.extension() == Some("checkpoint".as_ref()))
    }

    /// The point that the checkpoint has, if there is one.
    fn saved_point(&self) -> Option<Point> {
        let text = fs::read_to_string(self.checkpoint_file()?).ok()?;
        let saved: Value = serde_json::from_str(text.lines().next()?).ok()?;
        let nodes = &saved["progress"]["ledger"]["generated"];
        Some(Point {
            bound: saved["lower_bound"].as_u64().unwrap(),
            nodes: nodes.as_u64().unwrap_or(0),
        })
    }

    /// Waits until a running proof has saved a point that passes a test.
    fn wait_for_checkpoint(&self, proof: &mut Child, test: impl Fn(&Point) -> bool) -> Point {
        loop {
            if let Some(point) = self.saved_point().filter(&test) {
                return point;
            }
            assert!(proof.try_wait().unwrap().is_none(), "no checkpoint came");
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    /// Starts the slow proof. Its time limit only ends a test that would otherwise hang.
    fn start_slow_proof(&self) -> Child {
        let words = format!("solve {BOARD} {SLOWLY} --time-limit 300s");
        self.command(&words).spawn().unwrap()
    }

    fn store_checkpoint(&self, text: &str) {
        fs::create_dir_all(self.path("cache/proofs")).unwrap();
        fs::write(self.path(FILE), text).unwrap();
    }
}

fn lower_bound(run: &Run) -> u64 {
    run.object()["lower_bound"].as_u64().unwrap()
}

/// Reads a running command's notices until one has a text, and returns them all.
fn notices_until(child: &mut Child, text: &str) -> String {
    let mut notices = String::new();
    // A byte at a time, so that nothing after that notice is taken from the pipe.
    for line in BufReader::with_capacity(1, child.stderr.as_mut().unwrap()).lines() {
        notices += &line.unwrap();
        notices += " ";
        if notices.contains(text) {
            return notices;
        }
    }
    panic!("no notice says {text:?}: {notices}");
}

fn killed(mut child: Child) -> Run {
    child.kill().unwrap();
    Run::of(child)
}

#[test]
fn a_proof_survives_being_killed_and_interrupted_and_distrusts_damage() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.start_slow_proof();
    sandbox.wait_for_checkpoint(&mut child, |point| point.nodes > 0);
    assert!(!killed(child).err.contains("resuming"));

    let first = sandbox.saved_point().unwrap();
    let mut child = sandbox.start_slow_proof();
    let second = sandbox.wait_for_checkpoint(&mut child, |point| *point > first && point.nodes > 0);
    #[cfg(unix)]
    let run = {
        crate::signal(&child, "INT");
        let run = Run::of(child);
        assert!(lower_bound(run.says(130, &[])) >= second.bound);
        run
    };
    #[cfg(not(unix))]
    let run = killed(child);
    assert!(
        run.err.contains("resuming the proof") && !run.err.contains("redone"),
        "{run:?}"
    );

    let file = sandbox.checkpoint_file().unwrap();
    let text = fs::read_to_string(&file).unwrap();
    let bound = sandbox.saved_point().unwrap().bound;
    assert!(bound >= second.bound);
    let forged = text.replace(
        &format!(r#""lower_bound":{bound}"#),
        &format!(r#""lower_bound":{}"#, bound + 2),
    );
    for damaged in [
        &forged,
        &text[..text.len() - 2],
        &text[..text.len() / 2],
        "",
    ] {
        fs::write(&file, damaged).unwrap();
        let run = sandbox.run(&format!("solve {BOARD} {SLOWLY} --time-limit 1ms"));
        assert!(lower_bound(run.says(3, &["is damaged"])) < bound);
    }

    // With room for tables the proof ends soon, and leaves nothing behind.
    fs::write(&file, text).unwrap();
    let run = sandbox.run(&format!("solve {BOARD} --optimal"));
    run.says(
        0,
        &["resuming the proof", "82 moves, optimal", "MB of tables"],
    );
    assert_eq!(sandbox.checkpoint_file(), None);
}

#[test]
fn a_checkpoint_of_another_search_keeps_its_bound_and_solution_but_not_its_units() {
    let sandbox = Sandbox::new();
    sandbox.store_checkpoint(FORMAT_1);
    let mut child = sandbox.start_slow_proof();
    let notices = notices_until(&mut child, "iteration is redone");
    assert!(notices.contains("resuming the proof"), "{notices}");
    #[cfg(unix)]
    {
        crate::signal(&child, "INT");
        let found = Run::of(child).says(130, &[]).object();
        assert_eq!(found["lower_bound"], 78);
        assert_eq!(found["length"], 82);
    }
    #[cfg(not(unix))]
    killed(child);
}

#[test]
fn a_hopeless_proof_says_so() {
    let sandbox = Sandbox::new();
    let board = sandbox.run("scramble --size 8x8 --seed 1").out;
    fs::write(sandbox.path("board"), board).unwrap();
    let words = "solve board --optimal --time-limit 300s";
    let mut child = sandbox.command(words).spawn().unwrap();
    notices_until(&mut child, "looks hopeless");
    killed(child);
}

#[cfg(unix)]
#[test]
fn a_batch_keeps_its_finished_proofs_until_every_board_is_answered() {
    let sandbox = Sandbox::new();
    let hopeless = sandbox.run("scramble --size 6x6 --goal first --seed 1").out;
    let board = BOARD.split(' ').next().unwrap().replace('~', " ");
    sandbox
        .run("tables build --size 5x5 --memory-limit 250MB")
        .says(0, &[]);
    // A proof that was resumed is saved when it ends, however quick the rest is.
    sandbox.store_checkpoint(FORMAT_1);
    fs::write(sandbox.path("boards"), format!("{board}\n{hopeless}")).unwrap();
    let words = "solve boards --goal first --optimal --format length";
    let mut child = sandbox.command(words).spawn().unwrap();
    let mut first_answer = [0; 3];
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut first_answer)
        .unwrap();
    assert_eq!(&first_answer, b"82\n");
    crate::signal(&child, "INT");
    Run::of(child).is(130, "stopped\n");
    let saved = fs::read_to_string(sandbox.path(FILE)).unwrap();
    assert!(saved.contains(r#""lower_bound":82"#));
    sandbox
        .run(&format!("solve {BOARD} {SLOWLY}"))
        .says(0, &["resuming", r#""optimal":true"#]);
    assert!(!sandbox.path(FILE).exists());
}

#[cfg(unix)]
#[test]
fn a_save_that_fails_is_tried_again_with_one_notice() {
    let sandbox = Sandbox::new();
    let obstacle = sandbox.path("cache/proofs");
    fs::create_dir(sandbox.path("cache")).unwrap();
    fs::write(&obstacle, "a file is in the folder's way").unwrap();
    let mut child = sandbox.start_slow_proof();
    notices_until(&mut child, "cannot store");
    // It tries to save again when it stops.
    crate::signal(&child, "INT");
    let run = Run::of(child);
    assert!(!run.says(130, &[]).err.contains("cannot store"), "{run:?}");

    let mut child = sandbox.start_slow_proof();
    notices_until(&mut child, "cannot store");
    fs::remove_file(&obstacle).unwrap();
    sandbox.wait_for_checkpoint(&mut child, |_| true);
    killed(child);
}
