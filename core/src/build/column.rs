//! One column of a `derive(Table)`, read by const evaluation in the user's crate.

use super::field::{Cell, CellError};
use super::reading::Reading;
use crate::error::describe;
use crate::grammar::Convention;
use crate::text::Message;

const MOST_ERRORS: usize = 100;

/// A column as the derive read it. Flat lists of literals compile far faster than nested values.
pub struct Cells {
    pub file: &'static str,
    pub heading: &'static str,
    pub hint: Option<Convention>,
    /// Each distinct text, and where its readings end.
    pub texts: &'static [&'static str],
    pub ends: &'static [usize],
    pub readings: &'static [Reading],
    /// For each row, the index of its text, and its line in the file.
    pub rows: &'static [u16],
    pub lines: &'static [u32],
}

/// Generated code drives it, since only there is the field's type known.
pub struct Column<T, const N: usize> {
    cells: &'static Cells,
    values: [Option<T>; N],
    next: usize,
    errors: usize,
    message: Message<24_000>,
}

impl<T: Copy, const N: usize> Column<T, N> {
    pub const fn new(cells: &'static Cells) -> Self {
        Self { cells, values: [None; N], next: 0, errors: 0, message: Message::new() }
    }

    pub const fn cell(&self) -> Option<Cell> {
        if self.next == N {
            return None;
        }
        let Cells { texts, ends, readings, rows, hint, .. } = *self.cells;
        let index = rows[self.next] as usize;
        let start = if index == 0 { 0 } else { ends[index - 1] };
        Some(Cell {
            text: texts[index],
            readings: readings.split_at(ends[index]).0.split_at(start).1,
            hint,
        })
    }

    pub const fn push(&mut self, value: Result<T, CellError>) {
        match value {
            Ok(value) => self.values[self.next] = Some(value),
            Err(error) => self.report(error),
        }
        self.next += 1;
    }

    const fn report(&mut self, error: CellError) {
        let (cells, out) = (self.cells, &mut self.message);
        self.errors += 1;
        if self.errors > MOST_ERRORS {
            out.text(if self.errors == MOST_ERRORS + 1 {
                "\nmore errors are not shown; mend these first"
            } else {
                ""
            });
            return;
        }
        out.text(if self.errors > 1 { "\n" } else { "" })
            .text(cells.file)
            .text(":")
            .number(cells.lines[self.next] as i64);
        match cells.texts[cells.rows[self.next] as usize] {
            text if text.is_empty() => out.text(": the cell"),
            text => out.text(": `").name(text).text("`"),
        };
        out.text(" under `").name(cells.heading).text("`");
        match error {
            CellError::Blank => out.text(
                " is a blank; make the field an `Option`, or give its value, as in `blank = 0`",
            ),
            CellError::Doubtful => out
                .text(" may be a decimal, since semicolons separate the cells; take the comma out"),
            CellError::IsNot(expected) => out
                .text(" is not ")
                .text(expected)
                .text("; correct it, or leave its row out with `skip`"),
            CellError::TooLarge(name) => out
                .text(" does not fit in the type `")
                .text(name)
                .text("`; give the field a wider one"),
            CellError::Refused(error) => out
                .text(": ")
                .text(describe(&error).as_str())
                .text("; correct it, or the field's type"),
        };
    }

    /// Every cell that was refused, a line for each.
    pub const fn error(&self) -> Option<&Message<24_000>> {
        if self.errors > 0 { Some(&self.message) } else { None }
    }

    /// For after [`error`](Self::error) has found none.
    pub const fn values(&self) -> [T; N] {
        let (mut values, mut index) = ([self.values[0].unwrap(); N], 0);
        while index < N {
            values[index] = self.values[index].unwrap();
            index += 1;
        }
        values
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
