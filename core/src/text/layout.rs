//! Width, alignment and precision for values that print themselves in several pieces.

use core::fmt::{self, Display, Formatter, Write};

use crate::text::message::Message;

/// An explanation with every clause and the widest numbers takes under 200 bytes.
type Line = Message<256>;

/// Whether the caller wrote something like `{:<40}` or `{:.20}`.
pub(crate) fn is_asked(f: &Formatter<'_>) -> bool {
    f.width().is_some() || f.precision().is_some()
}

/// Prints `value` as if it were one `str`. Not inlined, so a plain `{}` has no buffer on its stack.
#[inline(never)]
pub(crate) fn apply(value: &dyn Display, f: &mut Formatter<'_>) -> fmt::Result {
    let mut line = Line::new();
    write!(line, "{value}")?;
    f.pad(line.as_str())
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text(text);
        Ok(())
    }
}
