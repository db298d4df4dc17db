//! Finding the armour classes and attacks in a line.

use std::ops::Range;

use super::labels::{Stat, label, starts_with};
use super::tokens::{self, Kind, Token, is_dash};
use super::values::Reader;

pub struct Found {
    pub stat: Stat,
    pub label: Label,
    pub values: Vec<Range<usize>>,
}

pub enum Label {
    Before(Range<usize>),
    /// `+4 to hit`, whose words go if it becomes a THAC0.
    After(Range<usize>),
    /// `+4 melee`, whose words stay.
    Implied,
    /// In the header of its column.
    Above,
}

/// What is known about the lines, which for a table includes its header.
pub struct Finder {
    pub has_descending_armor: bool,
    pub has_bonuses: bool,
    /// The columns of the table that the last line was in, in order.
    pub columns: Vec<(usize, Stat)>,
}

impl Finder {
    /// The stats in order, or why the line is doubtful.
    pub fn find(&mut self, line: &str) -> Result<Vec<Found>, String> {
        let tokens = tokens::split(line);
        if !tokens.iter().any(|token| token.is("|")) {
            self.columns.clear();
        } else if let Some(found) = self.header(&tokens) {
            return Ok(found);
        } else if !self.columns.is_empty() {
            return self.row(&tokens);
        }
        let (mut found, mut index, mut is_attack_line) = (Vec::new(), 0, false);
        let is_stat_line = tokens.iter().any(|token| token.text == "HD");
        while index < tokens.len() {
            is_attack_line |= starts_with(&tokens[index..], &["attack attacks atk", ": |"])
                && !(index > 0 && tokens[index - 1].is("special"));
            index = match label(&tokens[index..]) {
                Some((stat, length)) => {
                    self.labelled(&tokens, stat, index..index + length, is_stat_line, &mut found)?
                }
                None => self.unlabelled(&tokens, index, is_attack_line, &mut found),
            };
        }
        Ok(found)
    }

    fn reader<'a>(&self, tokens: &'a [Token<'a>], stat: Stat) -> Reader<'a> {
        let may_be_negative = !stat.is_armor()
            || stat == Stat::DescendingArmor
            || (stat == Stat::Armor && self.has_descending_armor);
        Reader { tokens, stat, may_be_negative }
    }

    /// Reads the stat whose label is the tokens `own`, and gives the token after it.
    fn labelled(
        &self,
        tokens: &[Token<'_>],
        stat: Stat,
        own: Range<usize>,
        is_stat_line: bool,
        found: &mut Vec<Found>,
    ) -> Result<usize, String> {
        let (reader, range) = (
            self.reader(tokens, stat),
            tokens[own.start].range.start..tokens[own.end - 1].range.end,
        );
        let (name, before) =
            (tokens[own.start].text, own.start.checked_sub(1).map(|index| &tokens[index]));
        let has_grapple = starts_with(&tokens[own.end..], &["/", "grapple"]);
        let after = own.end + 2 * usize::from(has_grapple);
        let first =
            after + tokens[after..].iter().take_while(|token| token.is(": = | of is")).count();
        let is_mention = before.is_some_and(|word| word.is("to touch footed flatfooted"))
            || (tokens[own.start].is("ab")
                && name != "AB"
                && first == after
                && reader.value_end(first).is_none());
        let Some(first_end) = reader.value_end(first).filter(|_| !is_mention) else {
            let is_in_prose =
                before.is_some_and(|word| word.kind == Kind::Word && !word.is_capitalized());
            let is_announced = tokens.get(after).is_some_and(|next| next.is(": |"))
                || (!is_in_prose && (is_stat_line || !found.is_empty()));
            let rest = tokens[first..]
                .iter()
                .take(4)
                .take_while(|token| !token.is(". , ; by") && !token.is_capitalized());
            let has_number = rest.into_iter().any(|token| {
                token.kind != Kind::Word && token.text.starts_with(|c: char| c.is_ascii_digit())
            });
            return if !is_mention && (is_announced || has_number) {
                Err(format!("\"{name}\" has no plain number after it"))
            } else {
                Ok(own.end)
            };
        };
        if tokens[first].text.starts_with('—') && tokens[first].range.start == range.end {
            return Err(format!("the dash after \"{name}\" may be a minus, or only a separator"));
        }
        let mut values = reader.read(first, false)?;
        let is_inner_cell = own.start > 1
            && tokens[own.start - 1].is("|")
            && tokens[own.start - 2].kind == Kind::Word;
        if is_inner_cell
            && tokens[first_end..values.end].iter().any(|token| token.is("|"))
            && values.ranges.len() > 1
        {
            return Err(format!("\"{name}\" heads a column of a matrix"));
        }
        if has_grapple {
            // In each cell, only the number before the slash is the attack.
            let is_grapple = |range: &Range<usize>| {
                tokens[tokens.partition_point(|token| token.range.start < range.start) - 1].is("/")
            };
            values.ranges.retain(|range| !is_grapple(range));
        } else if stat == Stat::Bonus && rises(&tokens[first..values.end]) {
            return Err(format!(
                "the bonuses after \"{name}\" rise, so they are not one full round"
            ));
        }
        found.push(Found { stat, label: Label::Before(range), values: values.ranges });
        Ok(values.end)
    }

    /// `+4 to hit` and `+6/+1 melee`. In an older stat line these are modifiers, which stay.
    fn unlabelled(
        &self,
        tokens: &[Token<'_>],
        index: usize,
        is_attack_line: bool,
        found: &mut Vec<Found>,
    ) -> usize {
        if !tokens[index].is_signed() {
            return index + 1;
        }
        let later = tokens[index + 1..]
            .chunks_exact(2)
            .take_while(|pair| pair[0].is("/") && pair[1].is_signed())
            .count();
        let (end, before) = (index + 1 + 2 * later, &tokens[index.saturating_sub(3)..index]);
        let values =
            tokens[index..end].iter().step_by(2).map(|token| token.range.clone()).collect();
        let is_second =
            before.len() == 3 && starts_with(before, &["to", "hit", "("]) && !found.is_empty();
        let is_announced = starts_with(before, &["weapon spell melee ranged", "attack", ":"])
            || (self.has_bonuses
                && is_attack_line
                && before.last().is_some_and(|colon| colon.is(":")))
            || starts_with(&tokens[end..], &["to", "hit", "with", "spell", "attacks"]);
        if starts_with(&tokens[end..], &["to", "hit"]) && (is_announced || is_second) {
            found.push(Found {
                stat: Stat::Bonus,
                label: Label::After(tokens[end - 1].range.end..tokens[end + 1].range.end),
                values,
            });
        } else if self.has_bonuses
            && starts_with(&tokens[end..], &["melee ranged"])
            && (is_attack_line || starts_with(&tokens[end + 1..], &["( touch"]))
        {
            found.push(Found { stat: Stat::Bonus, label: Label::Implied, values });
        }
        end
    }

    /// A row of several words, some of them labels, heads a table with a column for each.
    fn header(&mut self, tokens: &[Token<'_>]) -> Option<Vec<Found>> {
        let filled = cells(tokens).filter(|(_, cell)| !cell.is_empty());
        let whole_label = |cell: &Range<usize>| {
            label(&tokens[cell.clone()])
                .filter(|&(_, length)| length == cell.len())
                .map(|(stat, _)| stat)
        };
        let labels: Vec<(usize, Stat, Range<usize>)> = filled
            .clone()
            .filter_map(|(column, cell)| Some((column, whole_label(&cell)?, cell)))
            .collect();
        let is_words = tokens.iter().all(|token| matches!(token.kind, Kind::Word | Kind::Mark));
        let is_first_alone =
            labels.len() == 1 && filled.clone().next()?.0 == labels[0].0 && filled.count() < 3;
        if labels.is_empty() || !is_words || is_first_alone {
            return None;
        }
        self.columns = labels.iter().map(|&(column, stat, _)| (column, stat)).collect();
        let found = labels.into_iter().map(|(_, stat, cell)| Found {
            stat,
            label: Label::Before(tokens[cell.start].range.start..tokens[cell.end - 1].range.end),
            values: Vec::new(),
        });
        Some(found.collect())
    }

    fn row(&self, tokens: &[Token<'_>]) -> Result<Vec<Found>, String> {
        let mut found = Vec::new();
        for (column, cell) in cells(tokens) {
            let Ok(index) = self.columns.binary_search_by_key(&column, |&(column, _)| column)
            else {
                continue;
            };
            let (stat, cell) = (self.columns[index].1, &tokens[cell]);
            if cell.iter().all(|token| token.is(":") || token.text.chars().all(is_dash)) {
                continue;
            }
            let reader = self.reader(cell, stat);
            let values = reader.value_end(0).map(|_| reader.read(0, true)).transpose()?;
            let is_whole = |end: usize| cell[end..].iter().all(|token| token.kind != Kind::Number);
            let values = values
                .filter(|values| is_whole(values.end))
                .ok_or_else(|| format!("the cell under {} is not a plain number", stat.label()))?;
            found.push(Found { stat, label: Label::Above, values: values.ranges });
        }
        Ok(found)
    }
}

/// Each cell's column, and its tokens.
fn cells(tokens: &[Token<'_>]) -> impl Iterator<Item = (usize, Range<usize>)> + Clone {
    let ranges = tokens.split(|token| token.is("|")).scan(0, |start, cell| {
        let range = *start..*start + cell.len();
        *start = range.end + 1;
        Some(range)
    });
    ranges.enumerate()
}

/// `+1/+5` is a bonus and something else, such as grapple.
fn rises(tokens: &[Token<'_>]) -> bool {
    let number = |token: &Token<'_>| token.text.replace(is_dash, "-").parse::<i32>().ok();
    tokens.windows(3).any(|three| {
        three[1].is("/")
            && three[2].range.start == three[1].range.end
            && number(&three[0]).zip(number(&three[2])).is_some_and(|(left, right)| left < right)
    })
}
