//! Running a command to its end, within limits.

use std::io::{self, Read, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::tail::Tail;
use super::tree::{Pipes, ProcessTree};
use super::usage::Usage;
use crate::grade::{Execution, Limits, Termination};
use crate::{Limit, Stop};

/// The time between looks at a running program.
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// The time that the pipes have to empty and close, once the processes have ended.
const CLOSING_TIME: Duration = Duration::from_secs(1);
/// The bytes of standard error that are kept.
const MAX_LOG: usize = 16 << 10;

/// A shell command, and what it reads before its input ends.
pub struct Invocation<'a> {
    pub command: &'a str,
    pub folder: Option<&'a Path>,
    pub input: String,
}

/// Runs a command until it ends or meets a limit, and then ends all that it has started. The outer
/// error says that it could not be started.
pub fn run_to_end(
    invocation: Invocation<'_>,
    limits: Limits,
    interrupt: &dyn Limit,
) -> io::Result<Result<Execution, Stop>> {
    // Python would otherwise print to a pipe in Windows's local code page.
    let variables = [("PYTHONIOENCODING", "utf-8".to_owned())];
    let (tree, pipes) = ProcessTree::start(invocation.command, invocation.folder, &variables)?;
    let mut usage = Usage::of(tree.id());
    let capture = Capture::start(pipes, invocation.input)?;
    let termination = wait(&tree, &capture, &mut usage, limits, interrupt);
    let time = usage.working_time();
    let has_ended = matches!(
        termination,
        Ok(Termination::Success | Termination::Failure(_))
    );
    if !has_ended {
        usage.end_descendants();
    }
    // A job object does not tell whether it had processes left, but they hold the pipes open.
    let holds_pipes = cfg!(windows) && has_ended && !capture.closes();
    let had_processes = tree.end() && cfg!(unix);
    let has_escapee = !capture.closes();

    let is_flood = capture.is_flooded();
    Ok(termination.map(|termination| Execution {
        output: capture.output.text(),
        log: capture.log.text(),
        termination: if is_flood {
            Termination::Flood
        } else {
            termination
        },
        time,
        left_children: has_ended && (holds_pipes || had_processes || has_escapee),
    }))
}

fn wait(
    tree: &ProcessTree,
    capture: &Capture,
    usage: &mut Usage,
    limits: Limits,
    interrupt: &dyn Limit,
) -> Result<Termination, Stop> {
    loop {
        interrupt.check()?;
        usage.update();
        match tree.status() {
            Some(status) if status.success() => return Ok(Termination::Success),
            Some(status) => return Ok(Termination::Failure(status.code())),
            None if capture.is_flooded() => return Ok(Termination::Flood),
            None if usage.memory() > limits.memory => return Ok(Termination::OutOfMemory),
            None if usage.has_had(limits.time) => return Ok(Termination::OutOfTime),
            None => thread::sleep(POLL_INTERVAL),
        }
    }
}

/// What a program prints. Threads serve its pipes, so that none of them can block.
struct Capture {
    output: Tail,
    log: Tail,
}

impl Capture {
    fn start(pipes: Pipes, input: String) -> io::Result<Self> {
        let mut stdin = pipes.stdin;
        // A program need not read its input, so a failure to write it is none.
        thread::Builder::new().spawn(move || drop(stdin.write_all(input.as_bytes())))?;
        let stdout = pipes.stdout.take(Limits::OUTPUT as u64 + 1);
        Ok(Self {
            output: Tail::of(stdout, usize::MAX)?,
            log: Tail::of(pipes.stderr, MAX_LOG)?,
        })
    }

    fn is_flooded(&self) -> bool {
        self.output.bytes() > Limits::OUTPUT
    }

    /// Waits for both pipes to close, and says whether they did in time.
    fn closes(&self) -> bool {
        self.output.ends_within(CLOSING_TIME) && self.log.ends_within(CLOSING_TIME)
    }
}
