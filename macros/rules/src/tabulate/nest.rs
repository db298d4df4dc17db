//! A table of several dimensions, stored as one strip for each. The bottom strip holds the cells,
//! and each of the others holds offsets into the strip below.

use super::pack::pack;

pub struct Nested {
    /// The bottom strip.
    pub cells: Vec<u8>,
    /// From the bottom up: how wide the windows are, and where each starts in the strip below.
    pub strips: Vec<(usize, Vec<u16>)>,
}

/// A table being built from its last dimension to its first.
pub(super) struct Nest {
    done: Nested,
    width: usize,
    /// The start of each row of the dimension that was added last.
    starts: Vec<u16>,
}

impl Nest {
    /// `width` is the length of the dimension's index type, which may be more than a row's.
    pub fn new(rows: &[Vec<u16>], width: usize) -> Self {
        let (strip, starts) = pack(rows, width);
        let cells = strip.into_iter().map(|cell| cell as u8).collect();
        Self { done: Nested { cells, strips: Vec::new() }, width, starts }
    }

    /// Adds a dimension. Each of its rows is given as indices of the rows below.
    pub fn add_dimension(mut self, rows: &[Vec<usize>], width: usize) -> Self {
        let rows: Vec<Vec<u16>> =
            rows.iter().map(|row| row.iter().map(|&index| self.starts[index]).collect()).collect();
        let (strip, starts) = pack(&rows, width);
        self.done.strips.push((self.width, strip));
        Self { done: self.done, width, starts }
    }

    /// Adds a dimension whose rows take the rows below in order, `length` at a time.
    pub fn add_chunked_dimension(self, length: usize, width: usize) -> Self {
        let indices: Vec<usize> = (0..self.starts.len()).collect();
        let rows: Vec<Vec<usize>> = indices.chunks(length).map(<[usize]>::to_vec).collect();
        self.add_dimension(&rows, width)
    }

    /// Adds the outermost dimension, which indexes the rows added last.
    pub fn finish(mut self, width: usize) -> Nested {
        self.starts.resize(width, 0);
        self.done.strips.push((self.width, self.starts));
        self.done
    }
}

/// Gives equal rows one index.
#[derive(Default)]
pub(super) struct DistinctRows {
    pub rows: Vec<Vec<u16>>,
    by_key: Vec<Option<usize>>,
}

impl DistinctRows {
    /// `key` is a small number that identifies the row. `row` is called only for a new key.
    pub fn index(&mut self, key: usize, row: impl FnOnce() -> Vec<u16>) -> usize {
        if key >= self.by_key.len() {
            self.by_key.resize(key + 1, None);
        }
        *self.by_key[key].get_or_insert_with(|| {
            self.rows.push(row());
            self.rows.len() - 1
        })
    }
}
