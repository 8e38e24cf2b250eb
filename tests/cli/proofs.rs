//! Long proofs, and their checkpoints.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Child;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{Run, Sandbox};

/// The second easiest board of Korf and Felner (2002), whose optimum is 82.
const BOARD: &str = "2~17~4~13~7/12~10~3~0~16/21~24~8~5~18/20~15~19~14~9/22~11~6~1~23 --goal first";
const FILE: &str = "cache/proofs/5x5-b93b869603f8bdf5.checkpoint";
/// Without room for tables, this proof takes minutes.
const SLOWLY: &str = "--optimal --memory-limit 10MB --format json";

impl Sandbox {
    fn checkpoint_file(&self) -> Option<PathBuf> {
        let files = fs::read_dir(self.path("cache/proofs"))
            .ok()?
            .map(|entry| entry.unwrap().path());
        files.into_iter().find(|path| {
            path.extension()
                .is_some_and(|extension| extension == "checkpoint")
        })
    }

    fn checkpoint(&self) -> Option<Value> {
        serde_json::from_str(
            fs::read_to_string(self.checkpoint_file()?)
                .ok()?
                .lines()
                .next()?,
        )
        .ok()
    }

    /// Starts the slow proof, and waits for a checkpoint in the middle of an iteration that is past `earlier`.
    fn prove_past(&self, earlier: (u64, u64)) -> (Child, Value) {
        let (mut child, started) = (
            self.command(&format!("solve {BOARD} {SLOWLY}"))
                .spawn()
                .unwrap(),
            Instant::now(),
        );
        while started.elapsed() < Duration::from_secs(120) {
            if let Some(saved) = self
                .checkpoint()
                .filter(|saved| advance(saved) > earlier && advance(saved).1 > 0)
            {
                return (child, saved);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        child.kill().unwrap();
        panic!("no checkpoint came: {:?}", Run::of(child));
    }
}

/// The bound, and the nodes of its iteration that are done.
fn advance(saved: &Value) -> (u64, u64) {
    (
        saved["lower_bound"].as_u64().unwrap(),
        saved["progress"]["ledger"]["generated"]
            .as_u64()
            .unwrap_or(0),
    )
}

fn killed(mut child: Child) -> Run {
    child.kill().unwrap();
    Run::of(child)
}

#[test]
fn a_proof_survives_being_killed_and_interrupted_and_distrusts_damage() {
    let sandbox = Sandbox::new();
    let (child, _) = sandbox.prove_past((0, 0));
    assert!(!killed(child).err.contains("resuming"));
    let (child, second) = sandbox.prove_past(advance(&sandbox.checkpoint().unwrap()));
    #[cfg(unix)]
    let run = {
        crate::signal(&child, "INT");
        let run = Run::of(child);
        assert!(run.says(130, &[]).object()["lower_bound"].as_u64().unwrap() >= advance(&second).0);
        run
    };
    #[cfg(not(unix))]
    let run = killed(child);
    assert!(
        run.err.contains("resuming the proof") && !run.err.contains("redone"),
        "{run:?}"
    );

    let (file, saved) = (
        sandbox.checkpoint_file().unwrap(),
        sandbox.checkpoint().unwrap(),
    );
    let (text, bound) = (fs::read_to_string(&file).unwrap(), advance(&saved).0);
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
        assert!(
            run.says(3, &["is damaged"]).object()["lower_bound"]
                .as_u64()
                .unwrap()
                < bound
        );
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
    fs::create_dir_all(sandbox.path("cache/proofs")).unwrap();
    // Every unit is marked as done, under a fingerprint that no version has.
    fs::write(sandbox.path(FILE), include_str!("format-1.checkpoint")).unwrap();
    let run = sandbox.run(&format!("solve {BOARD} {SLOWLY} --time-limit 1s"));
    let found = run
        .says(3, &["resuming the proof", "iteration is redone"])
        .object();
    assert_eq!(
        (&found["lower_bound"], &found["length"]),
        (&78.into(), &82.into())
    );
}

#[test]
fn a_hopeless_proof_says_so() {
    let sandbox = Sandbox::new();
    let board = sandbox.run("scramble --size 8x8 --seed 1").out;
    sandbox
        .pipe(board, "solve --optimal --time-limit 1s")
        .says(3, &["looks hopeless"]);
}

#[test]
fn a_batch_keeps_its_finished_proofs_until_every_board_is_answered() {
    let sandbox = Sandbox::new();
    let hopeless = sandbox.run("scramble --size 6x6 --goal first --seed 1").out;
    let board = BOARD.split(' ').next().unwrap().replace('~', " ");
    sandbox
        .run("tables build --size 5x5 --memory-limit 250MB")
        .says(0, &[]);
    // A proof that was resumed is saved when it ends, however quick the rest is.
    fs::create_dir_all(sandbox.path("cache/proofs")).unwrap();
    fs::write(sandbox.path(FILE), include_str!("format-1.checkpoint")).unwrap();
    let run = sandbox.pipe(
        format!("{board}\n{hopeless}"),
        "solve --goal first --optimal --time-limit 6s --format length",
    );
    run.is(3, "82\nstopped\n");
    assert!(
        fs::read_to_string(sandbox.path(FILE))
            .unwrap()
            .contains(r#""lower_bound":82"#)
    );
    sandbox
        .run(&format!("solve {BOARD} {SLOWLY}"))
        .says(0, &["resuming", r#""optimal":true"#]);
    assert!(!sandbox.path(FILE).exists());
}

#[test]
fn a_save_that_fails_is_tried_again_with_one_notice() {
    let sandbox = Sandbox::new();
    let obstacle = sandbox.path("cache/proofs");
    fs::create_dir(sandbox.path("cache")).unwrap();
    fs::write(&obstacle, "a file is in the folder's way").unwrap();
    // It tries to save after a second, and when it stops.
    let run = sandbox.run(&format!("solve {BOARD} {SLOWLY} --time-limit 3s"));
    assert_eq!(run.err.matches("cannot store").count(), 1, "{run:?}");

    let words = format!("solve {BOARD} {SLOWLY} --time-limit 60s");
    let mut child = sandbox.command(&words).spawn().unwrap();
    let mut notices = BufReader::new(child.stderr.as_mut().unwrap()).lines();
    assert!(notices.any(|notice| notice.unwrap().contains("cannot store")));
    fs::remove_file(&obstacle).unwrap();
    while sandbox.checkpoint().is_none() {
        assert!(child.try_wait().unwrap().is_none(), "no checkpoint came");
        std::thread::sleep(Duration::from_millis(5));
    }
    killed(child);
}
