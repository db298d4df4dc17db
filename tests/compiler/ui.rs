//! Programs that must not compile, one mistake each.
//!
//! To write the snapshots again: `TRYBUILD=overwrite cargo test --test ui`, then read the diff.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The compiler words and lays out these errors, so they are compared on this version only.
const PINNED: &str = "rustc 1.95.0 ";
/// Set when this test runs itself again, on a copy of the cases.
const COPY: &str = "THAC0_UI_COPY";
/// Set in CI, where a run that compares no snapshots must fail.
const REQUIRED: &str = "THAC0_REQUIRE_SNAPSHOTS";

#[test]
fn mistakes_do_not_compile() {
    if let Some(copy) = env::var_os(COPY) {
        compile(Path::new(&copy));
    } else if is_pinned() {
        compile(Path::new("ui"));
    } else {
        assert!(env::var_os(REQUIRED).is_none(), "the snapshots need {PINNED}without rust-src");
        eprintln!("this is not {PINNED}without rust-src, so only the failures are checked");
        let copy = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("ui");
        copy_folder(Path::new("ui"), &copy);
        let mut again = Command::new(env::current_exe().unwrap());
        // Captured, since it prints every expected error even when all is well.
        let run = again
            .arg("mistakes_do_not_compile")
            .env(COPY, copy)
            .env("TRYBUILD", "overwrite")
            .output()
            .unwrap();
        assert!(
            run.status.success(),
            "{}",
            String::from_utf8_lossy(&[run.stderr, run.stdout].concat())
        );
    }
}

#[test]
fn a_failed_load_has_the_messages_of_the_derive() {
    let error = thac0::dynamic::load("ui/files/many_mistakes.toml").unwrap_err();
    let derived = include_str!("ui/files/many_mistakes.stderr");
    assert!(error.messages().len() > 3);
    for message in error.messages() {
        let first = message.lines().next().unwrap().trim_start_matches("ui/files/");
        // A loaded game is named after its file, and a derived one after its type.
        assert!(derived.contains(&first.replace("of many_mistakes", "of Game")), "{first}");
    }
}

fn compile(cases: &Path) {
    let checked = trybuild::TestCases::new();
    for folder in ["usage", "definition", "files"] {
        checked.compile_fail(cases.join(folder).join("*.rs"));
    }
    drop(checked);

    // A passing case makes trybuild build, and `cargo check` can skip an inline const.
    let built = trybuild::TestCases::new();
    built.pass(cases.join("build/in_range.rs"));
    built.compile_fail(cases.join("build/inexact_generic_converter.rs"));
    built.compile_fail(cases.join("build/out_of_range.rs"));
}

fn is_pinned() -> bool {
    let rustc = |argument| {
        String::from_utf8(Command::new("rustc").arg(argument).output().unwrap().stdout).unwrap()
    };
    let has_source = Path::new(rustc("--print=sysroot").trim()).join("lib/rustlib/src").exists();
    rustc("--version").starts_with(PINNED) && !has_source
}

fn copy_folder(from: &Path, to: &Path) {
    let _ = fs::remove_dir_all(to);
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}
