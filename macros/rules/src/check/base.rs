//! Finding the system that a definition `extends`.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use thac0_core::__private::is_same_name;
use thac0_games::GAMES;

use crate::read::Sources;
use crate::report::{At, Report, SourceFile, listed, quoted};

const MOST_STEPS: usize = 8;

/// The definitions that are being checked, each of which extends the next. `None` is an attribute.
pub type Chain = Vec<Option<Rc<SourceFile>>>;

/// The text of the base, and the chain that leads to it.
pub fn find(
    extends: &At<String>,
    mut chain: Chain,
    sources: &mut Sources<'_>,
    report: &mut Report,
) -> Option<(Rc<SourceFile>, Chain)> {
    chain.push(report.source(extends.place).cloned());
    let is_file =
        Path::new(&extends.value).extension().is_some_and(|end| end.eq_ignore_ascii_case("toml"));
    let source = if is_file { sources.load(extends, report)? } else { built_in(extends, report)? };
    let files = || chain.iter().flatten();
    if files().any(|file| Rc::ptr_eq(file, &source)) {
        let cycle = files().skip_while(|file| !Rc::ptr_eq(file, &source)).chain([&source]);
        let names: Vec<String> = cycle.map(|file| format!("`{}`", file.shown)).collect();
        let names = names.join(" extends ");
        return report.fail(extends.place, format!("this goes round in a circle: {names}; let one of them extend a built-in game, or stand alone"));
    }
    if chain.len() > MOST_STEPS {
        let limit = format!("this is past the limit of {MOST_STEPS} steps of `extends`");
        return report.fail(extends.place, limit + "; merge some of the files");
    }
    // Steps between built-in games do not count towards the limit.
    Some((source, if is_file { chain } else { Chain::new() }))
}

fn built_in(name: &At<String>, report: &mut Report) -> Option<Rc<SourceFile>> {
    let Some((game, text)) = GAMES.iter().find(|(game, _)| is_same_name(game, name)) else {
        let message = format!(
            "{} is no built-in game, and a system file's path ends in `.toml`; the games are {}",
            quoted(name),
            listed(GAMES.iter().map(|&(game, _)| game), "and")
        );
        return report.fail(name.place, message);
    };
    let anchor = report.anchor(name.place);
    Some(Rc::new(SourceFile::new((*game).to_owned(), PathBuf::new(), anchor, (*text).to_owned())))
}
