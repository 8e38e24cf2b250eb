//! A heuristic that another program computes.

mod process;
mod tree;

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use tilestar_lab::{Estimate, External, Halt, HeuristicError};
use tilestar_puzzle::{Board, DistanceTable, Limit, Stop, Tile};

use self::process::Process;
pub use self::tree::end_all_programs;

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

    fn start<'a>(
        &self,
        goal: &Board,
        limit: &'a dyn Limit,
    ) -> Result<Box<dyn Estimate + 'a>, Halt> {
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
        let mut process = self
            .process
            .take()
            .map_or_else(|| Process::start(&self.command, &self.goal), Ok)?;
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
        let value = match self.receive(&mut process, tiles, patience, None) {
            Err(Halt::Heuristic(error))
                if can_send_ahead && matches!(*error, HeuristicError::Silent { .. }) =>
            {
                // It buffers, or is slow to start. A second process gets every board, and the first to answer is kept.
                let Err(halt) = self.send_ahead(&every_board(&self.goal), Some(&process)) else {
                    return Ok(self.answers[tiles]);
                };
                // The second may also have failed only because the first is running.
                self.answers.clear();
                let late = self.receive(&mut process, tiles, AFTERTHOUGHT, None);
                late.map_err(|own| {
                    if process.shared().has_answered {
                        own
                    } else {
                        halt
                    }
                })?
            }
            result => result?,
        };
        self.process = Some(process);
        Ok(value)
    }

    fn expect(&mut self, tiles: &mut dyn Iterator<Item = Tile>) -> Result<(), Halt> {
        self.send_ahead(&tiles.collect::<Vec<_>>(), None)
    }
}

/// The tiles of all boards that can reach a small goal, one after another.
fn every_board(goal: &Board) -> Vec<Tile> {
    let table = DistanceTable::new(goal).expect("the shape is small");
    let numbers = (0..table.counts().len()).flat_map(|distance| table.boards_at(distance));
    numbers
        .flat_map(|number| table.board(number, goal).tiles().to_vec())
        .collect()
}

impl Client<'_> {
    /// Sends boards to a new process and ends its input, which makes even a buffering program print. It keeps the answers.
    fn send_ahead(&mut self, all: &[Tile], rival: Option<&Process>) -> Result<(), Halt> {
        let mut process = Process::start(&self.command, &self.goal)?;
        process.send(all, self.goal.tiles().len());
        process.input = None;
        for tiles in all.chunks(self.goal.tiles().len()) {
            let value = self.receive(&mut process, tiles, PATIENCE, rival)?;
            self.answers.insert(tiles.into(), value);
        }
        process
            .lines
            .recv_timeout(PROBE)
            .map_or(Ok(()), |_| Err(HeuristicError::Talkative.into()))
    }

    /// The next value, unless a rival process answers first.
    fn receive(
        &self,
        process: &mut Process,
        tiles: &[Tile],
        patience: Duration,
        rival: Option<&Process>,
    ) -> Result<f64, Halt> {
        let (board, asked) = (
            || Board::from_tiles(self.goal.shape(), tiles).expect("the tiles are a board"),
            Instant::now(),
        );
        loop {
            self.limit.check()?;
            if rival.is_some_and(|rival| rival.shared().has_answered) {
                return Err(Stop::Interrupted.into());
            }
            let line = match process.lines.recv_timeout(Duration::from_millis(25)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => return Err(process.ending(board()).into()),
                Err(RecvTimeoutError::Timeout)
                    if asked.max(process.shared().last_read).elapsed() < patience =>
                {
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
            return HeuristicError::check(line.parse().ok(), board, || {
                line.replace(char::is_control, "\u{fffd}")
            });
        }
    }
}
