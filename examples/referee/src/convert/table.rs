//! Finds the columns that a label heads, and reads their rows.

use super::cells::cells_of;
use super::fields::read_text;
use super::finding::{Meaning, ReadResult, doubt};
use super::labels::Label;
use super::page::SPAN;
use super::values::ValueReader;
use super::words::{has_digit, starts_with_number};

/// How many lines without cells, such as a page's footer, may part a table from the rest of its rows.
const LONGEST_BREAK: usize = 10;

pub struct LabelledTable<'a> {
    pub header: &'a str,
    separator: char,
    width: usize,
    has_span: bool,
    /// The labelled columns, from the left.
    columns: Vec<(usize, Label<'a>)>,
}

impl<'a> LabelledTable<'a> {
    /// The index of the header among `lines`, which all have `separator`. It is the first with a
    /// label above a number, and no line of numbers comes before it.
    pub fn find(lines: &[&'a str], separator: char) -> Option<(usize, Self)> {
        let cells = |line: &'a str| cells_of(line, separator);
        let mut last_number_in = Vec::<u32>::new();
        for (line, row) in lines.iter().zip(0..) {
            for (column, _) in cells(line).enumerate().filter(|(_, it)| starts_with_number(it)) {
                last_number_in.resize(last_number_in.len().max(column + 1), 0);
                last_number_in[column] = row;
            }
        }
        let first_numbers = lines.iter().position(|line| cells(line).any(starts_with_number))?;
        lines[..=first_numbers].iter().enumerate().find_map(|(row, &header)| {
            let labels = cells(header).map(Label::heading).enumerate();
            let columns: Vec<_> = labels.filter_map(|(at, label)| Some((at, label?))).collect();
            let heads_number = |at| last_number_in.get(at).is_some_and(|&it| it as usize > row);
            let is_header = columns.iter().any(|&(at, _)| heads_number(at));
            let (width, has_span) = (cells(header).count(), header.contains(SPAN));
            is_header.then_some((row, Self { header, separator, width, has_span, columns }))
        })
    }

    pub fn read_header(&self, reader: &mut ValueReader<'a>) -> ReadResult<'a> {
        for (cell, label) in self.labelled_cells(self.header) {
            match label.and_then(|label| Some((label.stat()?, label.name))) {
                Some((stat, name)) => reader.findings.push(Meaning::Label(stat).of(name)),
                // As in a matrix, whose numbered headings are ratings too.
                None if starts_with_number(cell) => {
                    return doubt(cell, "has a heading that may be a rating; convert it by hand");
                }
                None => reader.check_outside_fields(cell)?,
            }
        }
        Ok(())
    }

    pub fn read_row(&self, reader: &mut ValueReader<'a>, line: &'a str) -> ReadResult<'a> {
        // Part of a cell: an open quote, or the second half of `6 [13]`.
        let is_part =
            |it: &str| it.starts_with('"') || (it.starts_with('[') && starts_with_number(it));
        let has_part = cells_of(line, self.separator).any(is_part);
        let has_span = self.has_span || line.contains(SPAN);
        let is_as_wide = cells_of(line, self.separator).count() == self.width;
        if has_part || (has_digit(line) && (has_span || !is_as_wide)) {
            return doubt(line, "does not fit the header; give it one cell for each heading");
        }
        self.labelled_cells(line).try_for_each(|(cell, label)| match label {
            Some(label) => reader.value(label, cell),
            None => read_text(reader, cell, line),
        })
    }

    /// Checks that no line `below` has cells and a number before a rating heads another table.
    pub fn check_end(&self, below: &[&'a str]) -> ReadResult<'a> {
        let has_cells = |line: &str| line.contains(self.separator);
        let is_rating = |cell| Label::heading(cell).and_then(Label::stat).is_some();
        let is_header = |line| has_cells(line) && cells_of(line, self.separator).any(is_rating);
        let end = (0..below.len()).filter(|&at| !has_cells(below[at])).nth(LONGEST_BREAK);
        let mut near = below[..end.unwrap_or(below.len())].iter().take_while(|it| !is_header(it));
        let touching = below.first().filter(|line| has_digit(line));
        let row = touching.or_else(|| near.find(|line| has_cells(line) && has_digit(line)));
        row.map_or(Ok(()), |line| {
            doubt(line, "may be a row of the table above; join them, or convert the table alone")
        })
    }

    fn labelled_cells(&self, line: &'a str) -> impl Iterator<Item = (&'a str, Option<Label<'a>>)> {
        let mut columns = self.columns.iter().peekable();
        cells_of(line, self.separator).enumerate().map(move |(index, cell)| {
            (cell, columns.next_if(|(at, _)| *at == index).map(|&(_, label)| label))
        })
    }
}
