//! Cells between commas, semicolons or tabs, by RFC 4180.
//!
//! - A cell in quotes may hold the separator, line ends and `""`. Spaces may come before the quote.
//! - A quote anywhere else is text. One that is never closed spoils only its own line.
//! - Rows may differ in width.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::cell::{CellMaker, CellStyle};
use crate::line::{Line, LineKind};

pub struct RecordSplitter {
    byte: u8,
    reader: Reader,
    /// The text that the last open quote ran over, which is not searched for a quote again.
    unclosed: Range<usize>,
}

impl RecordSplitter {
    pub fn new(byte: u8) -> Self {
        Self { byte, reader: ReaderBuilder::new().delimiter(byte).build(), unclosed: 0..0 }
    }

    /// The record that starts with `line`. A cell in quotes may run on as far as `end`.
    pub fn line(
        &mut self,
        maker: &mut CellMaker<'_>,
        line: Range<usize>,
        end: usize,
    ) -> Option<Line> {
        let text = maker.text;
        let limit = if self.unclosed.contains(&line.start) { line.end } else { end };
        let pieces = self.split(text, line.start..limit);
        let record = line.start..pieces.last().map_or(line.end, |last| last.end);
        if pieces.iter().all(|piece| is_closed(text[piece.clone()].trim())) {
            return Line::cut(maker, record, &pieces, CellStyle::Quoted);
        }
        if limit == end {
            self.unclosed = line.end..record.end;
        }
        let pieces = self.split(text, line.clone());
        // At the very end of the file, it swallows nothing.
        let rest = text[pieces.last()?.start..end].trim_end();
        let kind = if rest.contains(['\n', self.byte.into()]) {
            LineKind::OpenQuote
        } else {
            LineKind::None
        };
        Some(Line::cut(maker, line, &pieces, CellStyle::Quoted)?.with_kind(kind))
    }

    /// The cells of the record that `within` starts with.
    fn split(&mut self, text: &str, within: Range<usize>) -> Vec<Range<usize>> {
        let (mut pieces, mut start, mut at) = (Vec::new(), within.start, within.start);
        let bytes = &text.as_bytes()[..within.end];
        self.reader.reset();
        loop {
            let padding =
                bytes[at..].iter().take_while(|&&byte| at == start && byte == b' ').count();
            at += if bytes.get(at + padding) == Some(&b'"') { padding } else { 0 };
            let (result, read, _) = self.reader.read_field(&bytes[at..], &mut [0; 256]);
            at += read;
            let is_last = match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => true,
            };
            let has_end = read > 0 && [self.byte, b'\n'].contains(&bytes[at - 1]);
            pieces.push(start..at - usize::from(has_end));
            if is_last {
                return pieces;
            }
            start = at;
        }
    }
}

fn is_closed(cell: &str) -> bool {
    let is_whole = cell.ends_with('"') || !cell.contains('\n');
    !cell.starts_with('"') || (is_whole && cell.matches('"').count().is_multiple_of(2))
}
