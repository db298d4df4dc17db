//! The tables of one file, with an index of their cells.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::table::{Cell, Layout, Table};
use crate::report::{Source, listed};

/// A table, and a row of it.
pub type RowId = (usize, usize);

pub struct Sheet {
    pub source: Rc<Source>,
    pub tables: Vec<Table>,
    /// With these, a class in a long file visits only its own rows.
    by_cell: HashMap<String, Vec<RowId>>,
    /// For aligned text, where only a query can tell which words make a cell.
    by_word: HashMap<String, Vec<RowId>>,
}

impl Sheet {
    pub fn new(source: Rc<Source>, tables: Vec<Table>) -> Self {
        let (mut by_cell, mut by_word) = (HashMap::new(), HashMap::new());
        for (number, table) in tables.iter().enumerate() {
            for (index, row) in table.rows.iter().enumerate() {
                for cell in row.filled() {
                    if table.layout == Layout::Aligned {
                        cell.key
                            .split(' ')
                            .for_each(|word| note(&mut by_word, word, (number, index)));
                    } else {
                        note(&mut by_cell, &cell.key, (number, index));
                    }
                }
            }
        }
        Self { source, tables, by_cell, by_word }
    }

    /// Two sorted lists, which between them have every row with a cell whose key is `key`.
    pub fn holders(&self, key: &str) -> [&[RowId]; 2] {
        let by_word =
            key.split(' ').map(|word| self.by_word.get(word).map_or(&[][..], Vec::as_slice));
        let rarest = by_word.min_by_key(|rows| rows.len()).unwrap_or_default();
        [self.by_cell.get(key).map_or(&[], Vec::as_slice), rarest]
    }

    /// The [holders](Self::holders) of the rarest of `keys`.
    pub fn rarest<'a>(&self, keys: impl Iterator<Item = &'a str>) -> Option<[&[RowId]; 2]> {
        keys.map(|key| self.holders(key)).min_by_key(|[cells, words]| cells.len() + words.len())
    }

    pub fn line_of(&self, range: &Range<usize>) -> usize {
        self.source.line_at(range.start).0
    }
}

pub fn show_all<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    listed(cells.into_iter().filter(|cell| !cell.is_empty()).map(|cell| cell.raw.as_str()), "and")
}

/// Those of `holders` that are among these `rows` of `table`.
pub fn within<'a>(holders: [&'a [RowId]; 2], table: usize, rows: &Range<usize>) -> &'a [RowId] {
    let part = |ids: &'a [RowId]| {
        let start = ids.partition_point(|&id| id < (table, rows.start));
        &ids[start..ids.partition_point(|&id| id < (table, rows.end)).max(start)]
    };
    holders.map(part).into_iter().find(|ids| !ids.is_empty()).unwrap_or_default()
}

fn note(index: &mut HashMap<String, Vec<RowId>>, key: &str, row: RowId) {
    match index.get_mut(key) {
        Some(rows) if rows.last() == Some(&row) => {}
        Some(rows) => rows.push(row),
        None => drop(index.insert(key.to_owned(), vec![row])),
    }
}
