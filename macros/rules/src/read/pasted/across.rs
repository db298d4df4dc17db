//! Progressions whose levels run across the header.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::mem::replace;

use thac0_core::__private::{Axis, End, KeyRange, Written};
use thac0_sheets::{Account, Cell, HeaderShape, Line, MOST_ROWS, Part, RowKeys};

use super::attacks::{LevelCells, armor};
use super::join::{Joined, KeyedRow, PartRows};
use super::query::Query;
use super::{SpannedError, shown};

impl Query<'_> {
    pub(super) fn levels_across(&self) -> Result<Joined<LevelCells>, SpannedError> {
        let (scope, mut read) = (&self.scope, Vec::new());
        let headings = self.level_heading.iter().cloned().collect();
        let parts =
            scope.find(&[scope.search(headings, HeaderShape::Levels(self.heading.as_ref()))])?;
        let matrices = if self.reads_matrix() { parts.as_slice() } else { &[] };
        let keys = RowKeys::Levels(&|cell| armor(cell).is_some());
        let accounts = scope.account(matrices, keys, &|part| {
            let levels = part.header.line.cells.iter().filter(|cell| cell.is_figure());
            (scope.first_column(part), levels.map(Cell::column).collect())
        })?;
        let mut accounts = accounts.into_iter();
        for part in &parts {
            let Account { rows: matrix, faults, .. } = accounts.next().unwrap_or_default();
            let (rows, faults) = match &self.heading {
                Some(name) => (self.named_row(part, name, &matrix)?, Vec::new()),
                None => (self.by_level(part, scope.first_column(part), None, &matrix), faults),
            };
            if let Some(name) = self.heading.as_ref().filter(|_| rows.is_empty() && part.is_kept)
                && let Some(above) = read.last().filter(|above| self.carries_on(part, above))
            {
                let end = above.rows.last().map_or(0, |row| row.end);
                let (name, lines) = (shown(name), scope.lines(parts[0].start()..end));
                let message = format!(
                    "these levels carry the table on, but have no row of {name}. If they should, correct it. If not, {lines}"
                );
                return Err((part.header.line.bytes(), message));
            }
            read.push(PartRows { part, rows, faults });
        }
        scope.join(read, &|cell| format!("{} is not an armour class", shown(cell)))
    }

    /// Whether the levels of `part` start where those `above` end.
    fn carries_on(&self, part: &Part<'_>, above: &PartRows<'_, LevelCells>) -> bool {
        let first = part.header.line.cells.iter().find(|cell| cell.is_figure());
        let cells = [above.rows.last().map(|row| &row.value.level), first];
        self.are_unbroken(cells.into_iter().map(|cell| self.key_range(cell?).ok()))
    }

    /// The levels of the row called `name`. `matrix` is the rows that armour classes head.
    fn named_row(
        &self,
        part: &Part<'_>,
        name: &Cell,
        matrix: &[Cow<'_, Line>],
    ) -> Result<Vec<KeyedRow<LevelCells>>, SpannedError> {
        let (header, filters) = (&part.header.line, self.scope.filters_in(part));
        let is_kept = |line: &Line| filters.iter().all(|&(at, value)| line.cell(at).key() == value);
        let mut named =
            part.rows_named(name).filter(|(_, line)| line.is_malformed() || is_kept(line));
        let Some((label, row)) = named.next() else { return Ok(Vec::new()) };
        let levels = self.by_level(part, label, Some(&row), matrix);
        let starts = levels.iter().filter_map(|level| Some(*level.scores.as_ref()?.start()));
        let (place, message) = if !part.is_kept {
            return Ok(levels);
        } else if row.is_malformed() || row.cells.iter().any(|cell| cell.column() >= header.width())
        {
            (row.bytes(), "this row's cells do not fit the header; put one under each level, and quotes round a cell such as \"2,000\"".to_owned())
        } else if let Some(line) = self.other_levels_above(part, &row) {
            let lines = self.scope.lines(line.bytes().start..row.bytes().end);
            let label = shown(&line.cell(0));
            let fix = format!("If they are, {lines}. If not, add {label} to `skip`");
            (line.bytes(), format!("these may be the levels of another table. {fix}"))
        } else if let Some((_, second)) = named.next() {
            let message =
                "two rows have this heading; rename one, or pick one with `where` or `lines`";
            (second.bytes(), message.to_owned())
        } else if !starts.is_sorted() && !part.header.names_levels() {
            (header.bytes(), "this was taken for the line of levels, but they do not rise; put `Level` at the start of the right line".to_owned())
        } else {
            return Ok(levels);
        };
        Err((place, message))
    }

    /// A line between the header and `row` that reads as unbroken levels, and that follows a gap,
    /// has a band or is labelled as levels might be.
    fn other_levels_above<'p>(&self, part: &'p Part<'_>, row: &Line) -> Option<Cow<'p, Line>> {
        let labels = ["", "lvl", if self.axis == Axis::HitDice { "hd" } else { "" }];
        let is_band = |level: Option<KeyRange>| level.is_some_and(|it| it.to != End::At(it.from));
        let mut follows_lone_line = false;
        part.lines().take_while(|line| line.bytes().start < row.bytes().start).find(|line| {
            let is_gap = line.is_lone() && part.block.layout().is_none();
            let follows_gap = replace(&mut follows_lone_line, is_gap) || line.follows_empty_line;
            let (label, cells) = (line.cell(0), line.cells.iter().filter(|it| it.column() > 0));
            let mut levels = cells.map(|cell| self.key_range(cell).ok());
            let are_levels =
                self.are_unbroken(levels.clone()) && !self.scope.skip.contains(label.key());
            are_levels && (follows_gap || levels.any(is_band) || labels.contains(&label.key()))
        })
    }

    /// Each column after `label` that has a figure, as the cells of a level.
    fn by_level(
        &self,
        part: &Part<'_>,
        label: usize,
        row: Option<&Line>,
        matrix: &[Cow<'_, Line>],
    ) -> Vec<KeyedRow<LevelCells>> {
        let (header, filters) = (&part.header.line, self.scope.filters_in(part));
        let armors = matrix.iter().filter_map(|line| Some((armor(&line.cell(label))?, &**line)));
        let armors: Vec<(Written, &Line)> = armors.collect();
        let lines: Vec<&Line> =
            row.map_or_else(|| armors.iter().map(|it| it.1).collect(), |it| vec![it]);
        let Some(last) = lines.last() else { return Vec::new() };
        let figures =
            lines.iter().chain([&header]).flat_map(|it| &it.cells).filter(|it| it.is_figure());
        let columns: BTreeSet<usize> = figures.map(Cell::column).filter(|&it| it > label).collect();
        let is_kept = |column: &usize| {
            !self.scope.skip.contains(header.cell(*column).key())
                && filters.iter().all(|it| it.0 != *column)
        };
        let levels = columns.into_iter().filter(is_kept).take(MOST_ROWS + 1).map(|column| {
            let by_armor =
                armors.iter().filter_map(|&(armor, it)| Some((armor, it.filled(column)?.clone())));
            let (level, value) = (header.cell(column), row.map(|row| row.cell(column)));
            self.keyed(LevelCells { level, value, by_armor: by_armor.collect() }, last.bytes().end)
        });
        levels.collect()
    }
}
