//! What the readers hand to the writer.

use super::labels::Stat;

/// A slice of the visible text, and what it is.
#[derive(Clone, Copy)]
pub struct Finding<'a> {
    pub text: &'a str,
    pub meaning: Meaning,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    Label(Stat),
    Value(Stat),
    /// A value with its notes, which the library must read whole. It is not rewritten.
    CheckOnly(Stat),
    /// The first bonus of a printed attack, which needs a label if it becomes a THAC0.
    PrintedBonus,
    /// The `to hit` after a bonus, which a THAC0 does not take.
    ToHit,
    /// Text that is converted whole or not at all.
    AllOrNothing,
    /// The cause and the fix, worded to follow a quote of the line.
    Doubt(&'static str),
}

impl Meaning {
    pub fn of(self, text: &str) -> Finding<'_> {
        Finding { text, meaning: self }
    }
}

/// The `Err` is a doubt.
pub type ReadResult<'a> = Result<(), Finding<'a>>;

pub fn doubt<'a>(text: &'a str, cause: &'static str) -> ReadResult<'a> {
    Err(Meaning::Doubt(cause).of(text))
}
