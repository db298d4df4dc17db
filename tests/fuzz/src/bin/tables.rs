//! Any bytes as a table in each format, or as a system file: read, checked and tabulated.
#![no_main]

use std::io;
use std::path::{Path, PathBuf};

use thac0_rules::read::{Files, Origin};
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

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for file in ["readers", "input"] {
        match check::system_file(file, "Game", &mut Input(bytes)) {
            Ok(system) => drop(tabulate::lookups(&system)),
            Err(errors) => assert!(!errors.is_empty()),
        }
    }
});
