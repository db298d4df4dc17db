//! Reading a file into the struct of a `derive(Table)`, at run time.

use std::borrow::ToOwned;
use std::string::String;
use std::vec::Vec;

use thac0_core::__private::{KeepText, Read, Texts, VariantText};
use thac0_rules::check::{self, CheckedColumn, CheckedKeys};
use thac0_rules::keep::keep_text;
use thac0_rules::read::{Entry, Files, Node, Sources, Value};
use thac0_rules::report::{At, Audience, Place, Report};

use super::LoadError;

/// A struct that a [`Table`](super::Table) can hold. Only `#[derive(Table)]` implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the row of a table",
    note = "add `#[derive(thac0::Table)]`"
)]
pub trait Row: Sized + 'static {
    #[doc(hidden)]
    const __DERIVED: &'static Derived;

    #[doc(hidden)]
    fn __compiled() -> &'static [Self];

    #[doc(hidden)]
    fn __read(file: &mut Columns<'_>) -> Option<Vec<Self>>;
}

/// The lowest score of each row with its index, and the highest score of all.
pub(super) type Scores = (&'static [(i32, u16)], i32);

/// What the derive was given, and the keys of the rows that it compiled.
#[doc(hidden)]
pub struct Derived {
    pub attribute: Attribute,
    pub fields: &'static [(&'static str, Attribute)],
    pub names: &'static [&'static str],
    pub scores: &'static [Scores],
    pub percentiles: Option<(i32, Scores)>,
}

/// A [`Node`] that can be a const.
#[doc(hidden)]
pub enum Attribute {
    Text(&'static str),
    Flag(bool),
    List(&'static [Self]),
    Map(&'static [(&'static str, Self)]),
}

impl Attribute {
    fn node(&self, place: Place) -> Node {
        let value = match *self {
            Self::Text(text) => Value::Text(text.to_owned()),
            Self::Flag(flag) => Value::Boolean(flag),
            Self::List(items) => Value::List(items.iter().map(|item| item.node(place)).collect()),
            Self::Map(entries) => Value::Map(
                entries.iter().map(|(key, value)| entry(key, value.node(place))).collect(),
            ),
        };
        value.at(place)
    }
}

fn entry(key: &str, node: Node) -> Entry {
    Entry { key: At { value: key.to_owned(), place: node.place }, node }
}

/// The columns of a file, which generated code reads in the order of its fields.
#[doc(hidden)]
pub struct Columns<'a> {
    remaining: std::vec::IntoIter<&'a CheckedColumn>,
    /// The error of each line that was passed over, while every column so far can read the line.
    possible_rows: Vec<Option<&'a At<String>>>,
    row_count: usize,
    keep: KeepText,
    report: &'a mut Report,
}

impl Columns<'_> {
    /// The values of the next column. `None` if it is missing or a cell is faulty.
    pub fn next<T: Copy>(
        &mut self,
        values: fn(&Texts<'_>, KeepText) -> Vec<Read<T>>,
        words: &[VariantText],
    ) -> Option<Vec<T>> {
        let column = self.remaining.next()?;
        column.with_texts(|texts| {
            let (values, mut valid) = (values(texts, self.keep), Vec::new());
            for (error, &text) in self.possible_rows.iter_mut().zip(&column.possible_rows) {
                error.take_if(|_| values[texts.filled(text, words)].is_err());
            }
            for row in &column.rows {
                let cell = texts.cell(texts.filled(row.text, words));
                match values[cell.index] {
                    Ok(value) => valid.push(value),
                    Err(error) => {
                        self.report
                            .error(row.place, error.describe(cell, &column.heading).as_str());
                    }
                }
            }
            (valid.len() == column.rows.len()).then_some(valid)
        })
    }

    /// `None` if there is any error, since rows may then be missing.
    pub fn rows<T>(&mut self, row: impl Fn(usize) -> T) -> Option<Vec<T>> {
        for error in self.possible_rows.iter().flatten() {
            self.report.error(error.place, error.as_str());
        }
        self.report.is_clean().then(|| (0..self.row_count).map(row).collect())
    }
}

/// Runs the derive's own stages on the file called `name`.
pub(super) fn read<T: Row>(
    name: &str,
    files: &mut dyn Files,
) -> Result<(Vec<T>, CheckedKeys), LoadError> {
    let mut report = Report::new(Audience::TableEditor);
    let place = report.place_outside();
    let mut node = T::__DERIVED.attribute.node(place);
    if let Value::Map(entries) = &mut node.value {
        entries.push(entry("file", Value::Text(name.to_owned()).at(place)));
    }
    let fields = T::__DERIVED.fields.iter().map(|&(name, ref attribute)| {
        (At { value: name.to_owned(), place }, Some(attribute.node(place)))
    });
    let fields: Vec<(At<String>, Option<Node>)> = fields.collect();
    let table = check::table(&node, &fields, &mut Sources::new(files), &mut report);
    let Some(table) = table else { return Err(LoadError::new(report.errors())) };
    let mut rows = |keep: KeepText| {
        let columns: Vec<_> = table.fields.iter().flat_map(|field| &field.columns).collect();
        let (remaining, row_count) = (columns.into_iter(), table.labels.len());
        let possible_rows = table.possible_rows.iter().map(Some).collect();
        T::__read(&mut Columns { remaining, possible_rows, row_count, keep, report: &mut report })
    };
    // A first pass discards the text, so that a failed load leaks nothing.
    let rows = rows(|_| "").and_then(|_| rows(keep_text));
    rows.zip(table.keys).ok_or_else(|| LoadError::new(report.errors()))
}
