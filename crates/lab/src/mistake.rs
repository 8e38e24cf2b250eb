//! The mistakes that students make in scripts, most of them habits from other languages.

/// A mistake in a script whose mend is known. Where it has a text, that is the word at fault.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// Another language's word for something that scripts have too.
    #[allow(missing_docs)]
    ForeignWord {
        found: &'static str,
        wanted: &'static str,
    },
    /// A function that is defined as in another language.
    ForeignFunction,
    /// A variable that is declared with a type.
    ForeignVariable,
    /// A loop that is written as in another language.
    ForeignLoop,
    /// `c ? a : b`, or `a if c else b`.
    ForeignConditional,
    /// `(int) x`
    Cast,
    /// An import, or a library's name before a function.
    Library,
    /// A block without braces.
    NoBraces,
    /// A symbol is missing.
    Missing(String),
    /// A bracket is never closed.
    Unclosed(String),
    /// A word cannot stand where it is.
    Unexpected(String),
    /// The script ends in the middle of an expression.
    Incomplete,
    /// A word that Rhai keeps for itself is used as a name.
    Reserved(String),
    /// `board[row][col]`, which Rhai takes for a bit of a tile's number.
    TwoIndexes,
    /// `a < b < c`, which Rhai takes to be always false.
    ChainedComparison,

    /// A variable is assigned to, but never declared.
    MissingLet(String),
    /// A variable is declared, but cannot be seen from here.
    OutOfScope(String),
    /// A value such as `manhattan` is called.
    NotAFunction(String),
    /// There is no function or property of this name.
    UnknownFunction(String),
    /// One of the script's functions is called with too few or too many arguments.
    ArgumentCount(String),
    /// A real number is used where a whole one is needed.
    Fraction,
    /// A truth value is used as a number.
    TruthAsNumber,
    /// A number is used as a truth value.
    NumberAsTruth,
    /// Something that gives no value is used as one.
    EmptyOperand,
    /// The script has only functions, and none is known to be the heuristic.
    NoEntryPoint,
}

impl Mistake {
    /// The name of its kind, such as `missing-let`.
    pub fn name(&self) -> &'static str {
        self.into()
    }
}
