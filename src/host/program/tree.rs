//! A shell command together with every process that it starts.

use std::io;
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use process_wrap::std::{ChildWrapper, CommandWrap};

type Child = Mutex<Box<dyn ChildWrapper>>;

/// The trees that have been started, for [`end_all_programs`].
static STARTED: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

/// A process group on Unix, and a job object on Windows. Dropping it ends all its processes.
pub struct ProcessTree(Arc<Child>);

pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

impl ProcessTree {
    /// Runs a command through the shell, in a folder if one is given, and with these variables
    /// added to its environment.
    pub fn start(
        command: &str,
        folder: Option<&Path>,
        variables: &[(&str, String)],
    ) -> io::Result<(Self, Pipes)> {
        let mut shell = shell(command);
        shell
            .command_mut()
            .envs(variables.iter().cloned())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        if let Some(folder) = folder {
            shell.command_mut().current_dir(folder);
        }
        // Locked first, so that `end_all_programs` cannot miss a program that is just starting.
        let mut started = lock(&STARTED);
        let mut child = shell.spawn()?;
        let pipes = Pipes {
            stdin: child.stdin().take().expect("it is piped"),
            stdout: child.stdout().take().expect("it is piped"),
            stderr: child.stderr().take().expect("it is piped"),
        };
        let child = Arc::new(Mutex::new(child));
        started.retain(|child| child.strong_count() > 0);
        started.push(Arc::downgrade(&child));
        Ok((Self(child), pipes))
    }

    /// The shell's process number.
    pub fn id(&self) -> u32 {
        lock(&self.0).id()
    }

    /// The shell's exit status, if it has ended.
    pub fn status(&self) -> Option<ExitStatus> {
        lock(&self.0).inner_mut().try_wait().ok()?
    }

    /// Ends all its processes. On Unix, it says whether there were any.
    pub fn end(&self) -> bool {
        lock(&self.0).start_kill().is_ok()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.end();
        // The shell alone is waited for, and is ended even if it has left its group.
        let _ = lock(&self.0).inner_mut().kill();
    }
}

/// Ends every running program and all that it has started, for an exit that skips destructors.
///
/// It takes locks, so it is for an ordinary thread, and not for the inside of a signal handler.
pub fn end_all_programs() {
    for child in lock(&STARTED).iter().filter_map(Weak::upgrade) {
        let _ = lock(&child).start_kill();
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]);
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::ProcessGroup::leader());
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;

    // cmd strips the first and last quote of a command that begins with one, so the command gets a
    // pair to lose, and /S makes that so in every case. /D skips AutoRun commands, which may print.
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/D /S /C \"{command}\""));
    let mut shell = CommandWrap::from(shell);
    // With this the system ends the job when our process ends, however that comes about.
    shell.wrap(process_wrap::std::KillOnDrop);
    shell.wrap(process_wrap::std::JobObject);
    shell
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::{BufRead, BufReader, Read};

    use super::*;

    /// A tree whose grandchild holds its output open, and prints to it unless it is ended.
    fn started() -> (ProcessTree, impl Read) {
        let command = "(echo ready; sleep 60; echo survived) & wait";
        let (tree, pipes) = ProcessTree::start(command, None, &[]).unwrap();
        let mut output = BufReader::new(pipes.stdout);
        output.read_line(&mut String::new()).unwrap();
        (tree, output)
    }

    #[test]
    fn all_processes_end_with_their_tree_or_at_once() {
        let (tree, output) = started();
        drop(tree);
        assert_eq!(io::read_to_string(output).unwrap(), "");

        let both = [started(), started()];
        end_all_programs();
        for (_tree, output) in both {
            assert_eq!(io::read_to_string(output).unwrap(), "");
        }
    }
}
