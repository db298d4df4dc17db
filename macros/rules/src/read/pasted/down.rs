//! Progressions whose levels run down a column.

use std::borrow::Cow;
use std::collections::BTreeSet;

use thac0_core::__private::Axis;
use thac0_sheets::{Cell, HeaderShape, Layout, Line, Part, RowKeys, Search};

use super::attacks::{LevelCells, armor, attack};
use super::join::{Joined, PartRows};
use super::query::Query;
use super::{SpannedError, shown};

impl Query<'_> {
    pub(super) fn levels_down(&self) -> Result<Joined<LevelCells>, SpannedError> {
        let (scope, mut read) = (&self.scope, Vec::new());
        let parts = scope.find(&self.searches_down())?;
        let is_level = |cell: &Cell| self.first_level.is_some() || self.key_range(cell).is_ok();
        let accounts = scope.account(&parts, RowKeys::Levels(&is_level), &|part| {
            let armors = part.header.line.cells.iter().filter(|cell| armor(cell).is_some());
            let value = self.value_column(part).map(|column| BTreeSet::from([column]));
            (self.level_column(part), value.unwrap_or_else(|| armors.map(Cell::column).collect()))
        })?;
        for (part, account) in parts.iter().zip(accounts) {
            let (level, value) = (self.level_column(part), self.value_column(part));
            if let Some(message) =
                self.level_column_error(part, &account.rows).filter(|_| part.is_kept)
            {
                return Err((part.header.line.cell(level).bytes(), message));
            }
            let with_armor =
                |cell: &Cell| Some((armor(part.header.line.filled(cell.column())?)?, cell.clone()));
            let rows = account.rows.iter().map(|row| {
                let matrix: &[Cell] = if self.reads_matrix() { &row.cells } else { &[] };
                let by_armor = matrix.iter().filter_map(with_armor);
                let no_level = (value == Some(level)).then(|| Cell::empty(row.bytes(), level));
                let level = no_level.unwrap_or_else(|| row.cell(level));
                let value = value.map(|column| row.cell(column));
                let cells = LevelCells { level, value, by_armor: by_armor.collect() };
                self.keyed(cells, row.bytes().end)
            });
            let mut faults = account.possible_rows;
            faults.retain(|fault| value.is_some_and(|at| attack(&fault.line.cell(at)).is_ok()));
            faults.extend(account.faults);
            faults.sort_by_key(|fault| fault.line.bytes().start);
            read.push(PartRows { part, rows: rows.collect(), faults });
        }
        scope.join(read, &|cell| self.level_error(cell))
    }

    /// The heading of the attacks comes first in each, and then any heading of the levels.
    fn searches_down(&self) -> Vec<Search<'static>> {
        let Some(heading) = &self.heading else {
            let shape = HeaderShape::ArmorClasses(&|cell| armor(cell).is_some());
            return vec![self.scope.search(self.level_heading.iter().cloned().collect(), shape)];
        };
        let named =
            |level: Cell| self.scope.search(vec![heading.clone(), level], HeaderShape::NamedKey);
        let first_column = self.scope.search(vec![heading.clone()], HeaderShape::FirstColumn);
        let last_resort = self.level_heading.is_none().then_some(first_column);
        self.level_headings().into_iter().map(named).chain(last_resort).collect()
    }

    /// The headings that the levels may have, in the order in which they are tried.
    fn level_headings(&self) -> Vec<Cell> {
        match (&self.level_heading, self.axis) {
            (Some(heading), _) => vec![heading.clone()],
            (None, Axis::HitDice) => vec![Cell::new("HD"), Cell::new("Level")],
            (None, _) => vec![Cell::new("Level")],
        }
    }

    fn value_column(&self, part: &Part<'_>) -> Option<usize> {
        self.heading.as_ref().map(|_| part.header.columns[0][0])
    }

    /// The column whose heading says that it holds the levels.
    fn named_level_column(&self, part: &Part<'_>) -> Option<usize> {
        let (header, columns) = (&part.header.line, &part.header.columns);
        if self.heading.is_some() {
            return columns[..columns.len() - self.scope.filters.len()].get(1).map(|it| it[0]);
        }
        let find =
            |heading: &Cell| header.cells.iter().find(|it| it.letters() == heading.letters());
        self.level_headings().iter().find_map(find).map(Cell::column)
    }

    fn level_column(&self, part: &Part<'_>) -> usize {
        self.named_level_column(part).unwrap_or_else(|| self.scope.first_column(part))
    }

    /// Why the column of levels may not be the one that is meant.
    fn level_column_error(&self, part: &Part<'_>, rows: &[Cow<'_, Line>]) -> Option<String> {
        let (level, is_named) = (self.level_column(part), self.named_level_column(part).is_some());
        let top = rows.first().map(|row| row.cell(level)).unwrap_or_default();
        Some(if let Some(first) = self.first_level {
            let disagrees = is_named && top.is_figure() && top.key() != first.to_string();
            let message =
                "this column gives the levels, and not as `first_level` does; remove that key";
            disagrees.then_some(message)?.to_owned()
        } else if self.value_column(part) == Some(level) {
            "no column here holds the levels; name one with `level_column`, or count the rows with `first_level`".to_owned()
        } else if part.grid.layout == Layout::TwoDaV2 && !is_named && top.key() == "0" {
            "these rows are only counted from 0, whatever they mean; give the level of the first, as in `first_level = 1`".to_owned()
        } else {
            let rival = shown(self.rival_column(part, rows)?);
            format!(
                "the levels may be in this column or under {rival}; name one with `level_column`"
            )
        })
    }

    /// The heading of another column that reads as unbroken levels, where nothing says which is meant.
    fn rival_column<'p>(&self, part: &'p Part<'_>, rows: &[Cow<'_, Line>]) -> Option<&'p Cell> {
        let (header, level) = (&part.header, self.level_column(part));
        // Among monsters, `Level` may be that of a dungeon.
        let is_first_choice =
            header.line.cell(level).letters() == self.level_headings()[0].letters();
        let is_named = self.named_level_column(part).is_some() && self.axis != Axis::HitDice;
        if is_first_choice || is_named || self.heading.is_none() || part.grid.layout.is_2da() {
            return None;
        }
        let levels =
            |column: usize| rows.iter().map(move |row| self.key_range(&row.cell(column)).ok());
        header.line.cells.iter().find(|heading| {
            let is_free = !header.columns.iter().any(|columns| columns.contains(&heading.column()));
            is_free
                && self.are_unbroken(levels(heading.column()))
                && levels(heading.column()).ne(levels(level))
        })
    }
}
