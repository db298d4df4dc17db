//! Where things were written, and what is wrong with them.

mod source;
mod wording;

use std::ops::{Deref, Range};
use std::rc::Rc;

use thac0_core::__private::MOST_ERRORS;

pub use self::source::SourceFile;
pub use self::wording::{listed, quoted};

/// A position in an attribute or a file. It is an index into the [`Report`], so that it can travel
/// through serde as a number, and places are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub(crate) usize);

/// A value, and where it was written.
#[derive(Clone, Copy, Debug)]
pub struct At<T> {
    pub value: T,
    pub place: Place,
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// An error, ready to be shown.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// Where the caller should show it: its own place, or the path that led to its file.
    pub anchor: Place,
    /// In a file, this starts with `file:line:column` and ends with a snippet.
    pub message: String,
}

/// Who reads the errors.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Audience {
    /// Someone who can change the keys of an attribute or a system file, as well as its tables.
    #[default]
    Author,
    /// Someone who has only a table's file.
    TableEditor,
}

impl Audience {
    /// The advice that this audience can follow.
    pub fn advice<'a>(self, with_keys: &'a str, without: &'a str) -> &'a str {
        if self == Self::Author { with_keys } else { without }
    }
}

#[derive(Default)]
pub struct Report {
    pub audience: Audience,
    /// Indexed by [`Place`]. `None` for one from [`Self::place_outside`].
    locations: Vec<Option<(Rc<SourceFile>, Range<usize>)>>,
    errors: Vec<(Place, String)>,
    unreported: usize,
}

impl Report {
    pub fn new(audience: Audience) -> Self {
        Self { audience, ..Self::default() }
    }

    /// A place that only the caller can show, such as a token of an attribute.
    pub fn place_outside(&mut self) -> Place {
        self.locations.push(None);
        Place(self.locations.len() - 1)
    }

    pub(crate) fn place_in(&mut self, source: &Rc<SourceFile>, range: Range<usize>) -> Place {
        self.locations.push(Some((Rc::clone(source), range)));
        Place(self.locations.len() - 1)
    }

    pub fn error(&mut self, place: Place, message: impl Into<String>) {
        if self.is_full() {
            self.unreported += 1;
        } else {
            self.errors.push((place, message.into()));
        }
    }

    /// Reports an error, and returns `None` for the caller to pass on.
    pub fn fail<T>(&mut self, place: Place, message: impl Into<String>) -> Option<T> {
        self.error(place, message);
        None
    }

    pub fn is_clean(&self) -> bool {
        self.errors.is_empty()
    }

    pub(crate) fn count(&self) -> usize {
        self.errors.len() + self.unreported
    }

    /// Whether further errors would only be counted.
    pub(crate) fn is_full(&self) -> bool {
        self.errors.len() >= MOST_ERRORS
    }

    /// `place` itself or, if it is in a file, the caller's place that led there.
    pub fn anchor(&self, place: Place) -> Place {
        self.source(place).map_or(place, |source| source.anchor)
    }

    pub(crate) fn source(&self, place: Place) -> Option<&Rc<SourceFile>> {
        self.locations[place.0].as_ref().map(|(source, _)| source)
    }

    /// `file:line:column` and a snippet, if `place` is in a file.
    pub fn point_at(&self, place: Place) -> Option<(String, String)> {
        self.locations[place.0].as_ref().map(|(source, range)| source.point_at(range))
    }

    /// In reading order.
    pub fn errors(&self) -> Vec<Diagnostic> {
        let mut errors = self.errors.clone();
        errors.sort_by_key(|&(place, _)| place);
        if let Some(&(place, _)) = errors.last().filter(|_| self.unreported > 0) {
            let more = format!("{} more errors are not shown; mend these first", self.unreported);
            errors.push((place, more));
        }
        errors.iter().map(|(place, message)| self.render(*place, message)).collect()
    }

    pub fn render(&self, place: Place, message: &str) -> Diagnostic {
        let message = match self.point_at(place) {
            Some((position, snippet)) => format!("{position}: {message}\n{snippet}"),
            None => message.to_owned(),
        };
        Diagnostic { anchor: self.anchor(place), message }
    }
}
