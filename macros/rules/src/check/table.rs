//! Any table of a rulebook. Its cells are read here, and fitted to their fields' types by const
//! evaluation, since only that knows the types.

use std::collections::HashMap;

use thac0_core::__private::{Convention, Reading};

use super::Name;
use super::names::Variants;
use super::scores::{self, Scores};
use crate::read::model::{FieldKeys, TableKeys};
use crate::read::pasted::{self, Heading, Records, Scope, Sheets, Value};
use crate::read::{Key, Node, Sources, from_node};
use crate::report::{At, Report};

const MOST_FIELDS: usize = 64;
const MOST_COLUMNS: usize = 256;

pub struct Table {
    /// The path as the user wrote it.
    pub file: String,
    /// The heading of the keys, and each row's key as the file has it.
    pub by: String,
    pub labels: Vec<String>,
    /// `None` if they are faulty, which leaves the cells still to check.
    pub keys: Option<Keys>,
    pub fields: Vec<Field>,
}

pub enum Keys {
    Scores(Scores),
    Names(Vec<Name>),
}

pub struct Field {
    pub is_array: bool,
    /// Those that were found.
    pub columns: Vec<Column>,
}

pub struct Column {
    pub heading: String,
    pub hint: Option<Convention>,
    /// Each distinct text, and what it could mean.
    pub texts: Vec<(String, Vec<Reading>)>,
    /// For each row, the index of its text, and its line in the file.
    pub rows: Vec<(u16, u32)>,
}

/// `fields` has the name of each field, and its attribute if it has one.
pub fn table(
    node: &Node,
    fields: &[(At<String>, Option<Node>)],
    sources: &mut Sources<'_>,
    report: &mut Report,
) -> Option<Table> {
    if let Some((name, _)) = fields.get(MOST_FIELDS) {
        return report.fail(name.place, format!("{} fields are past the limit of {MOST_FIELDS}; derive a second table from the same file", fields.len()));
    }
    let keys = from_node::<TableKeys>(node, &[], report);
    let fields: Vec<(FieldKeys, Vec<Heading>)> =
        fields.iter().map(|(name, node)| field(name, node.as_ref(), report)).collect();
    let keys = keys?;
    let path = keys.file.require(keys.place, "file = \"abilities.csv\"", report);
    let by = match (&keys.by, &keys.by_name) {
        (Key::Absent, Key::Absent) => report.fail(
            keys.place,
            "a table needs `by = \"heading\"` if its keys are numbers, or `by_name = \"heading\"`",
        ),
        (by, Key::Absent) | (Key::Absent, by) => by.given(),
        (_, by_name) => {
            report.fail(by_name.place()?, "`by` and `by_name` do not go together; remove one")
        }
    };
    let (fields, headings): (Vec<FieldKeys>, Vec<Vec<Heading>>) = fields.into_iter().unzip();
    let counts: Vec<usize> = headings.iter().map(Vec::len).collect();
    let headings: Vec<Heading> = headings.into_iter().flatten().collect();
    if let Some(heading) = headings.get(MOST_COLUMNS) {
        return report.fail(heading.text.place, format!("this is past the limit of {MOST_COLUMNS} columns; derive a second table from the same file"));
    }
    let (scope, mut sheets) =
        (Scope::new(&keys.table, &keys.r#where, &keys.skip, report), Sheets::new(sources));
    let file = sheets.open(path?, &keys.lines, &keys.format, report)?;
    let records = pasted::records(file, by?, keys.by.is_present(), &headings, scope?, report)?;

    let mut indices = 0..headings.len();
    let fields = fields.iter().zip(counts).map(|(field, count)| Field {
        is_array: field.columns.is_present(),
        columns: indices
            .by_ref()
            .take(count)
            .filter_map(|index| column(&records, index, &headings[index], field))
            .collect(),
    });
    Some(Table {
        fields: fields.collect(),
        keys: match keys.by {
            Key::Absent => Some(Keys::Names(names(&records, report))),
            _ => scores::check(&records.rows, records.is_whole, report).map(Keys::Scores),
        },
        by: by?.value.clone(),
        labels: records.rows.iter().map(|row| row.key.text.clone()).collect(),
        file: records.file,
    })
}

/// A field whose attribute is faulty has no headings.
fn field(name: &At<String>, node: Option<&Node>, report: &mut Report) -> (FieldKeys, Vec<Heading>) {
    let Some(keys) =
        node.map_or(Some(FieldKeys::default()), |node| Some(from_node(node, &[], report)?.value))
    else {
        return (FieldKeys::default(), Vec::new());
    };
    let named = |text: &At<String>| Heading { text: text.clone(), is_field_name: false };
    let headings = match (&keys.column, &keys.columns) {
        _ if keys.blank.is_broken() || keys.negate.is_broken() => None,
        (Key::Absent, Key::Absent) => {
            Some(vec![Heading { text: name.clone(), is_field_name: true }])
        }
        (Key::Given(column), Key::Absent) => Some(vec![named(column)]),
        (Key::Absent, Key::Given(columns)) if columns.is_empty() => report.fail(
            columns.place,
            "`columns` is empty; name a heading for each element of the array",
        ),
        (Key::Absent, Key::Given(columns)) => {
            columns.iter().map(|column| column.given().map(named)).collect()
        }
        (Key::Given(_), Key::Given(columns)) => {
            report.fail(columns.place, "`column` and `columns` do not go together; remove one")
        }
        _ => None,
    };
    (keys, headings.unwrap_or_default())
}

fn column(records: &Records, index: usize, heading: &Heading, keys: &FieldKeys) -> Option<Column> {
    let is_negated = keys.negate.get() == Some(true);
    let blank = keys.blank.given().map(|blank| {
        match Reading::all(&pasted::key(blank), false).collect::<Vec<_>>()[..] {
            // Any text will do for a field of text.
            [Reading::Blank] => (blank.value.clone(), Vec::new()),
            ref readings => (blank.value.clone(), readings.to_vec()),
        }
    });
    let read = |value: &Value| {
        let readings: Vec<Reading> = Reading::all(&value.key, value.has_decimal_commas).collect();
        let number = readings.iter().find_map(|reading| match *reading {
            Reading::Plain(number) | Reading::Number(number) => Some(number),
            Reading::Modifier(points) => Some(points.into()),
            _ => None,
        });
        match (&readings[..], &blank, number) {
            ([Reading::Blank], Some(blank), _) => blank.clone(),
            ([Reading::Blank | Reading::Doubtful, ..], ..) => (value.text.clone(), readings),
            (_, _, Some(number)) if is_negated => (
                format!("{:+}", number.saturating_neg()),
                vec![Reading::Number(number.saturating_neg())],
            ),
            _ => (value.text.clone(), if is_negated { Vec::new() } else { readings }),
        }
    };
    let (mut texts, mut known) = (Vec::new(), HashMap::<(&str, &str, bool), u16>::new());
    let rows = records.rows.iter().map(|row| {
        let value = row.values[index].as_ref()?;
        let text =
            known.entry((&value.text, &value.key, value.has_decimal_commas)).or_insert_with(|| {
                texts.push(read(value));
                texts.len() as u16 - 1
            });
        Some((*text, value.line as u32))
    });
    let rows = rows.collect::<Option<Vec<_>>>().filter(|rows| !rows.is_empty())?;
    let hint = pasted::suggested_by(&pasted::key(&heading.text.replace('_', " ")));
    Some(Column { heading: heading.text.value.clone(), hint, texts, rows })
}

fn names(records: &Records, report: &mut Report) -> Vec<Name> {
    let mut variants = Variants::default();
    let names = records.rows.iter().map(|row| {
        let words: Vec<&str> =
            row.key.text.trim_matches(pasted::is_footnote_mark).split_whitespace().collect();
        variants.add(&At { value: words.join(" "), place: row.key.place }, report)
    });
    names.collect()
}
