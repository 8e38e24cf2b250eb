//! Another program's process and pipes.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tilestar_lab::{Halt, HeuristicError};
use tilestar_puzzle::{Board, Tile};

/// A running program. Threads serve its three pipes, so that none of them can block the search.
pub struct Process {
    child: Child,
    pub input: Option<Sender<String>>,
    pub lines: Receiver<String>,
    shared: Arc<Mutex<Shared>>,
}

pub struct Shared {
    pub last_read: Instant,
    pub has_answered: bool,
    /// The end of its standard error.
    log: Vec<u8>,
}

impl Process {
    pub fn start(command: &str, goal: &Board) -> Result<Self, Halt> {
        let (shape, mut shell) = (goal.shape(), shell(command));
        shell
            .env("TILESTAR_GOAL", goal.to_string().replace('/', " "))
            .env("TILESTAR_SIZE", shape.to_string());
        shell
            .env("TILESTAR_ROWS", shape.rows().to_string())
            .env("TILESTAR_COLS", shape.cols().to_string());
        let spawned = shell
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        let mut child = spawned.map_err(|error| HeuristicError::NotStarted(error.to_string()))?;
        let (Some(mut stdin), Some(stdout), Some(mut stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        let shared = Arc::new(Mutex::new(Shared {
            last_read: Instant::now(),
            has_answered: false,
            log: Vec::new(),
        }));
        let ((input, texts), (line_sender, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(1 << 12));
        let [writer, reader, logger] = [(); 3].map(|()| Arc::clone(&shared));
        std::thread::spawn(move || {
            texts.iter().try_for_each(|text| {
                let mut pieces = text.as_bytes().chunks(4096);
                pieces.try_for_each(|piece| {
                    stdin
                        .write_all(piece)
                        .ok()
                        .map(|()| lock(&writer).last_read = Instant::now())
                })
            })
        });
        std::thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while stdout
                .by_ref()
                .take(1024)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
            {
                let text = String::from_utf8_lossy(&std::mem::take(&mut line))
                    .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
                    .to_owned();
                lock(&reader).has_answered |= !text.is_empty();
                if !text.is_empty() && line_sender.send(text).is_err() {
                    break;
                }
            }
        });
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = stderr.read(&mut buffer) {
                let log = &mut lock(&logger).log;
                log.extend(&buffer[..length]);
                log.drain(..log.len().saturating_sub(1500));
            }
        });
        Ok(Self {
            child,
            input: Some(input),
            lines,
            shared,
        })
    }

    pub fn send(&self, tiles: &[Tile], cells: usize) {
        let word = |(place, tile): (usize, &Tile)| {
            format!(
                "{tile}{}",
                if (place + 1) % cells == 0 { '\n' } else { ' ' }
            )
        };
        // A program that has stopped reading is found out by its missing answer.
        self.input
            .iter()
            .for_each(|input| drop(input.send(tiles.iter().enumerate().map(word).collect())));
    }

    pub fn shared(&self) -> std::sync::MutexGuard<'_, Shared> {
        lock(&self.shared)
    }

    /// The error for a program whose output ended early.
    pub fn ending(&mut self, board: Board) -> HeuristicError {
        // Its status and last words arrive a moment after its output closes.
        std::thread::sleep(Duration::from_millis(100));
        let status = self
            .child
            .try_wait()
            .ok()
            .flatten()
            .and_then(|status| status.code());
        let log = String::from_utf8_lossy(&self.shared().log)
            .trim()
            .replace(|c: char| c.is_control() && c != '\n', " ");
        HeuristicError::Ended { board, status, log }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn lock(shared: &Mutex<Shared>) -> std::sync::MutexGuard<'_, Shared> {
    shared.lock().expect("nothing panics under this lock")
}

/// The command in a process group of its own, so that whatever it starts can be ended with it.
#[cfg(unix)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("sh");
    std::os::unix::process::CommandExt::process_group(shell.args(["-c", command]), 0);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(shell.arg("/C"), command);
    shell
}
