//! Compiles every TOML example of system files and pasted tables. The manual's Rust
//! examples are doctests.

use std::fmt::Write;
use std::fs;
use std::path::Path;

#[test]
fn the_examples_in_the_manual_compile() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    fs::create_dir_all(&folder).unwrap();
    let pieces: Vec<&str> =
        concat!(include_str!("../../../docs/tables.md"), include_str!("../../../docs/pasted.md"))
            .split("```")
            .collect();
    let (mut whole_file, mut program, mut count) = ("", String::from("fn main() {}\n"), 0);
    for pair in pieces.chunks_exact(2) {
        match pair[1].split_once('\n').unwrap() {
            // The prose before a pasted table ends with its file name.
            ("text", table) => {
                fs::write(folder.join(pair[0].rsplit('`').nth(1).unwrap()), table).unwrap();
            }
            // The first example is a whole file, whose scales and roll the others borrow.
            ("toml", example) => {
                let head = whole_file.split("[classes").next().unwrap();
                fs::write(folder.join(format!("{count}.toml")), format!("{head}{example}"))
                    .unwrap();
                writeln!(program, "#[derive(thac0::System)] #[system(file = \"{count}.toml\")] pub struct S{count};").unwrap();
                whole_file = if count == 0 { example } else { whole_file };
                count += 1;
            }
            ("console", _) => {}
            (language, _) => assert_eq!(language, "rust", "nothing tests this block"),
        }
    }
    assert!(count > 1);
    fs::write(folder.join("examples.rs"), program).unwrap();
    trybuild::TestCases::new().pass(folder.join("examples.rs"));
}
