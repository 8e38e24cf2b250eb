//! The comparison of algorithms and heuristics.

use serde::Serialize;

use super::blocks::{Block, blocks};
use super::failure::Failure;
use super::fields::Fields;
use super::limits;
use crate::Tilestar;
use crate::options::{Given, kinds, options};
use crate::report::{self, figures};
use crate::request::{CompareRequest, Input, Request};

options! {
    #[derive(Default)]
    pub struct BoardChoice {
        pub on: Boards => kinds::named::<Boards>("BOARDS"),
    }
}

options! {
    /// The shared request allows far more boards than the page does.
    #[derive(Default)]
    pub struct BoardCount {
        pub count: Option<usize> => kinds::whole::<usize>(1..=limits::BOARDS_A_DEPTH),
    }
}

/// The boards to compare on.
#[derive(Clone, Copy, Default, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Boards {
    /// Seeded boards at each depth from the page's goal.
    #[default]
    Depths,
    /// The page's own board.
    Board,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ComparisonView {
    blocks: Vec<Block>,
    /// The nodes generated, as SVG.
    chart: String,
}

pub fn compare(fields: &Fields, tilestar: &Tilestar) -> Result<ComparisonView, Failure> {
    let puzzle = fields.puzzle()?;
    let mut request = request(fields)?;
    let choice: BoardChoice = fields.own()?;
    let comparison = match choice.on {
        Boards::Board => request.answer(tilestar, Some(vec![puzzle]))?,
        Boards::Depths => {
            // The count is read only here, where the page shows it.
            request.count = fields.own::<BoardCount>()?.count;
            request.boards.target.goal = Some(Input::from(puzzle.goal()));
            request.answer(tilestar, None)?
        }
    };
    let style = fields.style();
    Ok(ComparisonView {
        blocks: blocks(report::comparison_report(&comparison, &style)),
        chart: figures::comparison_chart(&comparison, style.language),
    })
}

/// The contenders. The fields `algorithm` and `heuristic` and the rules belong to the search view.
pub fn request(fields: &Fields) -> Result<CompareRequest, Failure> {
    let algorithms: Vec<Given> = fields.list("algorithms").map(Given::from).collect();
    let mut heuristics = Vec::new();
    for choice in fields.list("heuristics") {
        heuristics.push(fields.heuristic(choice)?);
    }
    let mut request = CompareRequest::fill(|option| match option.name {
        "algorithm" => Ok(Some(Given::List(algorithms.clone()))),
        "heuristic" => Ok(Some(Given::List(heuristics.clone()))),
        _ => Ok(None),
    })?;
    request.common.time_limit = Some(limits::COMPARED_RUN_TIME);
    Ok(request)
}
