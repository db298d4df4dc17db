//! Why a cell does not fit its field, and what to do about it.

use super::BuildError;
use super::cell::FieldCell;
use super::reading::Reading;
use crate::error::{Error, describe};
use crate::text::Message;

#[derive(Clone, Copy)]
pub struct CellError {
    /// The text at fault, which may be a part of the cell.
    pub index: usize,
    pub problem: CellProblem,
}

#[derive(Clone, Copy)]
pub enum CellProblem {
    Blank,
    /// A part is blank. This completes "the cell ...".
    BlankPart(&'static str),
    Doubtful,
    /// What was expected: the words of an enum, as in "`T`, `D` or ", then the kind of value.
    IsNot {
        words: &'static str,
        value: &'static str,
    },
    /// The name of the type that it does not fit, and the range of that type.
    TooLarge {
        name: &'static str,
        holds: &'static str,
    },
    TooManyPieces(usize),
    NotSplit,
    Refused(Error),
}

impl FieldCell<'_> {
    /// # Errors
    /// Always.
    pub const fn refuse<T>(self, problem: CellProblem) -> Result<T, CellError> {
        Err(CellError { index: self.index, problem })
    }

    /// The field types or the keys that could read this cell, to suggest in an error.
    const fn suggested_types(self) -> Option<&'static str> {
        let mut suggested_types =
            if self.has_slash() { Some("an array with `split = \"/\"`") } else { None };
        let mut readings = self.readings;
        while let [reading, rest @ ..] = readings {
            suggested_types = match reading {
                Reading::Ratio(..) if self.is_whole_number() => suggested_types,
                Reading::Ratio(..) if self.has_slash() => {
                    return Some("`f32`, `Ratio` or an array with `split = \"/\"`");
                }
                Reading::Ratio(..) => return Some("`f32` or `Ratio`"),
                Reading::Threat(_) | Reading::Critical(..) => return Some("`CriticalHit`"),
                Reading::Float(_) => Some("`f32`"),
                Reading::Dice(_) if suggested_types.is_none() && !self.is_whole_number() => {
                    Some("`DiceSum`")
                }
                Reading::Pair(1.., _) => {
                    Some("a pair such as `(u32, &'static str)`, or the key `unit`,")
                }
                _ => suggested_types,
            };
            readings = rest;
        }
        suggested_types
    }

    const fn is_whole_number(self) -> bool {
        matches!(self.readings, [Reading::Number(_), ..])
    }

    const fn has_slash(self) -> bool {
        let mut bytes = self.text().as_bytes();
        while let [byte, rest @ ..] = bytes
            && *byte != b'/'
        {
            bytes = rest;
        }
        !bytes.is_empty()
    }
}

impl CellError {
    /// What is wrong with `cell`, for someone who can change only the file.
    pub const fn describe(self, cell: FieldCell<'_>, heading: &str) -> BuildError {
        let mut out = BuildError::new();
        self.write_cause(cell, heading, &mut out);
        let is_blank = matches!(self.problem, CellProblem::Blank);
        *out.text(if is_blank { "; fill it in" } else { "; correct it" })
    }

    pub(super) const fn write_cause<const N: usize>(
        self,
        cell: FieldCell<'_>,
        heading: &str,
        out: &mut Message<N>,
    ) {
        match cell.text() {
            text if text.is_empty() => out.text("the cell"),
            text => out.text("`").name(text).text("`"),
        };
        out.text(" under `").name(heading).text("`");
        if self.index != cell.index {
            out.text(": `").name(cell.column.texts[self.index]).text("`");
        }
        match self.problem {
            CellProblem::Blank => out.text(" is a blank"),
            CellProblem::BlankPart(lacks) => out.text(" ").text(lacks),
            CellProblem::Doubtful => out.text(" may be a decimal or a thousand, since this table may have decimal commas, so it needs no mark or another digit"),
            CellProblem::IsNot { words, value } => out.text(" is not ").text(words).text(value),
            CellProblem::TooLarge { holds, .. } => out.text(" is out of range: it must be ").text(holds),
            CellProblem::TooManyPieces(most) => out.text(" has more than ").number(most as i64).text(" pieces"),
            CellProblem::NotSplit => out.text(" is read into an array"),
            CellProblem::Refused(error) => out.text(": ").text(describe(&error).as_str()),
        };
    }

    /// The fix for a programmer, who can change the field too.
    pub(super) const fn write_fix<const N: usize>(self, cell: FieldCell<'_>, out: &mut Message<N>) {
        let part = cell.column.cell(self.index);
        out.text("; ");
        match (self.problem, part.suggested_types()) {
            (CellProblem::Blank, _) => out.text("make the field an `Option`, or give its value, as in `blank = 0`"),
            (CellProblem::BlankPart(_), _) => out.text("correct it, or make that part an `Option`"),
            (CellProblem::Doubtful, _) => out.text("correct it"),
            (CellProblem::IsNot { .. }, Some(types)) => out.text(types).text(" would read it, or `skip` would leave its row out"),
            (CellProblem::IsNot { words, .. }, None) if !words.is_empty() => out.text("correct it, or add a variant"),
            (CellProblem::IsNot { .. }, None) => out.text("correct it, leave its row out with `skip`, or read it as `&'static str`, `bool` or an enum with `derive(Field)`"),
            (CellProblem::TooLarge { name, .. }, _) => out.text("give the field a wider type than `").text(name).text("`"),
            (CellProblem::TooManyPieces(_), _) => out.text("correct it, or lengthen the array"),
            (CellProblem::NotSplit, _) => out.text("give the field `split = \"/\"` or `columns = [\"A\", \"B\"]`"),
            (CellProblem::Refused(_), _) => out.text("correct it, or the field's type"),
        };
    }
}
