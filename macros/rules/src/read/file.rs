//! Data files, which come through a reader that the caller supplies.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use thac0_sheets::{LARGEST_FILE, SheetError, decode};

use crate::report::{At, Place, Report, SourceFile};

/// Where a path was written.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Outside(Place),
    File(&'a Path),
}

pub trait Files {
    /// The canonical path of the file that `written` names, or a complete error message.
    fn find(&mut self, written: &str, origin: Origin<'_>) -> Result<PathBuf, String>;

    /// The bytes of a file that `find` gave. It need not read past the limit on size.
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        // Asked before opening, because opening a pipe would wait for a writer.
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("it is a folder or a device; name a text file"));
        }
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// The files read so far.
pub struct Sources<'a> {
    files: &'a mut dyn Files,
    loaded: Vec<Rc<SourceFile>>,
    /// The path that each name led to, in the order asked.
    pub found: Vec<PathBuf>,
}

impl<'a> Sources<'a> {
    pub fn new(files: &'a mut dyn Files) -> Self {
        Self { files, loaded: Vec::new(), found: Vec::new() }
    }

    /// The path and the text of each file that was read.
    pub fn loaded(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.loaded.iter().map(|source| (&*source.path, &*source.text))
    }

    /// Loads a file once, however many tables name it.
    pub(crate) fn load(
        &mut self,
        given_path: &At<String>,
        report: &mut Report,
    ) -> Option<Rc<SourceFile>> {
        // A definition saved on Windows has to build everywhere.
        let relative = given_path.replace('\\', "/");
        let beside = |shown: &str| Path::new(shown).with_file_name(&relative).display().to_string();
        let (origin, shown) = match report.source(given_path.place) {
            Some(parent) => (Origin::File(&parent.path), beside(&parent.shown)),
            None => (Origin::Outside(given_path.place), given_path.value.clone()),
        };
        let path = match self.files.find(&relative, origin) {
            Ok(path) => path,
            Err(message) => return report.fail(given_path.place, message),
        };
        self.found.push(path.clone());
        if let Some(loaded) = self.loaded.iter().find(|source| source.path == path) {
            return Some(Rc::clone(loaded));
        }
        let message = match self.files.read(&path).map(|bytes| decode(&bytes)) {
            Ok(Ok(text)) => {
                let source =
                    Rc::new(SourceFile::new(shown, path, report.anchor(given_path.place), text));
                self.loaded.push(Rc::clone(&source));
                return Some(source);
            }
            Ok(Err(cause @ SheetError::NotUtf8(line))) => format!("{shown}:{line}: {cause}"),
            Ok(Err(cause)) => format!("cannot read `{}`: {cause}", given_path.value),
            Err(cause) => format!("cannot read `{}`: {cause}", given_path.value),
        };
        report.fail(given_path.place, message)
    }
}
