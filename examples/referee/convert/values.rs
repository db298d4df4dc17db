//! Accounting for every number after a label.

use std::ops::Range;

use super::labels::{CONDITIONS, OTHER_LABELS, Stat, UNITS, label, starts_with};
use super::tokens::{Kind, Token, is_dash};

/// The values of one stat, and the first token that is no longer about it.
pub struct Values {
    pub ranges: Vec<Range<usize>>,
    pub end: usize,
}

pub struct Reader<'a> {
    pub tokens: &'a [Token<'a>],
    pub stat: Stat,
    /// Whether its numbers can be below zero, so that `-2` in a note may be one of them.
    pub may_be_negative: bool,
}

fn unexplained(token: &Token<'_>) -> String {
    format!("\"{}\" may be another value", token.text)
}

impl Reader<'_> {
    fn at(&self, index: usize, texts: &str) -> bool {
        self.tokens.get(index).is_some_and(|token| token.is(texts))
    }

    fn kind(&self, index: usize) -> Option<Kind> {
        self.tokens.get(index).map(|token| token.kind)
    }

    /// The token after the value that starts at `index`: `5`, `5 [14]` or `[14]`.
    pub fn value_end(&self, index: usize) -> Option<usize> {
        let is_bracket = |index: usize| {
            self.at(index, "[")
                && self.kind(index + 1) == Some(Kind::Number)
                && self.at(index + 2, "]")
        };
        match self.kind(index)? {
            Kind::Number => Some(if is_bracket(index + 1) { index + 4 } else { index + 1 }),
            _ => is_bracket(index).then_some(index + 3),
        }
    }

    fn take(
        &self,
        index: usize,
        end: usize,
        ranges: &mut Vec<Range<usize>>,
    ) -> Result<usize, String> {
        let first = &self.tokens[index];
        if (self.stat != Stat::Bonus && first.text.starts_with('+'))
            || self.at(end, "bonus penalty")
        {
            return Err(format!("\"{}\" looks like a bonus, and not a value", first.text));
        }
        ranges.push(first.range.start..self.tokens[end - 1].range.end);
        Ok(end)
    }

    /// Reads from `index`, where the first value starts. With `is_one_cell`, a `|` ends them.
    pub fn read(&self, mut index: usize, is_one_cell: bool) -> Result<Values, String> {
        let (first, mut ranges) = (index, Vec::new());
        while let Some(token) = self.tokens.get(index) {
            index = if let Some(end) = self.value_end(index) {
                let (is_pair, next_is_word) = (end > index + 1, self.kind(end) == Some(Kind::Word));
                let is_plain =
                    !next_is_word || self.at(end, CONDITIONS) || self.tokens[end].is_capitalized();
                if index > first
                    && self.at(end, UNITS)
                    && !(self.at(index - 1, "/ or |")
                        && self.tokens[end].is_capitalized()
                        && self.kind(end + 1) == Some(Kind::Number))
                {
                    break;
                }
                let is_value = index == first
                    || is_pair
                    || self.at(index - 1, "/ or |")
                    || (self.at(index - 1, ", and to") && is_plain)
                    || ((self.kind(index - 1) == Some(Kind::Number) || self.at(index - 1, ") ]"))
                        && !next_is_word
                        && !token.is_signed());
                if !is_value {
                    return Err(unexplained(token));
                }
                self.take(index, end, &mut ranges)?
            } else if let Some(end) = self.other_armor(index) {
                end
            } else if token.is("(") {
                self.note(index, &mut ranges)?
            } else if token.is("|") && !is_one_cell && self.row_goes_on(index)? {
                index + 1
            } else if self.ends_at(index) {
                break;
            } else if token.kind == Kind::Measure {
                return Err(unexplained(token));
            } else {
                index + 1
            };
        }
        Ok(Values { ranges, end: index })
    }

    fn ends_at(&self, index: usize) -> bool {
        let token = &self.tokens[index];
        let goes_on = || {
            self.value_end(index + 1).is_some()
                || self.at(index + 1, "or and")
                || self.other_armor(index + 1).is_some()
        };
        token.is("; | . ) :")
            || token.is(OTHER_LABELS)
            || (token.kind == Kind::Word
                && (token.is_capitalized() || label(&self.tokens[index..]).is_some()))
            || (token.is(",") && !goes_on())
    }

    /// Passes over `touch 12` or `flat-footed 14`, which the other games have no use for.
    fn other_armor(&self, index: usize) -> Option<usize> {
        let rest = self.tokens.get(index..)?;
        let labels: [&[&str]; 3] =
            [&["touch flatfooted"], &["flat", "-", "footed"], &["flat", "footed"]];
        let after = index + labels.iter().find(|places| starts_with(rest, places))?.len();
        let after = after + usize::from(self.at(after, "ac"));
        let end = after + usize::from(self.kind(after) == Some(Kind::Number));
        Some(
            if self.at(end, "or")
                && self.kind(end + 1) == Some(Kind::Number)
                && self.at(index - 1, ", (")
            {
                end + 2
            } else {
                end
            },
        )
    }

    /// The token after the note that opens at `start`.
    fn note(&self, start: usize, ranges: &mut Vec<Range<usize>>) -> Result<usize, String> {
        let (mut index, mut depth) = (start + 1, 1);
        while let Some(token) = self.tokens.get(index).filter(|_| depth > 0) {
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            index = match (self.other_armor(index), self.value_end(index)) {
                (Some(end), _) => end,
                (_, Some(end)) if self.is_part(index) => end,
                (_, Some(end))
                    if self.at(index - 1, "( , ; or")
                        && (end > index + 1 || self.at(end, CONDITIONS))
                        && !self.at(end, "to") =>
                {
                    self.take(index, end, ranges)?
                }
                (_, Some(_)) => return Err(unexplained(token)),
                _ => index + 1,
            };
        }
        Ok(index)
    }

    /// Whether a number in a note is a part of the sum, as in `(+1 Dex, -2 size)`.
    fn is_part(&self, index: usize) -> bool {
        let token = &self.tokens[index];
        let is_possible = if token.text.starts_with('+') {
            self.stat == Stat::Bonus
        } else {
            self.may_be_negative
        };
        let is_named = self.stat == Stat::Bonus
            && !self.at(index + 1, CONDITIONS)
            && self.kind(index + 1) == Some(Kind::Word);
        token.is_signed() && (!is_possible || is_named)
    }

    /// Whether the cells after the `|` at `index` hold more values.
    fn row_goes_on(&self, index: usize) -> Result<bool, String> {
        let Some(next) = self.tokens.get(index + 1) else { return Ok(false) };
        if self.value_end(index + 1).is_some() || next.is("|") || next.text.chars().all(is_dash) {
            return Ok(true);
        }
        if next.is(OTHER_LABELS) || label(&self.tokens[index + 1..]).is_some() {
            return Ok(false);
        }
        // Words may stand for a value, with more values after them.
        let cells = self.tokens[index + 1..]
            .iter()
            .zip(index + 1..)
            .take(64)
            .filter(|(token, _)| token.is("|"));
        match cells.map(|(_, bar)| bar + 1).find(|&start| self.value_end(start).is_some()) {
            Some(start) => Err(unexplained(&self.tokens[start])),
            None => Ok(false),
        }
    }
}
