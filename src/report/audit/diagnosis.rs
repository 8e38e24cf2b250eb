//! What a heuristic appears to be, in words.

use crate::report::language::{Language, say};
use crate::report::numbers::decimal;
use crate::{Audit, Builtin, Diagnosis};

/// What the heuristic appears to be, and what follows from that.
pub fn diagnosis(audit: &Audit, language: Language) -> Option<String> {
    let text = match *audit.diagnosis.as_ref()? {
        Diagnosis::Constant(value) => say!(language, "diagnosis-constant", value = decimal(value)),
        Diagnosis::OtherGoal { builtin, goal } => {
            say!(
                language,
                "diagnosis-other-goal",
                builtin = builtin.name(),
                goal = goal
            )
        }
        Diagnosis::Transposed(builtin) => {
            say!(language, "diagnosis-transposed", builtin = builtin.name())
        }
        Diagnosis::Builtin {
            builtin,
            factor,
            offset,
        } => {
            let formula = formula(builtin, factor, offset);
            let effect = effect(builtin, factor, offset);
            let text = say!(
                language,
                "diagnosis-builtin",
                formula = formula,
                effect = effect
            );
            text.trim_end().to_owned()
        }
    };
    if audit.exhaustive {
        Some(text)
    } else {
        Some(say!(language, "diagnosis-sampled", diagnosis = text))
    }
}

/// `2 × manhattan − 1`
fn formula(builtin: Builtin, factor: f64, offset: f64) -> String {
    let mut formula = String::new();
    if factor != 1.0 {
        formula += &format!("{} × ", decimal(factor));
    }
    formula += builtin.name();
    if offset != 0.0 {
        let sign = if offset > 0.0 { '+' } else { '−' };
        formula += &format!(" {sign} {}", decimal(offset.abs()));
    }
    formula
}

/// The catalogue's word for what matters most about such a heuristic.
fn effect(builtin: Builtin, factor: f64, offset: f64) -> &'static str {
    if factor < 0.0 {
        "backwards"
    } else if !builtin.is_admissible() {
        builtin.name()
    } else if factor > 1.0 {
        "weighted"
    } else if factor < 1.0 {
        "weakened"
    } else if offset != 0.0 {
        "shifted"
    } else {
        "plain"
    }
}
