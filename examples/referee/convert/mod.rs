//! `referee convert`: a line is converted whole, or reported and left alone.

mod labels;
mod route;
mod stats;
mod tokens;
mod values;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use clap::{Args, ValueEnum};
use thac0::dynamic::{Convention, Game};

use self::route::Route;
use self::stats::Finder;
use crate::{AnyError, games};

#[derive(Args)]
pub struct Arguments {
    /// The game that the lines are written for: its name, or a system file
    #[arg(long, value_parser = games::named)]
    from: Game,
    /// The game to rewrite them for [default: the same]
    #[arg(long, value_parser = games::named)]
    to: Option<Game>,
    /// How a plain "AC" is written in the input [default: as its game does]
    #[arg(long)]
    from_convention: Option<Style>,
    /// How to write the output [default: as its game does]
    #[arg(long)]
    convention: Option<Output>,
    /// Keep the number printed in this convention [default: line up the unarmoured values]
    #[arg(long)]
    keep: Option<Style>,
    /// Files, or stat lines [default: standard input]
    lines: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Style {
    Descending,
    Ascending,
    Between,
}

impl Style {
    fn convention(self) -> Convention {
        match self {
            Self::Descending => Convention::Descending,
            Self::Ascending => Convention::Ascending,
            Self::Between => Convention::Between,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Output {
    Descending,
    Ascending,
    /// As in "AC 5 [14]"
    Both,
}

struct Job<'a> {
    route: Route,
    finder: Finder,
    out: &'a mut dyn Write,
    log: &'a mut dyn Write,
    converted: u64,
    reported: u64,
}

/// `Ok(false)` if some lines were reported.
pub fn run(
    arguments: &Arguments,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
    log: &mut dyn Write,
) -> Result<bool, AnyError> {
    let route = Route::new(arguments)?;
    let mut job = Job { finder: route.finder(), route, out, log, converted: 0, reported: 0 };
    if arguments.lines.is_empty() {
        job.convert("", 0, input)?;
    }
    for (given, earlier) in arguments.lines.iter().zip(0..) {
        let path = Path::new(given);
        let has_extension = path
            .extension()
            .is_some_and(|extension| extension.to_string_lossy().starts_with(char::is_alphabetic));
        if path.exists() || (has_extension && !given.contains(' ')) {
            let unreadable =
                |error: &dyn std::fmt::Display| format!("cannot read {given}: {error}");
            let file = File::open(path).map_err(|error| unreadable(&error))?;
            if path.is_dir() {
                return Err(unreadable(&"it is a folder; name the files in it").into());
            }
            job.convert(&format!("{given}: "), 0, &mut BufReader::new(file))?;
        } else {
            job.convert("", earlier, &mut format!("{given}\n").as_bytes())?;
        }
    }
    let lines = if job.converted == 1 { "line" } else { "lines" };
    writeln!(job.log, "{} {lines} converted, {} reported", job.converted, job.reported)?;
    Ok(job.reported == 0)
}

impl Job<'_> {
    /// Reports start with `source`, and count lines on from `number`.
    fn convert(
        &mut self,
        source: &str,
        mut number: u64,
        input: &mut dyn BufRead,
    ) -> Result<(), AnyError> {
        let mut line = Vec::new();
        while input.read_until(b'\n', &mut line)? > 0 {
            number += 1;
            match self.rewritten(&line) {
                Ok(rewritten) => {
                    self.converted += u64::from(rewritten.is_some());
                    self.out.write_all(rewritten.as_ref().map_or(&line, |text| text.as_bytes()))?;
                }
                Err(error) => {
                    self.reported += 1;
                    writeln!(self.log, "{source}line {number} is unchanged: {error}")?;
                    self.out.write_all(&line)?;
                }
            }
            line.clear();
        }
        Ok(())
    }

    /// `None` for a line with nothing to convert.
    fn rewritten(&mut self, line: &[u8]) -> Result<Option<String>, AnyError> {
        let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
        let text = text.ok_or("it is not UTF-8; save the file as UTF-8")?;
        let found =
            self.finder.find(text).map_err(|cause| format!("{cause}; convert it by hand"))?;
        Ok((!found.is_empty()).then(|| self.route.rewrite(text, &found)).transpose()?)
    }
}
