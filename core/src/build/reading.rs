//! Everything that a table's cell could mean. A derive cannot tell a field's type from its name,
//! and the grammar is not `const`, so the derive reads a cell every way and the type picks.

use crate::grammar::dice::{Sum, read_critical, read_sum};
use crate::grammar::stat_line::{read_armor, read_attack, read_modifier};
use crate::grammar::{TextError, Written, hit_dice, number};
use crate::value::{Ratio, ThreatRange};

#[derive(Clone, Copy)]
pub enum Reading {
    Blank,
    /// Digits and at most a minus, which most types can take.
    Plain(i128),
    Number(i128),
    Float(f64),
    /// `1,500` or `1.500`, which is ambiguous in a table that may have decimal commas.
    Doubtful,
    Modifier(i32),
    Armor(Written),
    Attack(Written),
    HitDice(i32, i32),
    Threat(i32),
    Ratio(u32, u32),
    Dice(Sum),
    Critical(i32, i32),
    /// The index of the next piece that `split` gives.
    Piece(usize),
    /// The indices of the texts of its value and of its words. Always the last reading.
    Pair(usize, usize),
}

impl Reading {
    /// `text` is in lower case, with plain dashes and single spaces.
    pub fn all(text: &str, has_decimal_commas: bool) -> impl Iterator<Item = Self> {
        let only = match text.parse() {
            Ok(number) if !text.starts_with('+') => Some(Self::Plain(number)),
            _ => Self::is_blank(text).then_some(Self::Blank),
        };
        let others = only.is_none().then(|| {
            let number = number::read_cell(text, has_decimal_commas);
            let float = number::read_float(text, has_decimal_commas);
            let threat = text.parse().ok().map(ThreatRange::get);
            [
                number.ok().map(Self::Number),
                (number == Err(TextError::Several) || float == Err(TextError::Several))
                    .then_some(Self::Doubtful),
                float.ok().filter(|_| number.is_err()).map(Self::Float),
                read_modifier(text).ok().filter(|_| number.is_err()).map(Self::Modifier),
                // Among armour classes, `+1` is a shield's bonus.
                read_armor(text).ok().filter(|_| !text.starts_with('+')).map(Self::Armor),
                read_attack(text).ok().map(Self::Attack),
                hit_dice::read(text).ok().map(|(dice, plus)| Self::HitDice(dice, plus)),
                threat.filter(|_| number.is_err()).map(Self::Threat),
                ratio(text).map(|ratio| Self::Ratio(ratio.numerator(), ratio.denominator())),
                read_sum(text).ok().map(Self::Dice),
                read_critical(text).ok().map(|(lowest, times)| Self::Critical(lowest, times)),
            ]
        });
        only.into_iter().chain(others.into_iter().flatten().flatten())
    }

    pub fn is_blank(text: &str) -> bool {
        matches!(text, "none" | "nil" | "normal") || text.bytes().all(|byte| byte == b'-')
    }
}

fn ratio(text: &str) -> Option<Ratio> {
    let (numerator, denominator) = number::read_fraction(text)?;
    Ratio::reduced(numerator.into(), denominator.into()).ok()
}
