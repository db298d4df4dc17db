//! Names from a definition can be printed, and make distinct Rust variants.

use std::collections::HashMap;

use thac0_core::__private::name_letters;

use crate::report::{At, Report, quoted};

pub fn printable(name: &At<String>, report: &mut Report) -> Option<String> {
    if name.trim().is_empty() || name.contains(char::is_control) {
        return report.fail(
            name.place,
            "a name cannot be blank or hold a control character; write it on one line",
        );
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

impl Name {
    /// Every name among `names` with the index of its item, and how an error lists them.
    pub fn index<'a>(
        names: impl Iterator<Item = &'a Self> + Clone,
    ) -> (Vec<(&'a str, u16)>, String) {
        let all = names.clone().zip(0..).flat_map(|(name, index)| {
            [&name.written].into_iter().chain(&name.also).map(move |text| (text.as_str(), index))
        });
        let own: Vec<&str> = names.map(|name| name.written.as_str()).collect();
        (all.collect(), format!("one of {}", own.join(", ")))
    }
}

/// The names taken so far in one enum.
#[derive(Default)]
pub struct Variants {
    by_spelling: HashMap<String, String>,
    by_letters: HashMap<String, String>,
}

impl Variants {
    /// A faulty name is reported, and its table can still be checked.
    pub fn add(&mut self, name: &At<String>, report: &mut Report) -> Name {
        let spelt = camel_case(name);
        if printable(name, report).is_some()
            && let Err(message) = self.take(name, &spelt)
        {
            report.error(name.place, message);
        }
        Name {
            written: name.value.clone(),
            variant: At { value: spelt, place: name.place },
            also: Vec::new(),
        }
    }

    /// Another name that parses to the variant that was added last.
    pub fn also(&mut self, name: &At<String>, report: &mut Report) -> Option<String> {
        let name = printable(name, report).map(|value| At { value, place: name.place })?;
        match self.take_letters(&name) {
            Ok(()) => Some(name.value),
            Err(message) => report.fail(name.place, message),
        }
    }

    fn take(&mut self, name: &str, spelt: &str) -> Result<(), String> {
        let shown = quoted(name);
        // `ALL` is the list of the variants.
        let is_reserved = matches!(spelt, "Self" | "ALL");
        if is_reserved || !spelt.starts_with(unicode_ident::is_xid_start) {
            let cause = if is_reserved {
                "that name is reserved"
            } else {
                "a variant must start with a letter"
            };
            let spelt = quoted(spelt);
            return Err(format!(
                "{shown} cannot become the variant {spelt}, since {cause}; rename it"
            ));
        }
        if let Some(other) = self.by_spelling.insert(spelt.to_owned(), shown.clone()) {
            return Err(format!(
                "{shown} and {other} would both be the variant `{spelt}`; rename one"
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
    let mut spelt = String::new();
    for word in name.split(|c| c == '_' || !unicode_ident::is_xid_continue(c)) {
        let mut letters = word.chars();
        spelt.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        if word.contains(char::is_lowercase) {
            spelt.extend(letters);
        } else {
            spelt.extend(letters.flat_map(char::to_lowercase));
        }
    }
    spelt
}
