//! `referee tables`: the blocks of a file, and how the lines under a header are taken.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use thac0_sheets::{
    Cell, HeaderShape, LARGEST_FILE, Layout, Line, Part, RowKeys, Search, Sheet, SheetError,
    Wanted, decode,
};

/// In characters.
const PREVIEW_LENGTH: usize = 60;

#[derive(clap::Args)]
pub struct TablesArguments {
    /// A file of tables: CSV, Markdown, HTML, 2DA or aligned text
    file: PathBuf,
    /// The heading of the levels, scores or names, and then those of any columns that are wanted
    headings: Vec<String>,
}

struct Listing<'a> {
    sheet: Sheet,
    line_ends: Vec<usize>,
    out: &'a mut dyn Write,
}

pub fn run(arguments: &TablesArguments, out: &mut dyn Write) -> Result<()> {
    let read = || -> Result<(Sheet, Vec<usize>)> {
        let mut bytes = Vec::new();
        File::open(&arguments.file)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        let text = decode(&bytes).map_err(|cause| match cause {
            SheetError::NotUtf8(line) => anyhow!("line {line}: {cause}"),
            _ => cause.into(),
        })?;
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Ok((Sheet::read(&text, 0..text.len(), None)?, line_ends))
    };
    let (sheet, line_ends) =
        read().map_err(|cause| anyhow!("cannot read `{}`: {cause}", arguments.file.display()))?;
    let mut listing = Listing { sheet, line_ends, out };
    if arguments.headings.is_empty() {
        listing.blocks()
    } else {
        listing.lines(&arguments.headings)
    }
}

impl Listing<'_> {
    fn number(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn blocks(&mut self) -> Result<()> {
        for block in &self.sheet.blocks {
            let first = self.number(block.bytes.start);
            let last = self.number(block.bytes.end.saturating_sub(1)).max(first);
            let text = if block.is_prose() { "the text between the tables" } else { "plain text" };
            let format = block.layout().map_or(text, layout_name);
            writeln!(self.out, "lines {first}-{last}: {format}{}", under(block.titles.iter()))?;
        }
        Ok(())
    }

    fn lines(&mut self, headings: &[String]) -> Result<()> {
        let headings: Vec<Cell> = headings.iter().map(|heading| Cell::new(heading)).collect();
        let parts = self.sheet.find(&[Search::new(headings, HeaderShape::NamedKey)], None);
        let message = "no line has these headings; run this without them to see the blocks";
        ensure!(!parts.is_empty(), message);
        let skip = HashSet::new();
        let accounts = self.sheet.account(&parts, &|part| wanted(part, &skip));
        for (part, account) in parts.iter().zip(accounts) {
            let start = |line: &Line| line.bytes().start;
            let rows = account.rows.iter().map(|row| (start(row), "row".to_owned()));
            let mut verdicts: HashMap<usize, String> = rows.collect();
            for (faults, verdict) in [
                (&account.possible_rows, "passed over, or refused if every field can read it"),
                (&account.faults, "refused"),
            ] {
                verdicts.extend(faults.iter().map(|fault| {
                    (start(&fault.line), format!("{verdict} ({})", fault.objection.cause))
                }));
            }
            let (header, layout) = (&part.header.line, layout_name(part.grid.layout));
            let (number, titles) = (self.number(start(header)), under(part.titles()));
            writeln!(self.out, "line {number}: header in {layout}{titles}: {}", preview(header))?;
            for line in part.lines() {
                let verdict = verdicts.get(&start(&line)).map_or("passed over", String::as_str);
                let number = self.number(start(&line));
                writeln!(self.out, "line {number}: {verdict}: {}", preview(&line))?;
            }
        }
        Ok(())
    }
}

/// The keys are taken for scores if most of them are figures.
fn wanted<'a>(part: &Part<'_>, skip: &'a HashSet<String>) -> Wanted<'a> {
    let mut columns = part.header.columns.iter().map(|columns| columns[0]);
    let key_column = columns.next().unwrap_or(0);
    let figures = part.lines().filter(|line| line.cell(key_column).is_figure()).count();
    let has_scores = 2 * figures > part.body.len();
    let keys = if has_scores { RowKeys::Scores(&Cell::is_figure) } else { RowKeys::Names };
    let value_columns = columns.collect();
    Wanted { keys, key_column, value_columns, filters: Vec::new(), skip, has_lines: false }
}

fn layout_name(layout: Layout) -> &'static str {
    match layout {
        Layout::Html => "HTML",
        Layout::Markdown => "Markdown",
        Layout::TwoDaV1 | Layout::TwoDaV2 => "2DA",
        Layout::Tabs => "tabs",
        Layout::Pipes => "pipes",
        Layout::Semicolons => "semicolons",
        Layout::Commas => "commas",
        Layout::Aligned => "aligned text",
        Layout::SingleSpaces => "single spaces",
    }
}

fn under<'a>(titles: impl Iterator<Item = &'a Cell>) -> String {
    let titles: Vec<String> = titles.map(|title| format!("\"{}\"", cut(title.text()))).collect();
    if titles.is_empty() { String::new() } else { format!(", under {}", titles.join(", ")) }
}

fn preview(line: &Line) -> String {
    let columns = (0..line.width()).take(PREVIEW_LENGTH);
    let cells = columns.map(|column| line.filled(column).map_or("", Cell::text));
    cut(cells.collect::<Vec<&str>>().join(" | ").trim_end())
}

fn cut(text: &str) -> String {
    text.chars().take(PREVIEW_LENGTH).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
