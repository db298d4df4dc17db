//! One column of a `derive(Table)`, read by const evaluation in the user's crate.

use super::MOST_ERRORS;
use super::cell::{Texts, VariantText};
use super::cell_error::CellProblem;
use super::field::Read;
use crate::text::Message;

pub struct Column {
    pub file: &'static str,
    pub heading: &'static str,
    pub texts: &'static Texts<'static>,
    /// For each row, the index of its text, and its line in the file.
    pub rows: &'static [usize],
    pub lines: &'static [u32],
}

impl Column {
    /// A line for each cell that is refused. `values` and `words` are those of the field's type.
    pub const fn errors<T>(
        &self,
        values: &[Read<T>],
        words: &[VariantText],
    ) -> Option<Message<24_000>> {
        let (mut out, mut errors, mut row) = (Message::new(), 0, 0);
        let count = self.rows.len();
        while row < count {
            let index = self.texts.filled(self.rows[row], words);
            if let Err(error) = values[index] {
                if errors == MOST_ERRORS {
                    return Some(*out.text("\nmore errors are not shown; mend these first"));
                }
                out.text(if errors > 0 { "\n" } else { "" });
                out.text(self.file).text(":").number(self.lines[row] as i64).text(": ");
                error.write_cause(self.texts.cell(index), self.heading, &mut out);
                error.write_fix(self.texts.cell(index), &mut out);
                // This mistake is in the field, so every row would repeat it.
                if matches!(error.problem, CellProblem::NotSplit) {
                    return Some(out);
                }
                errors += 1;
            }
            row += 1;
        }
        if errors > 0 { Some(out) } else { None }
    }

    /// The value of each row. Call it only after [`errors`](Self::errors) has found none.
    pub const fn values<T: Copy, const N: usize>(
        &self,
        values: &[Read<T>],
        words: &[VariantText],
    ) -> [T; N] {
        let Ok(first) = values[self.texts.filled(self.rows[0], words)] else { unreachable!() };
        let (mut all, mut row) = ([first; N], 1);
        while row < N {
            if let Ok(value) = values[self.texts.filled(self.rows[row], words)] {
                all[row] = value;
            }
            row += 1;
        }
        all
    }
}

/// A reference to the row at each of `indices`.
pub const fn spread<T, const N: usize>(rows: &'static [T], indices: &[u16; N]) -> [&'static T; N] {
    let (mut spread, mut index) = ([&rows[0]; N], 0);
    while index < N {
        spread[index] = &rows[indices[index] as usize];
        index += 1;
    }
    spread
}
