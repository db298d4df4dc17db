//! Opening a file of tables, as the keys `file`, `lines` and `format` ask.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::rc::Rc;

use thac0_sheets::{Format, Sheet, SheetError};

use super::SpannedError;
use crate::read::model::{FormatName, ProgressionKeys};
use crate::read::{Key, Sources};
use crate::report::{At, Report, SourceFile, quoted};

pub struct File {
    pub source: Rc<SourceFile>,
    pub sheet: Sheet,
    /// The bytes that were read.
    range: Range<usize>,
    /// Whether the key `lines` was given.
    pub(super) has_lines: bool,
    format: Option<Format>,
}

impl File {
    pub(super) fn report(
        &self,
        errors: impl IntoIterator<Item = SpannedError>,
        report: &mut Report,
    ) {
        for (range, message) in errors {
            let place = report.place_in(&self.source, range);
            report.error(place, message);
        }
    }
}

/// Keeps only the last file that was opened, so that the memory of several does not add up.
pub struct Sheets<'a, 'b> {
    sources: &'a mut Sources<'b>,
    last: Option<File>,
}

impl<'a, 'b> Sheets<'a, 'b> {
    pub fn new(sources: &'a mut Sources<'b>) -> Self {
        Self { sources, last: None }
    }

    pub fn open(
        &mut self,
        path: &At<String>,
        lines: &Key<String>,
        format: &Key<FormatName>,
        report: &mut Report,
    ) -> Option<&File> {
        // More errors would not be shown, so they are not worth finding.
        let source = self.sources.load(path, report).filter(|_| !report.is_full())?;
        let range = match lines {
            Key::Absent => 0..source.text.len(),
            _ => bytes_of(lines.given()?, &source, report)?,
        };
        let format = if format.is_present() { Some(format.get()?.into()) } else { None };
        let has_lines = lines.is_present();
        self.last.take_if(|last| {
            let is_same_selection =
                (&last.range, last.has_lines, last.format) == (&range, has_lines, format);
            !Rc::ptr_eq(&last.source, &source) || !is_same_selection
        });
        if self.last.is_none() {
            match Sheet::read(&source.text, range.clone(), format) {
                Ok(sheet) => self.last = Some(File { source, sheet, range, has_lines, format }),
                Err(error) => {
                    let at = if let SheetError::TooManyCopies(at) = error { at } else { 0 };
                    let place = report.place_in(&source, at..at);
                    report.error(place, error.to_string());
                }
            }
        }
        self.last.as_ref()
    }
}

/// What `check` gives for each of `items`. Those of one file are checked together, so that the
/// file is read once.
pub fn in_file_order<T, U>(
    items: Vec<(T, &At<ProgressionKeys>)>,
    mut check: impl FnMut(T, &At<ProgressionKeys>) -> Option<U>,
) -> Vec<U> {
    let text = |key: &Key<String>| key.given().map(|text| text.value.clone());
    let mut items: Vec<_> = items.into_iter().enumerate().collect();
    let mut first_uses = HashMap::new();
    items.sort_by_cached_key(|(index, (_, keys))| {
        let ProgressionKeys { file, lines, format, .. } = &keys.value;
        let sheet = (text(file), text(lines), format.get().map(Format::from));
        *first_uses.entry(sheet).or_insert(*index)
    });
    let checked = items.into_iter().map(|(index, (item, keys))| (index, check(item, keys)));
    checked.collect::<BTreeMap<usize, Option<U>>>().into_values().flatten().collect()
}

fn bytes_of(lines: &At<String>, source: &SourceFile, report: &mut Report) -> Option<Range<usize>> {
    let number = |text: &str| text.trim().parse::<usize>().ok().filter(|&number| number > 0);
    let key = thac0_sheets::key(lines);
    let ends = key.split_once('-').and_then(|(first, last)| number(first).zip(number(last)));
    let count = source.text.lines().count();
    let cause = match ends {
        None => {
            "is not a range of lines; give the first and the last, from 1, as in `12-40`".to_owned()
        }
        Some((first, last)) if last < first => {
            "runs backwards; put the first line first".to_owned()
        }
        Some((_, last)) if last > count => {
            format!("goes past the end of {}; its last line is {count}", quoted(&source.shown))
        }
        Some((first, last)) => {
            let start_of =
                |line: usize| source.text.split_inclusive('\n').take(line).map(str::len).sum();
            return Some(start_of(first - 1)..start_of(last));
        }
    };
    report.fail(lines.place, format!("{} {cause}", quoted(lines)))
}
