//! `referee convert`. It converts only what is certain, and reports any other line that has a label
//! and a number. No byte outside a converted field changes.
//!
//! When a page is misread, make a rule stricter so that the page is reported. Add no special case.

// Each module uses only those above it.
mod words;

mod labels;

mod finding;
mod page;

mod cells;
mod values;

mod fields;

mod table;

mod conversion;
mod lines;

mod rewrite;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{BufRead, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use clap::{Args, ValueEnum};
use thac0::dynamic::{Convention, Game};

use self::conversion::GameConversion;
use crate::games;

/// In bytes. A file is read whole, since a column is converted whole.
const LARGEST_INPUT: u64 = 4 << 20;

#[derive(Args)]
pub struct ConvertArguments {
    /// The game that the lines are written for: its name, or a system file
    #[arg(long, value_parser = games::named)]
    from: Game,
    /// The game to rewrite them for [default: the same]
    #[arg(long, value_parser = games::named)]
    to: Option<Game>,
    /// How a plain "AC" is written in the input: descending, ascending or between [default: as its game does]
    #[arg(long)]
    from_convention: Option<Convention>,
    /// How to write the output [default: as its game does]
    #[arg(long)]
    convention: Option<OutputOption>,
    /// Keep the number printed in this convention: descending, ascending or between [default: line up the unarmoured values]
    #[arg(long)]
    keep: Option<Convention>,
    /// Files, or stat lines [default: standard input]
    lines: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum OutputOption {
    Descending,
    Ascending,
    /// As in "AC 5 [14]"
    Both,
}

/// `Ok(false)` if some lines were reported.
pub fn run(
    arguments: &ConvertArguments,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
    log: &mut dyn Write,
) -> Result<bool> {
    let conversion = GameConversion::new(arguments)?;
    let (mut out, mut log) = (BufWriter::new(out), BufWriter::new(log));
    let (mut converted, mut reported) = (0, 0);
    // Each report is prefixed with `source`, and its line number is offset by `lines_before`.
    let mut convert = |source: &str, lines_before: usize, input: &mut dyn Read| {
        let mut file = Vec::new();
        if input.take(LARGEST_INPUT + 1).read_to_end(&mut file)? as u64 > LARGEST_INPUT {
            bail!("{source}the input is past the limit of 4 MiB; convert it in parts");
        }
        converted += rewrite::rewrite(&conversion, &file, &mut out, &mut |line, cause| {
            reported += 1;
            writeln!(log, "{source}line {} is unchanged: {cause}", lines_before + line)
        })?;
        Ok(out.flush().and(log.flush())?)
    };
    if arguments.lines.is_empty() {
        convert("", 0, input)?;
    }
    for (given, earlier) in arguments.lines.iter().zip(0..) {
        let path = Path::new(given);
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let is_file_name = extension.starts_with(char::is_alphabetic) && !given.contains(' ');
        if path.is_dir() {
            bail!("cannot read {given}: it is a folder; name the files in it");
        } else if path.exists() || is_file_name {
            let file = File::open(path).map_err(|error| anyhow!("cannot read {given}: {error}"));
            convert(&format!("{given}: "), 0, &mut file?)?;
        } else {
            convert("", earlier, &mut format!("{given}\n").as_bytes())?;
        }
    }
    let lines = if converted == 1 { "line" } else { "lines" };
    writeln!(log, "{converted} {lines} converted, {reported} reported")?;
    log.flush()?;
    Ok(reported == 0)
}
