//! The keys that narrow a file down: `table`, `where` and `skip`.

use std::collections::HashSet;

use super::header::Placed;
use crate::read::pasted::markup;
use crate::read::pasted::sheet::Sheet;
use crate::read::pasted::table::{Cell, SheetError, Table};
use crate::read::{Entries, Key};
use crate::report::{At, Report, listed, quoted};

/// The most words that are joined into one heading, where single spaces part the cells.
const MOST_WORDS: usize = 16;

/// Every text here is a [key](markup::key), as those of cells are.
pub struct Scope {
    title: Option<String>,
    /// Headings, and what the cell under each must say.
    pub(super) filters: Vec<(String, String)>,
    skip: HashSet<String>,
    /// The cells of several words that the query looks for.
    phrases: HashSet<String>,
    first_words: HashSet<String>,
}

pub(super) fn key(text: &At<String>, report: &mut Report) -> Option<String> {
    match markup::key(text) {
        key if key.is_empty() => report.fail(text.place, "this is blank; give the text of a cell"),
        key => Some(key),
    }
}

#[expect(
    clippy::option_option,
    reason = "as everywhere here, the outer `None` is a reported error"
)]
pub(super) fn optional_key(text: &Key<String>, report: &mut Report) -> Option<Option<String>> {
    if text.is_present() { key(text.given()?, report).map(Some) } else { Some(None) }
}

impl Scope {
    pub fn new(
        table: &Key<String>,
        r#where: &Key<Entries<String>>,
        skip: &Key<Vec<Key<String>>>,
        report: &mut Report,
    ) -> Option<Self> {
        if r#where.is_broken() || skip.is_broken() {
            return None;
        }
        let filters = r#where.given().into_iter().flat_map(|filters| &filters.0);
        let filters: Vec<(String, String)> = filters
            .map(|(heading, text)| Some((key(heading, report)?, key(text.given()?, report)?)))
            .collect::<Option<_>>()?;
        let skip = skip.given().into_iter().flat_map(|skip| skip.iter());
        let mut scope = Self {
            title: optional_key(table, report)?,
            filters: filters.clone(),
            skip: skip
                .map(|text| text.given().map(|text| markup::key(text)))
                .collect::<Option<_>>()?,
            phrases: HashSet::new(),
            first_words: HashSet::new(),
        };
        filters
            .iter()
            .flat_map(|(heading, text)| [heading, text])
            .for_each(|name| scope.keep_whole(name));
        Some(scope)
    }

    pub(super) fn keep_whole(&mut self, name: &str) {
        if let Some((first, _)) = name.split_once(' ') {
            self.first_words.insert(first.to_owned());
            self.phrases.insert(name.to_owned());
        }
    }

    /// Joins the words of each name that the query looks for, such as `Attack Bonus`.
    pub(super) fn joined(&self, mut words: &[Cell]) -> Vec<Cell> {
        let mut cells = Vec::new();
        while let [first, rest @ ..] = words {
            let (mut phrase, mut count) = (first.key.clone(), 1);
            if self.first_words.contains(first.key.split(' ').next().unwrap_or_default()) {
                for (length, word) in (2..=MOST_WORDS).zip(rest) {
                    phrase.extend([" ", &word.key]);
                    count = if self.phrases.contains(&phrase) { length } else { count };
                }
            }
            cells.push(Cell::joined(&words[..count]));
            words = &words[count..];
        }
        cells
    }

    pub(super) fn skips(&self, cell: &Cell) -> bool {
        self.skip.contains(&cell.key)
    }

    pub(super) fn keeps(&self, row: &Placed<'_>, columns: &[usize]) -> bool {
        self.filters.iter().zip(columns).all(|((_, text), &column)| row.under(column).key == *text)
    }

    pub(super) fn wanted(&self) -> impl Iterator<Item = &str> + Clone {
        self.filters.iter().map(|(_, text)| text.as_str())
    }

    /// Of these items, those whose table is under `table`. Outer headings count if no near one does.
    pub(super) fn titled<T>(
        &self,
        sheet: &Sheet,
        mut items: Vec<T>,
        table: fn(&T) -> usize,
    ) -> Result<Vec<T>, SheetError> {
        let Some(words) = self.title.as_deref().filter(|_| !items.is_empty()) else {
            return Ok(items);
        };
        let titles = |item: &T| &sheet.tables[table(item)].titles;
        let hold = |titles: &[Cell]| titles.iter().any(|title| holds_words(&title.key, words));
        if items.iter().any(|item| hold(&titles(item).near)) {
            items.retain(|item| hold(&titles(item).near));
        } else if items.iter().any(|item| hold(&titles(item).outer)) {
            items.retain(|item| hold(&titles(item).outer));
        } else {
            let mut found: Vec<&str> = items
                .iter()
                .filter_map(|item| Some(titles(item).near.first()?.raw.as_str()))
                .collect();
            found.dedup();
            let fix = if found.is_empty() {
                "put a title on the line above it".to_owned()
            } else {
                format!("the titles are {}", listed(found, "and"))
            };
            return Err((
                0..0,
                format!(
                    "no table with these headings is under {}, as `table` asks; {fix}",
                    quoted(words)
                ),
            ));
        }
        Ok(items)
    }

    /// Whether `table` is all that one of this table's titles says.
    pub(super) fn names_exactly(&self, table: &Table) -> bool {
        table.titles.near.iter().any(|title| Some(&title.key) == self.title.as_ref())
    }

    /// Says that nothing is left to read under `heading`.
    pub(super) fn no_rows(&self, heading: &str, what: &str) -> String {
        match self.filters.first() {
            Some((column, text)) => format!(
                "no line of {} is left by `where`; check that a line has {} under {}",
                quoted(heading),
                quoted(text),
                quoted(column)
            ),
            None => {
                format!("{} has no {what}; check that the whole table was pasted", quoted(heading))
            }
        }
    }
}

pub(super) fn holds_words(text: &str, words: &str) -> bool {
    text.match_indices(words).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + words.len()..].starts_with(char::is_alphanumeric)
    })
}
