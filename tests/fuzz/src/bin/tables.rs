//! Any bytes as a table in each format, as the file of a `derive(Table)`, or as a system file.
#![no_main]

use std::io;
use std::path::{Path, PathBuf};

use thac0_rules::read::{Entry, Files, Origin, Sources, Value};
use thac0_rules::report::{At, Report};
use thac0_rules::{check, tabulate};

const READERS: &str = r#"
armor = { convention = "descending", worst = 9, best = 0, unarmored = 9, pivot = 19 }
attack = { worst = 25, best = -5 }
roll = { natural_1 = "miss", natural_20 = "hit", repeat = { 20 = 6 } }
monsters = { file = "input", column = "THAC0", skip = ["Villager"], promote = 3 }
[classes]
down = { file = "input", column = "THAC0" }
across = { file = "input", row = "Warden" }
picked = { file = "input", column = "Attack bonus", where = { Class = "Warden" } }
titled = { file = "input", column = "0", table = "Warden", first_level = 1 }
matrix = { file = "input", matrix = "across" }
turned = { file = "input", matrix = "down" }
csv = { file = "input", column = "THAC0", format = "csv" }
markdown = { file = "input", column = "THAC0", format = "markdown" }
html = { file = "input", column = "THAC0", format = "html" }
engine = { file = "input", row = "Warden", format = "2da" }
aligned = { file = "input", column = "THAC0", format = "aligned" }
top = { file = "input", column = "THAC0", lines = "1-4" }
middle = { file = "input", row = "Warden", lines = "3-9" }
"#;

struct Input<'a>(&'a [u8]);

impl Files for Input<'_> {
    fn find(&mut self, written: &str, _: Origin<'_>) -> Result<PathBuf, String> {
        Ok(written.into())
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(if path == Path::new("readers") { READERS.as_bytes() } else { self.0 }.to_vec())
    }
}

/// As `#[table(file = "input", …)]` with these keys, on a struct with the field `thac0`.
fn derive_table(bytes: &[u8], keys: &[(&str, &str)]) {
    let mut report = Report::default();
    let place = report.place_outside();
    let name = |name: &str| At { value: name.to_owned(), place };
    let entries = [("file", "input")]
        .iter()
        .chain(keys)
        .map(|&(key, text)| Entry { key: name(key), node: Value::Text(text.to_owned()).at(place) });
    let (node, fields) = (Value::Map(entries.collect()).at(place), [(name("thac0"), None)]);
    let table = check::table(&node, &fields, &mut Sources::new(&mut Input(bytes)), &mut report);
    assert!(table.is_some() || !report.errors().is_empty());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for file in ["readers", "input"] {
        match check::system_file(file, "Game", &mut Sources::new(&mut Input(bytes))) {
            Ok(system) => drop(tabulate::lookups(&system)),
            Err(errors) => assert!(!errors.is_empty()),
        }
    }
    derive_table(bytes, &[("by", "")]);
    derive_table(bytes, &[("by_name", "")]);
    derive_table(bytes, &[("by", "Level"), ("lines", "2-8")]);
    derive_table(bytes, &[("by_name", "Class")]);
});
