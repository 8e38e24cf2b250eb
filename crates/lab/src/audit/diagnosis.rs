//! How a heuristic compares with the built-ins, and what it appears to be.

use tilestar_puzzle::{Goal, Symmetry};

use super::EPSILON;
use super::universe::Universe;
use crate::state::State;
use crate::{Builtin, Halt, Heuristic, Lab};

/// How a heuristic stands to another on the boards that were tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, serde::Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Dominance {
    /// The same everywhere.
    Equal,
    /// Never lower, and sometimes higher.
    Dominates,
    /// Never higher, and sometimes lower.
    Dominated,
    /// Sometimes higher and sometimes lower.
    Incomparable,
}

/// What a heuristic equals on the boards that were tried.
#[derive(Clone, Debug, PartialEq)]
pub enum Diagnosis {
    /// It is the same for every board.
    Constant(f64),
    /// It is `factor` times a built-in, plus `offset`.
    #[allow(missing_docs)]
    Builtin {
        builtin: Builtin,
        factor: f64,
        offset: f64,
    },
    /// It is a built-in, but for another of the usual goals.
    #[allow(missing_docs)]
    OtherGoal {
        builtin: Builtin,
        goal: &'static str,
    },
    /// It is a built-in, but with the row and the column of each home exchanged.
    Transposed(Builtin),
}

pub type Comparison = (Vec<(Builtin, Dominance)>, Option<Diagnosis>);

pub fn compare<S: State>(
    universe: &Universe<S>,
    values: &[f64],
    heuristic: &Heuristic,
    lab: &Lab<'_>,
) -> Result<Comparison, Halt> {
    let own = if let Heuristic::Builtin(builtin) = heuristic {
        Some(*builtin)
    } else {
        None
    };
    // A constant in h changes no choice of A*, so it must not make h look better or worse than a built-in.
    let from_goal: Vec<f64> = values.iter().map(|value| value - values[0]).collect();
    let mut dominance = Vec::new();
    let mut fits = Vec::new();
    for &builtin in Builtin::ALL
        .iter()
        .filter(|&&builtin| builtin.is_admissible() || own.is_none())
    {
        let theirs = match universe.values(&builtin.into(), &universe.goal, lab) {
            Err(Halt::Heuristic(_)) => continue,
            theirs => theirs?,
        };
        if builtin.is_admissible() && own != Some(builtin) {
            dominance.push((builtin, standing(&from_goal, &theirs)));
        }
        fits.extend(
            line_through(values, &theirs).map(|(factor, offset)| Diagnosis::Builtin {
                builtin,
                factor,
                offset,
            }),
        );
    }
    let is_constant = values
        .iter()
        .all(|value| (value - values[0]).abs() < EPSILON);
    let diagnosis = match own {
        _ if is_constant => Some(Diagnosis::Constant(values[0])),
        Some(builtin) => (!builtin.is_admissible()).then_some(Diagnosis::Builtin {
            builtin,
            factor: 1.0,
            offset: 0.0,
        }),
        None if fits.is_empty() => for_another_goal(universe, values, lab)?,
        None => fits.into_iter().next(),
    };
    Ok((dominance, diagnosis))
}

fn standing(ours: &[f64], theirs: &[f64]) -> Dominance {
    let exceeds = |a: &[f64], b: &[f64]| a.iter().zip(b).any(|(a, b)| *a > b + EPSILON);
    match (exceeds(ours, theirs), exceeds(theirs, ours)) {
        (false, false) => Dominance::Equal,
        (true, false) => Dominance::Dominates,
        (false, true) => Dominance::Dominated,
        (true, true) => Dominance::Incomparable,
    }
}

/// The factor and the offset that turn their values into ours, if any do. A program may print only a few decimals.
fn line_through(ours: &[f64], theirs: &[f64]) -> Option<(f64, f64)> {
    let farthest = (0..theirs.len())
        .max_by(|&a, &b| theirs[a].total_cmp(&theirs[b]))
        .filter(|&board| theirs[board] > theirs[0])?;
    let factor = (ours[farthest] - ours[0]) / (theirs[farthest] - theirs[0]);
    let (offset, tidy) = (ours[0] - factor * theirs[0], |number: f64| {
        (number * 1e4).round() / 1e4
    });
    ours.iter()
        .zip(theirs)
        .all(|(ours, theirs)| (factor * theirs + offset - ours).abs() < 1e-3)
        .then(|| (tidy(factor), tidy(offset)))
}

fn for_another_goal<S: State>(
    universe: &Universe<S>,
    values: &[f64],
    lab: &Lab<'_>,
) -> Result<Option<Diagnosis>, Halt> {
    let builtins = [
        Builtin::Manhattan,
        Builtin::Misplaced,
        Builtin::ManhattanWithBlank,
        Builtin::MisplacedWithBlank,
    ];
    let shape = universe.goal.shape();
    let transposed = Symmetry::TRANSPOSITION.board(&universe.goal);
    let usual = Goal::USUAL
        .iter()
        .map(|goal| (goal.board(shape), goal.name()));
    for (other, name) in usual
        .chain([(transposed, None)])
        .filter(|(other, _)| other.shape() == shape)
    {
        for builtin in builtins {
            let agrees_at_goal =
                (lab.builtin(builtin, &other)?.value(universe.goal.tiles())? - values[0]).abs()
                    < EPSILON;
            if agrees_at_goal
                && standing(values, &universe.values(&builtin.into(), &other, lab)?)
                    == Dominance::Equal
            {
                return Ok(Some(name.map_or(Diagnosis::Transposed(builtin), |goal| {
                    Diagnosis::OtherGoal { builtin, goal }
                })));
            }
        }
    }
    Ok(None)
}
