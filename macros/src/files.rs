//! Finding the data files that a derive names.

use std::path::{Path, PathBuf};

use thac0_rules::read::{Files, Origin, Sources};
use thac0_rules::report::Report;

use crate::state::{DeriveState, PlaceTokens};

/// Runs `stages` with access to the crate's files, and notes which were read.
pub fn with_sources<T>(
    state: &mut DeriveState<'_>,
    stages: impl FnOnce(&mut Sources<'_>, &mut Report) -> T,
) -> T {
    let mut files = CrateFiles(&state.tokens);
    let mut sources = Sources::new(&mut files);
    let checked = stages(&mut sources, &mut state.report);
    state.files = sources.loaded().map(|(path, _)| path.to_owned()).collect();
    checked
}

struct CrateFiles<'a>(&'a PlaceTokens);

impl Files for CrateFiles<'_> {
    fn find(&mut self, written: &str, origin: Origin<'_>) -> Result<PathBuf, String> {
        let folder_of = |file: &Path| file.parent().map(Path::to_owned);
        let (folders, relative_to) = match origin {
            Origin::File(parent) => ([folder_of(parent), None], "the file that names it"),
            Origin::Outside(place) => {
                // Without Cargo, the working folder stands in.
                let manifest = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
                let source = self.0.span(place);
                let source = proc_macro::is_available().then(|| source.unwrap().local_file());
                let folders =
                    [Some(manifest.into()), source.flatten().as_deref().and_then(folder_of)];
                (folders, "the crate's Cargo.toml, or else to this source file")
            }
        };
        let absolute = |folder: PathBuf| std::path::absolute(folder.join(written)).ok();
        match folders.into_iter().flatten().filter_map(absolute).find(|path| path.exists()) {
            Some(path) if path.to_str().is_some() => Ok(path),
            Some(_) => Err(format!(
                "the full path of `{written}` is not Unicode, so the compiler cannot watch it; move the crate"
            )),
            None => Err(format!("cannot find `{written}`; the path is relative to {relative_to}")),
        }
    }
}
