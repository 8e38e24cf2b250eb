//! A heuristic that another program computes.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use tilestar_lab::{Estimate, External, Halt, HeuristicError};
use tilestar_puzzle::{Board, DistanceTable, Limit, Tile};

/// How long a program may neither read nor answer.
const PATIENCE: Duration = Duration::from_secs(15);
/// How long a program has to show that it answers line by line, where its boards could be sent ahead instead.
const PROBE: Duration = Duration::from_millis(300);
/// Its patience once the boards that matter are done.
const AFTERTHOUGHT: Duration = Duration::from_secs(2);
const MAX_CELLS_AHEAD: usize = 9;

/// A shell command that reads one board a line, as numbers with spaces, and prints one value a line.
///
/// Its environment has `TILESTAR_GOAL`, `TILESTAR_ROWS`, `TILESTAR_COLS` and `TILESTAR_SIZE`.
#[derive(Clone, Debug)]
pub struct Program(pub String);

impl External for Program {
    fn name(&self) -> String {
        self.0.clone()
    }

    fn start<'a>(&self, goal: &Board, limit: &'a dyn Limit) -> Result<Box<dyn Estimate + 'a>, Halt> {
        Ok(Box::new(Client {
            command: self.0.clone(),
            goal: goal.clone(),
            limit,
            process: None,
            answers: FxHashMap::default(),
        }))
    }
}

struct Client<'a> {
    command: String,
    goal: Board,
    limit: &'a dyn Limit,
    process: Option<Process>,
    /// The values of the boards that were sent ahead.
    answers: FxHashMap<Box<[Tile]>, f64>,
}

impl Estimate for Client<'_> {
    fn value(&mut self, tiles: &[Tile]) -> Result<f64, Halt> {
        if let Some(&value) = self.answers.get(tiles) {
            return Ok(value);
        }
        let is_first = self.process.is_none();
        let mut process = self.process.take().map_or_else(|| Process::start(&self.command, &self.goal), Ok)?;
        if !is_first && process.lines.try_recv().is_ok() {
            return Err(HeuristicError::Talkative.into());
        }
        process.send(tiles, tiles.len());
        let can_send_ahead = is_first && tiles.len() <= MAX_CELLS_AHEAD;
        let patience = if can_send_ahead {
            PROBE
        } else if self.answers.is_empty() {
            PATIENCE
        } else {
            AFTERTHOUGHT
        };
        match self.receive(&mut process, tiles, patience) {
            Err(Halt::Heuristic(error)) if can_send_ahead && matches!(*error, HeuristicError::Silent { .. }) => {
                let table = DistanceTable::new(&self.goal).expect("the shape is small");
                let numbers = (0..table.counts().len()).flat_map(|distance| table.boards_at(distance));
                let all: Vec<Tile> =
                    numbers.flat_map(|number| table.board(number, &self.goal).tiles().to_vec()).collect();
                process.send(&all, tiles.len());
                self.collect(process, &[tiles, &all].concat()).map(|()| self.answers[tiles])
            }
            result => result.inspect(|_| self.process = Some(process)),
        }
    }

    fn expect(&mut self, tiles: &mut dyn Iterator<Item = Tile>) -> Result<(), Halt> {
        let (all, process): (Vec<Tile>, _) = (tiles.collect(), Process::start(&self.command, &self.goal)?);
        process.send(&all, self.goal.tiles().len());
        self.collect(process, &all)
    }
}

impl Client<'_> {
    /// Ends the input, which makes even a buffering program print, and keeps the answer for each board sent.
    fn collect(&mut self, mut process: Process, all: &[Tile]) -> Result<(), Halt> {
        process.input = None;
        for tiles in all.chunks(self.goal.tiles().len()) {
            let value = self.receive(&mut process, tiles, PATIENCE)?;
            self.answers.insert(tiles.into(), value);
        }
        process.lines.recv_timeout(PROBE).map_or(Ok(()), |_| Err(HeuristicError::Talkative.into()))
    }

    fn receive(&self, process: &mut Process, tiles: &[Tile], patience: Duration) -> Result<f64, Halt> {
        let (board, asked) =
            (|| Board::from_tiles(self.goal.shape(), tiles).expect("the tiles are a board"), Instant::now());
        loop {
            self.limit.check()?;
            let line = match process.lines.recv_timeout(Duration::from_millis(25)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => return Err(process.ending(board()).into()),
                Err(RecvTimeoutError::Timeout) if asked.max(process.shared().last_read).elapsed() < patience => {
                    continue;
                }
                Err(RecvTimeoutError::Timeout) => {
                    let may_be_buffering = process.input.is_some();
                    return Err(HeuristicError::Silent {
                        board: board(),
                        seconds: patience.as_secs(),
                        may_be_buffering,
                    }
                    .into());
                }
            };
            return HeuristicError::check(line.parse().ok(), board, || line.replace(char::is_control, "\u{fffd}"));
        }
    }
}

/// A running program. Threads serve its three pipes, so that none of them can block the search.
struct Process {
    child: Child,
    input: Option<Sender<String>>,
    lines: Receiver<String>,
    shared: Arc<Mutex<Shared>>,
}

struct Shared {
    last_read: Instant,
    /// The end of its standard error.
    log: Vec<u8>,
}

impl Process {
    fn start(command: &str, goal: &Board) -> Result<Self, Halt> {
        let (shape, mut shell) = (goal.shape(), shell(command));
        shell.env("TILESTAR_GOAL", goal.to_string().replace('/', " ")).env("TILESTAR_SIZE", shape.to_string());
        shell.env("TILESTAR_ROWS", shape.rows().to_string()).env("TILESTAR_COLS", shape.cols().to_string());
        let spawned = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| HeuristicError::NotStarted(error.to_string()))?;
        let (Some(mut stdin), Some(stdout), Some(mut stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        let shared = Arc::new(Mutex::new(Shared { last_read: Instant::now(), log: Vec::new() }));
        let ((input, texts), (line_sender, lines)) = (mpsc::channel::<String>(), mpsc::sync_channel(1 << 12));
        let (writer, logger) = (Arc::clone(&shared), Arc::clone(&shared));
        std::thread::spawn(move || {
            texts.iter().try_for_each(|text| {
                let mut pieces = text.as_bytes().chunks(4096);
                pieces.try_for_each(|piece| {
                    stdin.write_all(piece).ok().map(|()| lock(&writer).last_read = Instant::now())
                })
            })
        });
        std::thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while stdout.by_ref().take(1024).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
                let text = String::from_utf8_lossy(&std::mem::take(&mut line))
                    .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
                    .to_owned();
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
        Ok(Self { child, input: Some(input), lines, shared })
    }

    fn send(&self, tiles: &[Tile], cells: usize) {
        let word =
            |(place, tile): (usize, &Tile)| format!("{tile}{}", if (place + 1) % cells == 0 { '\n' } else { ' ' });
        // A program that has stopped reading is found out by its missing answer.
        self.input.iter().for_each(|input| drop(input.send(tiles.iter().enumerate().map(word).collect())));
    }

    fn shared(&self) -> std::sync::MutexGuard<'_, Shared> {
        lock(&self.shared)
    }

    /// The error for a program whose output ended early.
    fn ending(&mut self, board: Board) -> HeuristicError {
        // Its status and last words arrive a moment after its output closes.
        std::thread::sleep(Duration::from_millis(100));
        let status = self.child.try_wait().ok().flatten().and_then(|status| status.code());
        let log =
            String::from_utf8_lossy(&self.shared().log).trim().replace(|c: char| c.is_control() && c != '\n', " ");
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
