//! Text built without `core::fmt`, so that a compile error and a run-time error read the same.

use core::fmt;

/// Up to `N` bytes of text. A piece that does not fit is cut short.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Message<const N: usize> {
    bytes: [u8; N],
    len: u16,
}

/// Names come from users; cutting them short leaves room for the numbers after them.
const LONGEST_NAME: usize = 48;

impl<const N: usize> Message<N> {
    pub(crate) const fn new() -> Self {
        Self { bytes: [0; N], len: 0 }
    }

    pub const fn as_str(&self) -> &str {
        let Some((written, _)) = self.bytes.split_at_checked(self.len as usize) else { return "" };
        match core::str::from_utf8(written) {
            Ok(text) => text,
            Err(_) => "",
        }
    }

    pub(crate) const fn text(&mut self, text: &str) -> &mut Self {
        let mut rest = prefix(text, N - self.len as usize).as_bytes();
        while let [byte, tail @ ..] = rest {
            self.byte(*byte);
            rest = tail;
        }
        self
    }

    /// At most `limit` bytes of `text`, ending in dots if there was more.
    pub(crate) const fn excerpt(&mut self, text: &str, limit: usize) -> &mut Self {
        if text.len() <= limit {
            self.text(text)
        } else {
            self.text(prefix(text, limit - 3)).text("...")
        }
    }

    pub(crate) const fn name(&mut self, name: &str) -> &mut Self {
        self.excerpt(name, LONGEST_NAME)
    }

    pub(crate) const fn number(&mut self, number: i64) -> &mut Self {
        if number < 0 {
            self.byte(b'-');
        }
        self.digits(number.unsigned_abs());
        self
    }

    pub(crate) const fn signed(&mut self, number: i64) -> &mut Self {
        if number >= 0 {
            self.byte(b'+');
        }
        self.number(number)
    }

    const fn digits(&mut self, number: u64) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.byte(b'0' + (number % 10) as u8);
    }

    const fn byte(&mut self, byte: u8) {
        if (self.len as usize) < N {
            self.bytes[self.len as usize] = byte;
            self.len += 1;
        }
    }
}

const fn prefix(text: &str, mut limit: usize) -> &str {
    while limit < text.len() {
        match text.split_at_checked(limit) {
            Some((head, _)) => return head,
            None => limit -= 1,
        }
    }
    text
}

/// Prints a number with its sign, honouring width and alignment as an integer does.
pub(crate) fn fmt_signed(number: i32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if number < 0 || f.sign_plus() {
        return fmt::Display::fmt(&number, f);
    }
    f.pad_integral(true, "", Message::<12>::new().signed(number as i64).as_str())
}
