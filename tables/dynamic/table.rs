//! The rows of any table, as a value.

use std::borrow::ToOwned;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::string::String;
use std::vec::Vec;
use std::{fmt, io};

use thac0_core::__private::{name_letters, row_at, unknown_name, unsupported};
use thac0_rules::check::{CheckedScores, KeyKind};
use thac0_rules::read::{Files, Origin};

use super::{LoadError, Row, row};
use crate::Error;

/// The rows of a `derive(Table)` struct, from its own file or from one that a mod supplies.
///
/// ```
/// use thac0::{dynamic::Table, systems::Dnd35Weapon};
///
/// let file = b"Weapon,Damage,Critical\nKatana,1d10,19-20/x2\n";
/// let (added, usual) = (Table::<Dnd35Weapon>::from_bytes("weapons.csv", file)?, Table::compiled());
/// let weapon = |name| added.find(name).or_else(|_| usual.find(name));
/// assert_eq!((weapon("katana")?.damage.max(), weapon("club")?.damage.max()), (10, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Dropping it frees all but the text of `&'static str` fields.
#[derive(Clone)]
pub struct Table<T> {
    /// `None` for the compiled rows.
    loaded: Option<Vec<T>>,
    names: Vec<String>,
    /// The index of each name, keyed without case, spaces, `-` and `_`.
    by_letters: HashMap<String, usize>,
    /// As in `check::CheckedKeys`.
    scores: Vec<CheckedScores>,
    percentiles: Option<(i32, CheckedScores)>,
}

impl<T: Row> Table<T> {
    /// The rows that the derive compiled in.
    pub fn compiled() -> Self {
        let row::Derived { names, scores, percentiles, .. } = *T::__DERIVED;
        let owned = |(starts, last): row::Scores| CheckedScores { starts: starts.to_vec(), last };
        let names = names.iter().map(|&name| name.to_owned()).collect();
        let percentiles = percentiles.map(|(score, rows)| (score, owned(rows)));
        Self::new(None, names, scores.iter().copied().map(owned).collect(), percentiles)
    }

    /// Reads a file as the derive reads its own, with the same headings and limits.
    ///
    /// # Errors
    /// If it cannot be read, or has mistakes.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = path.as_ref();
        Self::read(&path.to_string_lossy(), &mut DiskFile(path))
    }

    /// The same for a file's contents. Errors call it `name`.
    ///
    /// # Errors
    /// If it has mistakes.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        Self::read(name, &mut MemoryFile(bytes))
    }

    fn read(name: &str, files: &mut dyn Files) -> Result<Self, LoadError> {
        let (rows, keys) = row::read(name, files)?;
        let names = keys.names.into_iter().map(|name| name.written).collect();
        Ok(Self::new(Some(rows), names, keys.scores, keys.percentiles))
    }

    fn new(
        loaded: Option<Vec<T>>,
        names: Vec<String>,
        scores: Vec<CheckedScores>,
        percentiles: Option<(i32, CheckedScores)>,
    ) -> Self {
        let by_letters = names.iter().map(|name| name_letters(name).collect()).zip(0..).collect();
        Self { loaded, names, by_letters, scores, percentiles }
    }

    /// Every row, in the order of the file.
    pub fn rows(&self) -> &[T] {
        self.loaded.as_deref().unwrap_or(T::__compiled())
    }

    /// Each name once, in the order of the file. There are none without `by_name`.
    pub fn names(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.names.iter().map(String::as_str)
    }

    /// The row for a score.
    ///
    /// # Errors
    /// If no row covers it, or the struct's keys are not `by` alone.
    pub fn at(&self, score: i32) -> Result<&T, Error> {
        self.require(KeyKind::Score)?;
        self.row(&self.scores[0], "score", score)
    }

    /// The row for a score and a percentile from 1 to 100, where `18/00` is 100.
    ///
    /// # Errors
    /// If the score has no percentiles, or the percentile is out of range.
    pub fn at_percentile(&self, score: i32, percentile: i32) -> Result<&T, Error> {
        let advice = "this table has no rows such as 18/01-50; use the plain score";
        let (own, rows) = self.percentiles.as_ref().ok_or(unsupported(advice))?;
        within("score with a percentile", score, *own..=*own)?;
        self.row(rows, "percentile", within("percentile", percentile, 1..=100)?)
    }

    /// The row with a name, ignoring case, spaces, `-` and `_`.
    ///
    /// # Errors
    /// If no row has it, or the struct's keys are not `by_name` alone.
    pub fn find(&self, name: &str) -> Result<&T, Error> {
        self.require(KeyKind::Name)?;
        Ok(&self.rows()[self.index_of(name)?])
    }

    /// The row for a name and a score.
    ///
    /// # Errors
    /// If no row has them, or the struct's keys are not both `by_name` and `by`.
    pub fn find_at(&self, name: &str, score: i32) -> Result<&T, Error> {
        self.require(KeyKind::NameAndScore)?;
        self.row(&self.scores[self.index_of(name)?], "score", score)
    }

    fn require(&self, asked: KeyKind) -> Result<(), Error> {
        let by_both = "this table goes by name and score; use `find_at(name, score)`";
        let (actual, advice) = match (self.names.is_empty(), self.scores.is_empty()) {
            (true, _) => (KeyKind::Score, "this table goes by score; use `at(score)`"),
            (_, true) => (KeyKind::Name, "this table goes by name; use `find(name)`"),
            _ => (KeyKind::NameAndScore, by_both),
        };
        if actual == asked { Ok(()) } else { Err(unsupported(advice)) }
    }

    fn index_of(&self, name: &str) -> Result<usize, Error> {
        let found = self.by_letters.get(&name_letters(name).collect::<String>());
        found.copied().ok_or_else(|| unknown_name(name, "a name that the table's file has"))
    }

    fn row(&self, scores: &CheckedScores, what: &'static str, score: i32) -> Result<&T, Error> {
        let score = within(what, score, scores.covered())?;
        Ok(&self.rows()[usize::from(row_at(&scores.starts, score))])
    }
}

fn within(what: &'static str, given: i32, allowed: RangeInclusive<i32>) -> Result<i32, Error> {
    allowed.contains(&given).then_some(given).ok_or(Error::out_of_range(what, given, allowed))
}

/// The rows that the derive compiled in.
impl<T: Row> Default for Table<T> {
    fn default() -> Self {
        Self::compiled()
    }
}

/// Counts the rows, so that their struct needs no `Debug` of its own.
impl<T: Row> fmt::Debug for Table<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table<{}>({} rows)", std::any::type_name::<T>(), self.rows().len())
    }
}

struct DiskFile<'a>(&'a Path);

impl Files for DiskFile<'_> {
    fn find(&mut self, _: &str, _: Origin<'_>) -> Result<PathBuf, String> {
        Ok(self.0.to_owned())
    }
}

struct MemoryFile<'a>(&'a [u8]);

impl Files for MemoryFile<'_> {
    fn find(&mut self, name: &str, _: Origin<'_>) -> Result<PathBuf, String> {
        Ok(name.into())
    }

    fn read(&mut self, _: &Path) -> io::Result<Vec<u8>> {
        Ok(self.0.to_vec())
    }
}
