//! Tests that run the stages on files, without the compiler.

mod formats;
mod forms;
mod levels;
mod limits;
mod lines;
mod matrices;
mod queries;
mod records;
mod refusals;
mod saving;

use std::io;
use std::path::{Path, PathBuf};

use thac0_core::__private::{Band, Unit};
use thac0_rules::check::{self, CheckedSystem};
use thac0_rules::read::{Files, Origin, Sources};

const HEAD: &str = r#"armor = { convention = "descending", worst = 9, best = -3, unarmored = 9, pivot = 19 }
attack = { worst = 25, best = -20 }
roll = { natural_1 = "miss", natural_20 = "hit" }
"#;

/// `system.toml` and `table`, in memory.
struct Folder([Vec<u8>; 2]);

impl Folder {
    fn new(definition: impl AsRef<[u8]>, table: impl AsRef<[u8]>) -> Self {
        Self([definition.as_ref().to_vec(), table.as_ref().to_vec()])
    }

    fn check(&self) -> Result<CheckedSystem, Vec<String>> {
        check::system_file("system.toml", "Game", &mut Sources::new(&mut &*self)).map_err(
            |errors| {
                assert!(!errors.is_empty(), "refused without an error");
                errors.into_iter().map(|error| error.message).collect()
            },
        )
    }
}

impl Files for &Folder {
    fn find(&mut self, written: &str, _: Origin<'_>) -> Result<PathBuf, String> {
        Ok(written.trim_start_matches("./").into())
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let index = ["system.toml", "table"].iter().position(|name| path == Path::new(name));
        Ok(self.0[index.ok_or(io::ErrorKind::NotFound)?].clone())
    }
}

/// The first table of a system, as `1:19 4:17 ..6`: where each THAC0 starts, then the end.
fn summary(system: &CheckedSystem) -> String {
    let progression = system
        .monsters
        .as_ref()
        .map_or_else(|| &system.classes[0].progression, |monsters| &monsters.progression);
    let point = |at: i32| {
        if progression.unit == Unit::Band { Band(at).lowest().to_string() } else { at.to_string() }
    };
    let mut rows: Vec<_> = progression.attacks().collect();
    rows.dedup_by_key(|&mut (_, thac0)| thac0);
    let rows: Vec<_> =
        rows.into_iter().map(|(from, thac0)| format!("{}:{thac0}", point(from))).collect();
    format!(
        "{} ..{}",
        rows.join(" "),
        if progression.holds { String::new() } else { point(progression.last) }
    )
}

/// Reads `table` under `section` with these keys, which are joined by `;`.
fn pasted(section: &str, keys: &str, table: impl AsRef<[u8]>) -> Result<String, Vec<String>> {
    let definition = format!("{HEAD}[{section}]\nfile = \"table\"\n{}", keys.replace("; ", "\n"));
    Folder::new(definition, table).check().map(|system| summary(&system))
}

fn class(keys: &str, table: impl AsRef<[u8]>) -> Result<String, Vec<String>> {
    pasted("classes.hero", keys, table)
}

const COLUMN: &str = "column = 'THAC0'";
const ROW: &str = "row = 'Hero'";

/// The result for `table` is `expected`.
#[track_caller]
fn reads(result: Result<String, Vec<String>>, expected: &str, table: &str) {
    let read = result.unwrap_or_else(|errors| panic!("{table}\n{errors:#?}"));
    assert_eq!(read, expected, "{table}");
}

/// The result is one error, at `position` in the table, that holds `says`.
#[track_caller]
fn refuses(result: Result<String, Vec<String>>, position: &str, says: &str) {
    let errors = result.expect_err(says);
    let is_right =
        |error: &String| error.contains(&format!("table:{position}")) && error.contains(says);
    assert!(
        errors.len() == 1 && is_right(&errors[0]),
        "expected `{says}` at {position}: {errors:#?}"
    );
}

fn pick<T: Copy>(rng: &mut fastrand::Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}
