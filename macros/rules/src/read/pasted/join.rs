//! Joining the parts of a table, which a file may hold under several headers.

use std::ops::RangeInclusive;

use thac0_sheets::{Cell, MOST_ROWS, Part, RefusedLine};

use super::remedies::{Extent, literal};
use super::scope::{Scope, too_many_rows};
use super::{SpannedError, shown_all};
use crate::report::Audience;

/// What a query made of one part.
pub struct PartRows<'p, T> {
    pub part: &'p Part<'p>,
    pub rows: Vec<KeyedRow<T>>,
    pub faults: Vec<RefusedLine>,
}

pub struct KeyedRow<T> {
    /// Empty under levels or scores.
    pub name: String,
    /// Its levels or scores, or just 0 under names. `None` if a later check must compare them,
    /// as for `18/00`.
    pub scores: Option<RangeInclusive<i32>>,
    /// Where it ends in the file.
    pub end: usize,
    pub value: T,
}

/// The rows of a table, and the error for its first fault.
pub type Joined<T> = (Vec<T>, Option<SpannedError>);

impl<T> KeyedRow<T> {
    fn clashes(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (&self.scores, &other.scores) else { return false };
        ours.start() <= theirs.end() && theirs.start() <= ours.end() && self.name == other.name
    }
}

impl<T> PartRows<'_, T> {
    /// Those above the first fault, since the rest may be another table's.
    fn sure_rows(&self) -> &[KeyedRow<T>] {
        let fault = self.faults.first().map_or(usize::MAX, |fault| fault.line.bytes().start);
        &self.rows[..self.rows.partition_point(|row| row.end <= fault)]
    }

    /// Where a part that `table` left out ends. `None` if its levels start afresh.
    fn end_of_sequel(&self, kept: &[&KeyedRow<T>]) -> Option<usize> {
        let first = self.rows.first().filter(|first| first.name.is_empty());
        let starts_afresh = first.is_some_and(|first| kept.iter().any(|row| row.clashes(first)));
        let last_fault = self.faults.last().map(|fault| fault.line.bytes().end);
        self.rows.last().map(|row| row.end).or(last_fault).filter(|_| !starts_afresh)
    }
}

impl Scope<'_> {
    /// `key_error` says why a key cannot be read.
    pub(super) fn join<T>(
        &self,
        parts: Vec<PartRows<'_, T>>,
        key_error: &dyn Fn(&Cell) -> String,
    ) -> Result<Joined<T>, SpannedError> {
        let (kept, left_out): (Vec<_>, Vec<_>) = parts.into_iter().partition(|it| it.part.is_kept);
        let (rows, first) = (self.without_clashes(&kept)?, kept[0].part);
        let error = self.first_fault(&kept, key_error);
        let mut sequels =
            left_out.iter().filter_map(|it| Some((it.part, it.end_of_sequel(&rows)?)));
        if error.is_none() && rows.is_empty() {
            let values = shown_all(self.filters.iter().map(|(_, value)| value));
            let filtered = format!("has no row with {values}; check the spelling, and");
            let cause = if self.filters.is_empty() { "has no row; check" } else { &filtered };
            let message = format!("this header {cause} that the whole table was pasted");
            return Err((first.header.line.bytes(), message));
        } else if let (None, Some((sequel, end))) = (&error, sequels.next()) {
            let (lines, pick_one) = (self.lines(first.start()..end), self.pick_one(&kept));
            let message = format!(
                "this header has another title, but may carry the table on. If it does, {lines}. {pick_one}"
            );
            return Err((sequel.header.line.bytes(), message));
        }
        let sure = kept.into_iter().flat_map(|read| {
            let count = read.sure_rows().len();
            read.rows.into_iter().take(count).map(|row| row.value)
        });
        Ok((sure.collect(), error))
    }

    fn without_clashes<'r, T>(
        &self,
        parts: &'r [PartRows<'_, T>],
    ) -> Result<Vec<&'r KeyedRow<T>>, SpannedError> {
        let mut rows = Vec::<&KeyedRow<T>>::new();
        for read in parts {
            let (place, own) = (read.part.header.line.bytes(), read.sure_rows());
            if own.iter().any(|row| rows.iter().any(|above| above.clashes(row))) {
                let cause = "several tables fit, and their rows overlap";
                return Err((place, format!("{cause}. {}", self.pick_one(parts))));
            }
            rows.extend(own);
            if rows.len() > MOST_ROWS {
                return Err(too_many_rows(read.part));
            }
        }
        Ok(rows)
    }

    fn first_fault<T>(
        &self,
        parts: &[PartRows<'_, T>],
        key_error: &dyn Fn(&Cell) -> String,
    ) -> Option<SpannedError> {
        let faults: Vec<&RefusedLine> = parts.iter().flat_map(|read| &read.faults).collect();
        let row_ends = parts.iter().flat_map(|read| &read.rows).map(|row| row.end).collect();
        let extent = Extent { start: parts[0].part.start(), row_ends };
        let (place, message) = self.refusal(&faults, &extent, key_error)?;
        let may_be_other_table =
            parts[0].sure_rows().is_empty() && parts.iter().any(|it| !it.sure_rows().is_empty());
        let advice = may_be_other_table.then(|| format!(". {}", self.pick_one(parts)));
        Some((place, message + &advice.unwrap_or_default()))
    }

    /// Advice to read one of `parts`, by its lines or by its nearest title that no other has.
    fn pick_one<T>(&self, parts: &[PartRows<'_, T>]) -> String {
        const MOST_SHOWN: usize = 24;
        let may_name_title = self.audience == Audience::Author && self.title.is_none();
        let titles = || parts.iter().flat_map(|read| read.part.titles());
        let is_own = |title: &&Cell| titles().filter(|it| it.key() == title.key()).count() == 1;
        let choices = parts.iter().filter_map(|read| {
            let lines = self.lines(read.part.start()..read.sure_rows().last()?.end);
            Some(match read.part.titles().rfind(is_own).filter(|_| may_name_title) {
                Some(title) => format!("{lines} or `table = {}`", literal(title.text())),
                None => lines,
            })
        });
        let choices: Vec<String> = choices.take(MOST_SHOWN).collect();
        format!("To read one table alone, {}", choices.join("; or "))
    }
}
