//! Solutions in words, pictures and rows.

use std::time::Duration;

use super::path::SHOWN_MOVES;
use super::{
    Block, Cell, Column, Document, Language, PathDrawing, Style, TableFormat, count, duration, say,
};
use crate::{Board, Move, Optimum, Progress, Puzzle, Solution, SolutionRecord, Status, Stop};

/// The full account of one board. A long path shows only its ends, unless `every_board` is set.
pub fn solution_report(solution: &Solution, every_board: bool, style: &Style) -> Document {
    let (language, puzzle) = (style.language, &solution.puzzle);
    let Some(path) = &solution.path else {
        let stopped = || {
            Document(vec![
                style.start_and_goal(puzzle),
                Block::Verdict(style.verdict(solution), None),
            ])
        };
        return if solution.stop.is_some() {
            stopped()
        } else {
            style.refusal(puzzle)
        };
    };
    let mut document = Document(vec![style.path(puzzle, path, every_board)]);
    document.verdict(
        style.verdict(solution),
        solution.is_optimal().then_some(true),
    );
    if let Some(all) = &solution.all {
        let kind = if all.paths.is_empty() {
            "counted"
        } else if all.count > all.paths.len() as u128 {
            "some"
        } else {
            "listed"
        };
        document.text(say!(
            language,
            "solve-all",
            n = all.count.min(2) as u8,
            count = all.count.to_string(),
            kind = kind
        ));
        document.0.extend(
            all.paths
                .iter()
                .map(|path| Block::Command(style.letters.spell(path))),
        );
    }
    document.text(say!(
        language,
        "solve-time",
        time = duration(solution.elapsed)
    ));
    document
}

/// A solution, and what it saves on one of `given` moves.
pub fn shortening_report(solution: &Solution, given: usize, style: &Style) -> Document {
    let (mut document, saved) = (
        solution_report(solution, false, style),
        given - solution.length().unwrap_or(given),
    );
    let text = say!(
        style.language,
        "shorten-saved",
        n = saved,
        saved = count(saved as u64),
        given = count(given as u64)
    );
    document.0.insert(document.0.len() - 1, Block::Text(text));
    document
}

impl Style {
    /// The block that draws a path.
    pub(super) fn path(&self, puzzle: &Puzzle, path: &[Move], every_board: bool) -> Block {
        Block::Path(PathDrawing {
            puzzle: puzzle.clone(),
            path: path.to_vec(),
            every_board,
        })
    }

    /// The length and what is proven about it, or what stopped the search.
    pub(crate) fn verdict(&self, solution: &Solution) -> String {
        let (language, bound) = (
            self.language,
            count(solution.lower_bound.unwrap_or(0) as u64),
        );
        let found = match solution.length() {
            Some(0) => say!(language, "solve-already"),
            Some(n) if solution.is_optimal() => {
                say!(language, "solve-optimal", n = n, length = count(n as u64))
            }
            Some(n) => say!(
                language,
                "solve-bounded",
                length = count(n as u64),
                bound = bound
            ),
            None => say!(language, "solve-none", bound = bound),
        };
        solution.stop.map_or(found.clone(), |stop| {
            say!(
                language,
                "sentences",
                first = stop_reason(stop, language),
                second = found
            )
        })
    }
}

/// How a solution of this length compares with the optimum.
pub(super) fn quality(length: usize, optimum: Optimum, language: Language) -> String {
    let shown = count(length as u64);
    let bound = count(optimum.at_least as u64);
    match optimum.at_most {
        _ if length == optimum.at_least => {
            say!(language, "solve-optimal", n = length, length = shown)
        }
        Some(best) if best == optimum.at_least => {
            let extra = count((length - best) as u64);
            say!(
                language,
                "longer-than-optimal",
                length = shown,
                extra = extra,
                optimum = bound
            )
        }
        Some(best) if best < length => {
            let best = count(best as u64);
            say!(
                language,
                "longer-than-known",
                length = shown,
                best = best,
                bound = bound
            )
        }
        _ => say!(language, "solve-bounded", length = shown, bound = bound),
    }
}

/// A sentence on what ended the work.
pub fn stop_reason(stop: Stop, language: Language) -> String {
    say!(language, "stopped", by = <&str>::from(stop))
}

/// The line that names the goal of the boards after it in a batch.
pub fn batch_goal(goal: &Board, style: &Style) -> String {
    style.strong(&say!(
        style.language,
        "labelled",
        label = style.goal_title(goal),
        value = brief(goal)
    )) + "\n"
}

/// A board's line in a batch, without its number.
pub fn batch_line(solution: &Solution, style: &Style) -> String {
    let board = brief(solution.puzzle.start());
    let moves = |path| style.moves(path, SHOWN_MOVES);
    match (&solution.path, &solution.all) {
        (Some(path), Some(all)) => {
            let others = all
                .paths
                .iter()
                .skip(1)
                .map(|path| format!(" {}", moves(path)));
            format!(
                "{board}  {:>2}  ×{}  {}{}",
                path.len(),
                all.count,
                moves(path),
                others.collect::<String>()
            )
        }
        (Some(path), _) if solution.is_optimal() => {
            format!("{board}  {:>2}  {}", path.len(), moves(path))
                .trim_end()
                .into()
        }
        (Some(path), _) => format!(
            "{board}  {}  {}",
            style.verdict(solution),
            style.moves(path, 200)
        ),
        _ if solution.status() == Status::Unsolvable => {
            format!("{board}  {}", style.parity_brief(&solution.puzzle.parity()))
        }
        _ => format!("{board}  {}", style.verdict(solution)),
    }
}

/// A board on one line, cut short if it is large.
pub(super) fn brief(board: &Board) -> String {
    if board.tiles().len() <= 100 {
        return board.to_string();
    }
    let first: Vec<String> = board.tiles()[..8].iter().map(ToString::to_string).collect();
    format!("{} {} …", board.shape(), first.join(" "))
}

/// The columns of a table of solutions. CSV has every field of the JSON output.
pub fn solution_columns(format: TableFormat, language: Language) -> Vec<Column> {
    let names = "#rows #cols board goal status moves #length optimal #lower_bound #generated #seconds error";
    Column::all(
        language,
        if format == TableFormat::Csv {
            names
        } else {
            "board goal status #length optimal moves #seconds"
        },
    )
}

/// A row under [`solution_columns`].
pub fn solution_row(
    record: &SolutionRecord<'_>,
    format: TableFormat,
    language: Language,
) -> Vec<Cell> {
    let number = |number: Option<usize>| Cell::or_empty(number.map(Cell::count));
    let [board, goal] =
        [record.board, record.goal].map(|board| Cell::or_empty(board.map(Cell::text)));
    let [moves, error] =
        [&record.moves, &record.error].map(|text| Cell::or_empty(text.as_ref().map(Cell::text)));
    let (length, seconds) = (number(record.length), Cell::seconds(record.seconds));
    if format == TableFormat::Csv {
        let (status, optimal) = (Cell::text(record.status.name()), Cell::text(record.optimal));
        let (bound, generated) = (number(record.lower_bound), Cell::count(record.generated));
        return vec![
            number(record.rows),
            number(record.cols),
            board,
            goal,
            status,
            moves,
            length,
            optimal,
            bound,
            generated,
            seconds,
            error,
        ];
    }
    let status = Cell::text(say!(language, "status", status = record.status.name()));
    let optimal = Cell::or_empty(record.optimal.then(|| Cell::text(say!(language, "yes"))));
    vec![
        board,
        goal,
        status,
        length,
        optimal,
        if record.error.is_some() { error } else { moves },
        seconds,
    ]
}

/// The totals of a batch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    /// The boards with each [`Status`].
    statuses: [u64; 5],
    optimal: u64,
    /// The total and the greatest length of the solved boards.
    moves: u64,
    longest: u64,
}

impl Summary {
    /// The summary of one board, or of an error in its place.
    pub fn of(solution: Option<&Solution>) -> Self {
        let (mut statuses, solved) = (
            [0; 5],
            solution.filter(|solution| solution.status() == Status::Solved),
        );
        statuses[solution.map_or(Status::Invalid, Solution::status) as usize] = 1;
        let length = solved.and_then(Solution::length).unwrap_or(0) as u64;
        Self {
            statuses,
            optimal: solved.is_some_and(Solution::is_optimal).into(),
            moves: length,
            longest: length,
        }
    }

    /// Adds more boards.
    pub fn add(&mut self, other: &Self) {
        self.statuses =
            std::array::from_fn(|status| self.statuses[status] + other.statuses[status]);
        (self.optimal, self.moves) = (self.optimal + other.optimal, self.moves + other.moves);
        self.longest = self.longest.max(other.longest);
    }

    /// The number of boards.
    pub fn boards(&self) -> u64 {
        self.statuses.iter().sum()
    }

    /// The closing lines of a batch that took this long.
    pub fn text(&self, elapsed: Duration, style: &Style) -> String {
        let (language, solved) = (style.language, self.statuses[Status::Solved as usize]);
        let parts = [
            ("optimal", self.optimal),
            ("unproven", solved - self.optimal),
        ]
        .into_iter();
        let others = [Status::Unsolvable, Status::Stopped, Status::Invalid]
            .map(|status| (status.name(), self.statuses[status as usize]));
        let parts = parts.chain(others).filter(|&(_, boards)| boards > 0);
        let parts = language.list(parts.map(|(kind, boards)| {
            say!(language, "batch-part", kind = kind, count = count(boards))
        }));
        let boards = say!(
            language,
            "batch-boards",
            count = count(self.boards()),
            time = duration(elapsed),
            parts = parts
        );
        let mean = format!("{:.2}", self.moves as f64 / solved as f64);
        let lengths = say!(
            language,
            "batch-lengths",
            total = count(self.moves),
            mean = mean,
            longest = count(self.longest)
        );
        format!(
            "\n{}\n{}",
            style.strong(&boards),
            if solved > 0 {
                lengths + "\n"
            } else {
                String::new()
            }
        )
    }
}

/// A solve's progress in words.
pub fn progress(progress: Progress, language: Language) -> String {
    let key = if progress.best.is_some() {
        "progress-best"
    } else {
        "progress-bound"
    };
    let (bound, best) = (
        count(progress.lower_bound as u64),
        count(progress.best.unwrap_or(0) as u64),
    );
    let state = say!(language, key, bound = bound, best = best);
    let Some((speed, left)) = progress.nodes_a_second.zip(progress.time_left) else {
        return state;
    };
    let (speed, left) = (format!("{:.0}", speed / 1e6), left.as_secs() + 1);
    let left = if left < 120 {
        format!("{left} s")
    } else {
        duration(Duration::from_secs(left))
    };
    say!(
        language,
        "progress-iteration",
        state = state,
        speed = speed,
        left = left
    )
}
