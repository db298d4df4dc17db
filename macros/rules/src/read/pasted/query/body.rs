//! The rows under a header, as `where` and `skip` leave them.

use std::ops::Range;

use super::header::{Header, OUT_OF_LINE, Placed, SAMPLE};
use super::scope::holds_words;
use crate::read::pasted::likeness;
use crate::read::pasted::sheet::{Sheet, within};
use crate::read::pasted::table::{Row, SheetError};

/// More than any table may have, so reading on would only find more errors.
pub const MOST_ROWS: usize = 1000;

/// A header whose columns are known.
pub struct Body<'a> {
    pub sheet: &'a Sheet,
    pub header: Header<'a>,
    /// The column that tells the rows apart.
    pub key: usize,
    pub filters: Vec<usize>,
    /// The last column that is read.
    needed: usize,
    /// Whether a row needs no number to be one.
    has_rows_of_words: bool,
}

#[derive(Default)]
pub struct Rows<'a> {
    pub kept: Vec<Placed<'a>>,
    pub errors: Vec<SheetError>,
    /// The next header, if it may only be a subheading, and the first rows under it.
    pub after: Option<(&'a Row, Vec<Placed<'a>>)>,
}

impl<'a> Body<'a> {
    pub fn new(
        sheet: &'a Sheet,
        header: Header<'a>,
        key: usize,
        filters: Vec<usize>,
        last_value: usize,
    ) -> Self {
        let needed = filters.iter().copied().fold(key.max(last_value), usize::max);
        Self { sheet, header, key, filters, needed, has_rows_of_words: false }
    }

    pub fn with_rows_of_words(self) -> Self {
        Self { has_rows_of_words: true, ..self }
    }

    /// `ends` are the other headers that the query found, in order.
    pub fn rows(&self, ends: &[(usize, usize)]) -> Rows<'a> {
        let (mut rows, mut table, mut start) =
            (Rows::default(), self.header.id.0, self.header.id.1 + 1);
        let next_end = ends.get(ends.partition_point(|&end| end <= self.header.id));
        loop {
            let length = self.sheet.tables[table].rows.len();
            let end = next_end.filter(|end| end.0 == table).map_or(length, |end| end.1);
            let end = self.repeat(table, start..end).unwrap_or(end);
            let (mut later, is_own) = (Rows::default(), rows.after.is_none());
            self.read(table, start..end, if is_own { &mut rows } else { &mut later });
            if let Some((_, after)) = &mut rows.after {
                after.extend(later.kept.into_iter().take(SAMPLE));
            }
            let next =
                self.sheet.tables.get(table + 1).filter(|next| next.may_continue && end == length);
            let is_settled = rows
                .after
                .as_ref()
                .is_some_and(|(_, after)| !after.is_empty() || self.filters.is_empty());
            let Some(next) =
                next.filter(|_| !is_settled && next_end.is_none_or(|end| end.0 != table + 1))
            else {
                return rows;
            };
            let Some(subheading) = next.rows.first() else { return rows };
            // What was taken for a header may itself be a row.
            (table, start) = (table + 1, usize::from(!subheading.has_numbers));
            if is_own
                && !subheading.filled().next().is_some_and(|cell| self.header.scope.skips(cell))
            {
                rows.after = Some((subheading, Vec::new()));
            }
        }
    }

    /// The first of these rows that has the key's heading under it again.
    fn repeat(&self, table: usize, rows: Range<usize>) -> Option<usize> {
        let heading = &self.header.cells.get(self.key).filter(|cell| !cell.is_empty())?.key;
        let is_repeat = |row: &Row| {
            row.cells.get(self.key).is_some_and(|cell| cell.key == *heading)
                && (!row.has_numbers || self.header.row().has_numbers)
        };
        let holders = within(self.sheet.holders(heading), table, &rows).iter();
        holders
            .map(|&(_, index)| index)
            .find(|&index| is_repeat(&self.sheet.tables[table].rows[index]))
    }

    fn read(&self, table: usize, range: Range<usize>, rows: &mut Rows<'a>) {
        let all = &self.sheet.tables[table].rows;
        let indices: Vec<usize> = match self.sheet.rarest(self.header.scope.wanted()) {
            None => range.clone().take(4 * MOST_ROWS).collect(),
            Some(holders) => {
                let open_quotes = self.sheet.tables[table].outline.swallowing.iter().copied();
                let matching = within(holders, table, &range).iter().map(|&(_, index)| index);
                let mut indices: Vec<usize> =
                    matching.chain(open_quotes.filter(|index| range.contains(index))).collect();
                indices.sort_unstable();
                indices.dedup();
                indices
            }
        };
        for index in indices.into_iter().filter(|&index| !self.is_remark(&all[index])) {
            match self.header.place(&all[index], self.needed) {
                Ok(placed) if self.header.scope.keeps(&placed, &self.filters) => {
                    let neighbours = [index.wrapping_sub(1), index + 1]
                        .map(|index| all.get(index).filter(|_| range.contains(&index)));
                    rows.errors.extend(self.merged_cell(&placed, neighbours));
                    rows.kept.extend(
                        Some(placed)
                            .filter(|placed| !self.header.scope.skips(placed.under(self.key))),
                    );
                }
                // Counting words cannot show that the wanted ones belong to another column.
                Ok(placed)
                    if placed.is_by_count
                        && self.header.scope.wanted().all(|text| {
                            all[index].cells.iter().any(|cell| holds_words(&cell.key, text))
                        }) =>
                {
                    rows.errors.push((all[index].range.clone(), OUT_OF_LINE.to_owned()));
                }
                Err(error) if !self.can_pass_over(&all[index]) => rows.errors.push(error),
                _ => {}
            }
            if rows.kept.len().max(rows.errors.len()) > MOST_ROWS {
                (rows.kept, rows.errors) =
                    (Vec::new(), vec![too_many_rows(all[index].range.clone())]);
                return;
            }
        }
        if self.filters.is_empty() && range.len() > 4 * MOST_ROWS {
            rows.errors.push(too_many_rows(all[range.start].range.clone()));
        }
    }

    /// Whether a row that does not fit the header is skipped, or only words.
    fn can_pass_over(&self, row: &Row) -> bool {
        let is_skipped = row.cells.get(self.key).is_some_and(|cell| self.header.scope.skips(cell));
        let is_note = !row.has_numbers && (!self.has_rows_of_words || row.cells.len() < 2);
        !row.swallows_rows && (is_skipped || is_note)
    }

    /// Whether a row is a few words with a number among them, where rows start with a number.
    fn is_remark(&self, row: &Row) -> bool {
        let starts_with_number = |first: Placed<'_>| {
            (first.row.cells.len() > 1 || row.words.len() != self.header.cells.len())
                && first.under(0).is_numeric
        };
        matches!((&row.cells[..], self.key), ([only], 0) if !row.words.is_empty() && !row.starts_with_number() && !likeness::is_row(&only.raw))
            && self.header.sample(self.needed).next().is_some_and(starts_with_number)
    }

    /// A neighbour of a kept row may have shared the cell that `where` went by, and lost it.
    fn merged_cell(
        &self,
        kept: &Placed<'_>,
        [above, below]: [Option<&Row>; 2],
    ) -> Option<SheetError> {
        let column = *self.filters.iter().min()?;
        let lacks_cell = |row: &&Row| {
            row.has_numbers
                && match self.header.place(row, self.needed) {
                    Ok(placed) => {
                        let mut filters = self
                            .header
                            .scope
                            .wanted()
                            .zip(&self.filters)
                            .map(|(text, &column)| (text, placed.under(column)));
                        let is_blank = filters.clone().any(|(_, cell)| cell.is_empty());
                        is_blank
                            && filters.all(|(text, cell)| cell.is_empty() || cell.key == text)
                            && !placed.under(self.key).is_empty()
                            && !self.header.scope.skips(placed.under(self.key))
                    }
                    Err(_) => {
                        row.cells.len() < kept.row.cells.len()
                            && row.cells.get(column).is_none_or(|cell| cell.is_numeric)
                    }
                }
        };
        // A blank above belongs to the label before it, unless it leads up to this row.
        let number = |cell: &str| {
            cell.split(|c: char| !c.is_ascii_digit())
                .rfind(|run| !run.is_empty())?
                .parse::<u32>()
                .ok()
        };
        let leads_up = |row: &&Row| {
            let own = self
                .header
                .place(row, self.needed)
                .ok()
                .and_then(|placed| number(&placed.under(self.key).key));
            let first =
                kept.under(self.key).key.split(|c: char| !c.is_ascii_digit()).find_map(number);
            own.zip(first).is_some_and(|(own, first)| own < first)
                || std::ptr::eq(*row, &raw const self.header.table.rows[self.header.id.1 + 1])
        };
        let row = above.filter(lacks_cell).filter(leads_up).or(below.filter(lacks_cell))?;
        Some((
            row.range.clone(),
            "`where` cannot tell whose line this is; fill in its blank cell".to_owned(),
        ))
    }
}

pub fn too_many_rows(at: Range<usize>) -> SheetError {
    (
        at,
        format!(
            "this table goes past the limit of {MOST_ROWS} rows; split it, and pick a part with `table` or `where`"
        ),
    )
}
