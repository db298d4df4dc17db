//! System files that are read at run time.

use std::error::Error;
use std::fs;
use std::path::Path;

use thac0::dynamic::{Game, LoadError, from_toml, load, load_with};

use super::files::{check_pasted, check_strict, check_window, hits};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/e1cd282/files");

fn error<E: Error + Clone + Eq + Send + Sync + 'static>(error: E) -> String {
    error.to_string()
}

#[test]
fn from_a_folder() -> Result<(), LoadError> {
    check_pasted(load(Path::new(FOLDER).join("pasted.toml"))?);
    check_window(load(format!("{FOLDER}/window.toml"))?);
    let strict: Game = load(&format!("{FOLDER}/strict.toml"))?;
    check_strict(strict);
    assert_eq!((strict.name(), strict.title()), ("strict", "strict"));
    Ok(())
}

#[test]
fn from_an_archive() -> Result<(), LoadError> {
    let mut asked = Vec::new();
    check_pasted(load_with("mods/pasted.toml", |path: &str| {
        asked.push(path.to_owned());
        fs::read(Path::new(FOLDER).join(path.strip_prefix("mods/").unwrap()))
    })?);
    assert!(asked[0] == "mods/pasted.toml" && asked.contains(&"mods/matrix.csv".to_owned()));
    Ok(())
}

#[test]
fn from_text() -> Result<(), LoadError> {
    let text = include_str!("files/strict.toml");
    let (first, second) = (from_toml(text)?, from_toml(text)?);
    check_strict(first);
    assert_ne!(first, second);
    Ok(())
}

#[test]
fn defaults_may_be_spelt_out() -> Result<(), LoadError> {
    let over = from_toml(
        "armor = { convention = 'ascending', worst = 10, best = 20, unarmored = 10 }
        attack = { worst = 0, best = 5 }
        roll = { natural_1 = 'miss', natural_20 = 'critical', tie = 'hit', threats_must_hit = false }",
    )?;
    assert_eq!(hits(over, 2, 20, 0), [18, 19, 20]);
    let between = from_toml(
        "armor = { convention = 'between', worst = 0, best = 19, unarmored = 0 }
        attack = { worst = 1, best = 20 }
        window = { natural_20 = 'plain', top = 'hit' }",
    )?;
    assert_eq!(hits(between, 20, 17, 0), [18, 19, 20]);
    Ok(())
}

#[test]
fn a_mistake_is_an_error_with_messages() {
    let failure: LoadError = from_toml("title = 3").unwrap_err();
    let messages: Vec<&str> = failure.messages().collect();
    assert!(!messages.is_empty() && failure.messages().len() == messages.len());
    assert!(error(failure.clone()).contains(messages[0]));
}
