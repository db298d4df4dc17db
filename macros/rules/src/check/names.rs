//! Names from a definition can be printed, and make distinct Rust variants.

use std::collections::HashMap;

use thac0_core::__private::name_letters;

use crate::report::{At, Audience, Report, quoted};

pub fn printable(name: &At<String>, report: &mut Report) -> Option<String> {
    if name.trim().is_empty() || name.contains(char::is_control) {
        let message = "a name cannot be blank or hold a control character; write it on one line";
        return report.fail(name.place, message);
    }
    Some(name.value.clone())
}

/// A name as the definition writes it, as Rust spells it, and its other names.
#[derive(Clone)]
pub struct Name {
    pub written: String,
    pub variant: At<String>,
    pub also: Vec<String>,
}

/// The names taken so far in one enum.
#[derive(Default)]
pub struct TakenNames {
    by_spelling: HashMap<String, String>,
    by_letters: HashMap<String, String>,
    /// Whether `10 darts` may become `_10Darts`.
    allows_leading_digit: bool,
    /// Whether the names are only looked up, and never become variants.
    is_loaded: bool,
}

impl TakenNames {
    pub fn of_rows(report: &Report) -> Self {
        let is_loaded = report.audience == Audience::TableEditor;
        Self { allows_leading_digit: true, is_loaded, ..Self::default() }
    }

    /// A faulty name is reported, and its table can still be checked.
    pub fn add(&mut self, name: &At<String>, report: &mut Report) -> Name {
        let mut identifier = camel_case(name);
        if self.allows_leading_digit && identifier.starts_with(|c: char| c.is_ascii_digit()) {
            identifier.insert(0, '_');
        }
        if printable(name, report).is_some()
            && let Err(message) = self.take(name, &identifier)
        {
            report.error(name.place, message);
        }
        let variant = At { value: identifier, place: name.place };
        Name { written: name.value.clone(), variant, also: Vec::new() }
    }

    /// Another name that parses to the variant that was added last.
    pub fn also(&mut self, name: &At<String>, report: &mut Report) -> Option<String> {
        let text = printable(name, report)?;
        self.take_letters(&text).map_err(|message| report.error(name.place, message)).ok()?;
        Some(text)
    }

    fn take(&mut self, name: &str, identifier: &str) -> Result<(), String> {
        if self.is_loaded {
            return self.take_letters(name);
        }
        let shown = quoted(name);
        // `ALL` is the list of the variants.
        if matches!(identifier, "Self" | "ALL") {
            return Err(format!("{shown} is a reserved name; rename it"));
        }
        if !identifier.starts_with(|c| c == '_' || unicode_ident::is_xid_start(c)) {
            return Err(format!("{shown} must start with a letter; rename it"));
        }
        let other = self.by_spelling.insert(identifier.to_owned(), shown.clone());
        if let Some(other) = other.filter(|other| *other != shown) {
            return Err(format!(
                "{shown} and {other} are both `{identifier}`, once spaces and punctuation are gone; rename one"
            ));
        }
        self.take_letters(name)
    }

    fn take_letters(&mut self, name: &str) -> Result<(), String> {
        let shown = quoted(name);
        match self.by_letters.insert(name_letters(name).collect(), shown.clone()) {
            Some(other) if other == shown => Err(format!("{shown} is given twice; remove one")),
            Some(other) => Err(format!(
                "{shown} and {other} differ only in case, spaces, `-` or `_`, which parsing ignores; rename one"
            )),
            None => Ok(()),
        }
    }
}

/// `magic_user`, `Magic-User` and `MAGIC USER` all give `MagicUser`.
fn camel_case(name: &str) -> String {
    let name = name.replace(['\'', '’'], "");
    let mut identifier = String::new();
    for word in name.split(|c| c == '_' || !unicode_ident::is_xid_continue(c)) {
        let mut letters = word.chars();
        identifier.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        if word.contains(char::is_lowercase) {
            identifier.extend(letters);
        } else {
            identifier.extend(letters.flat_map(char::to_lowercase));
        }
    }
    identifier
}
