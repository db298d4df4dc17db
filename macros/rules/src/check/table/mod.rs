//! Any table of a rulebook. Its cells are read here, and fitted to their fields' types later, by
//! code that knows the types.

mod column;
mod keys;
mod parts;
mod scores;
mod variants;

pub use self::column::CheckedColumn;
pub use self::keys::CheckedKeys;
pub use self::scores::CheckedScores;
pub use self::variants::{Variant, words};
use crate::read::model::{FieldKeys, TableKeys};
use crate::read::pasted::{self, KeyKind, Scope, Sheets};
use crate::read::{Key, Node, Sources, from_node};
use crate::report::{At, Report};

const MOST_FIELDS: usize = 64;
const MOST_COLUMNS: usize = 256;

pub struct CheckedTable {
    /// The path as the user wrote it.
    pub file: String,
    /// The heading of the scores, or else of the names.
    pub by: String,
    /// Each row's keys as the file has them.
    pub labels: Vec<String>,
    /// `None` if they are faulty, which leaves the cells still to check.
    pub keys: Option<CheckedKeys>,
    pub fields: Vec<CheckedField>,
    /// An error for each line that was passed over, which holds if every field can read the line.
    pub possible_rows: Vec<At<String>>,
}

pub struct CheckedField {
    /// Whether it has the key `columns`.
    pub has_columns: bool,
    /// Empty if its keys are faulty, or if no row was read.
    pub columns: Vec<CheckedColumn>,
}

/// `fields` has the name of each field, and its attribute if it has one.
pub fn table(
    node: &Node,
    fields: &[(At<String>, Option<Node>)],
    sources: &mut Sources<'_>,
    report: &mut Report,
) -> Option<CheckedTable> {
    if let Some((name, _)) = fields.get(MOST_FIELDS) {
        return report.fail(name.place, format!("{} fields are past the limit of {MOST_FIELDS}; derive a second table from the same file", fields.len()));
    }
    let keys = from_node::<TableKeys>(node, &[], report);
    let fields: Vec<(FieldKeys, Vec<At<String>>)> =
        fields.iter().map(|(name, node)| field(name, node.as_ref(), report)).collect();
    let keys = keys?;
    let path = keys.file.require(keys.place, "file = \"abilities.csv\"", report);
    let key_column = key_column(&keys, report);
    if let Some(heading) = fields.iter().flat_map(|(_, headings)| headings).nth(MOST_COLUMNS) {
        return report.fail(heading.place, format!("this is past the limit of {MOST_COLUMNS} columns; derive a second table from the same file"));
    }
    let mut sheets = Sheets::new(sources);
    let file = path.and_then(|path| sheets.open(path, &keys.lines, &keys.format, report));
    let scope = Scope::new(file, &keys.table, &keys.r#where, &keys.skip, report)?;
    let (by, kind) = key_column?;
    let second_key = keys.by.given().filter(|_| kind == KeyKind::NameAndScore);
    let wanted = fields.iter().flat_map(|(field, headings)| {
        headings.iter().map(|heading| (heading.as_str(), field.optional.get() == Some(true)))
    });
    let headings = [by].into_iter().chain(second_key).map(|heading| (heading.as_str(), false));
    let headings: Vec<(&str, bool)> = headings.chain(wanted).collect();
    let records = pasted::records(scope, kind, &headings, report)?;

    let mut indices = 1 + usize::from(second_key.is_some())..;
    let fields = fields.iter().map(|(field, headings)| CheckedField {
        has_columns: field.columns.is_present(),
        columns: (headings.iter().zip(&mut indices))
            .filter_map(|(heading, index)| CheckedColumn::new(&records, index, heading, field))
            .collect(),
    });
    let labels = records.rows.iter().map(|row| match second_key {
        Some(_) => format!("{} {}", row[0].text, row[1].text),
        None => row[0].text.clone(),
    });
    Some(CheckedTable {
        fields: fields.collect(),
        keys: CheckedKeys::new(&records, kind, keys.thresholds.get() == Some(true), report),
        by: keys.by.given().unwrap_or(by).value.clone(),
        labels: labels.collect(),
        file: file?.source.shown.clone(),
        possible_rows: records.possible_rows.into_iter().map(|(_, error)| error).collect(),
    })
}

/// The heading of the column that tells the rows apart, and what it holds.
fn key_column<'a>(
    keys: &'a At<TableKeys>,
    report: &mut Report,
) -> Option<(&'a At<String>, KeyKind)> {
    let thresholds = keys.thresholds.given().filter(|flag| flag.value);
    let (heading, kind) = match (&keys.by, &keys.by_name, thresholds) {
        _ if keys.by.is_broken() || keys.thresholds.is_broken() => return None,
        (Key::Absent, Key::Absent, _) => return report.fail(
            keys.place,
            "a table needs `by = \"heading\"` if its keys are numbers, or `by_name = \"heading\"`",
        ),
        (Key::Absent, _, Some(flag)) => {
            let message =
                "`thresholds` is for keys that are numbers; add `by = \"heading\"`, or remove it";
            return report.fail(flag.place, message);
        }
        (by, Key::Absent, _) => (by, KeyKind::Score),
        (Key::Absent, by_name, None) => (by_name, KeyKind::Name),
        (_, by_name, _) => (by_name, KeyKind::NameAndScore),
    };
    Some((heading.given()?, kind))
}

/// A field whose attribute is faulty has no headings.
fn field(
    name: &At<String>,
    node: Option<&Node>,
    report: &mut Report,
) -> (FieldKeys, Vec<At<String>>) {
    let read = |node: &Node| from_node::<FieldKeys>(node, &[], report).map(|keys| keys.value);
    let keys = node.map_or(Some(FieldKeys::default()), read);
    let Some(keys) = keys else { return Default::default() };
    let mut is_sound =
        !keys.blank.is_broken() && !keys.negate.is_broken() && !keys.optional.is_broken();
    for (key, example) in [(&keys.unit, "unit = \"lb.\""), (&keys.split, "split = \"/\"")] {
        let empty = key.given().filter(|text| text.is_empty());
        if let Some(text) = empty {
            report.error(text.place, format!("this is empty; give its text, as in `{example}`"));
        }
        is_sound &= empty.is_none() && !key.is_broken();
    }
    let mut named = |text: &At<String>| match text.trim() {
        "" => report.fail(text.place, "this is blank; give the text of a heading"),
        _ => Some(text.clone()),
    };
    let headings = match (&keys.column, &keys.columns) {
        _ if !is_sound => None,
        (Key::Absent, Key::Absent) => Some(vec![name.clone()]),
        (Key::Given(column), Key::Absent) => named(column).map(|it| vec![it]),
        (Key::Absent, Key::Given(columns)) if columns.is_empty() => report.fail(
            columns.place,
            "`columns` is empty; name a heading for each element of the array",
        ),
        (Key::Absent, Key::Given(columns)) => {
            columns.iter().map(|column| named(column.given()?)).collect()
        }
        (Key::Given(_), Key::Given(columns)) => {
            report.fail(columns.place, "`column` and `columns` do not go together; remove one")
        }
        _ => None,
    };
    (keys, headings.unwrap_or_default())
}
