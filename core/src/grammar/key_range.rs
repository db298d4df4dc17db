//! What the rows of a table cover: levels (`1st-2nd`, `7 or higher`), bands of hit dice (`Up to 1`,
//! `1+ to 2`) and scores (`3 or less`, `-2 to 0`).

use super::hit_dice::LABELS as HIT_DICE;
use super::{Band, Scanner, TextError};

pub const HIGHEST_LEVEL: i32 = 255;
const HIGHEST_SCORE: i32 = 1000;

const MORE: &[&str] = &["more", "higher", "above", "greater", "over", "better", "up"];
const LESS: &[&str] = &["less", "fewer", "lower", "below", "under"];
const LEVEL: &[&str] = &["levels", "level", "lvl"];

/// What a table is looked up by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Levels,
    /// Counted in [`Band`]s.
    HitDice,
    Scores,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyRange {
    pub from: i32,
    pub to: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    At(i32),
    Open,
    /// Hit dice such as `16+`: "with a plus" inside a table, but "or more" at its end.
    BarePlus,
}

impl Axis {
    /// Where a row such as `3 or less` starts.
    pub const fn bottom(self) -> i32 {
        if matches!(self, Self::Scores) { i32::MIN } else { 0 }
    }

    /// # Errors
    /// If the text is not one point or one range.
    pub fn read(self, text: &str) -> Result<KeyRange, TextError> {
        let mut scanner = Scanner::new(text);
        let range = self.key_range(&mut scanner)?;
        self.skip_unit(&mut scanner);
        match range.to {
            _ if !scanner.is_done() => Err(TextError::Unreadable),
            End::At(to) if to < range.from => Err(TextError::Backwards),
            _ => Ok(range),
        }
    }

    fn skip_unit(self, scanner: &mut Scanner<'_>) {
        scanner.phrase(if self == Self::HitDice { HIT_DICE } else { LEVEL });
    }

    fn key_range(self, scanner: &mut Scanner<'_>) -> Result<KeyRange, TextError> {
        let up_to = |to: i32| KeyRange { from: self.bottom(), to: End::At(to.max(self.bottom())) };
        let upward = |from: i32| KeyRange { from, to: End::Open };
        self.skip_unit(scanner);
        if scanner.phrase(&["up to", "<=", "≤"]) {
            return Ok(up_to(self.point(scanner)?.0));
        } else if scanner.phrase(&["less than", "under", "below", "<"]) {
            return Ok(up_to(self.point(scanner)?.0 - 1));
        } else if scanner.phrase(&["at least", ">=", "≥"]) {
            return Ok(upward(self.point(scanner)?.0));
        } else if scanner.phrase(&["more than", "over", "above", ">"]) {
            let highest = match self {
                Self::Levels => HIGHEST_LEVEL,
                Self::HitDice => Band::whole(HIGHEST_LEVEL).0 + 1,
                Self::Scores => HIGHEST_SCORE,
            };
            let from = Some(self.point(scanner)?.0 + 1).filter(|&from| from <= highest);
            return from.map(upward).ok_or(TextError::TooLarge);
        }
        let (from, is_bare_plus) = self.point(scanner)?;
        self.skip_unit(scanner);
        if conjunction_then(scanner, LESS) {
            return Ok(up_to(from));
        } else if or_more(scanner) {
            return Ok(upward(from));
        }
        let is_pair = scanner.phrase(&["and"]) || scanner.one_of(&['&']);
        if !(is_pair || scanner.dash() || scanner.phrase(&["to", "through"])) {
            let to = if is_bare_plus { End::BarePlus } else { End::At(from) };
            return Ok(KeyRange { from, to });
        }
        let to = self.point(scanner)?.0;
        self.skip_unit(scanner);
        // A pair must be adjacent: `1 and 3` leaves out 2. Whole hit dice are two bands apart.
        if is_pair && to - from > 1 + i32::from(self == Self::HitDice) {
            return Err(TextError::Several);
        }
        Ok(if to >= from && or_more(scanner) {
            upward(from)
        } else {
            KeyRange { from, to: End::At(to) }
        })
    }

    /// One point, and whether it is hit dice that end in a plus with no number.
    fn point(self, scanner: &mut Scanner<'_>) -> Result<(i32, bool), TextError> {
        let point = match self {
            Self::HitDice => return band(scanner),
            Self::Levels => within(scanner.digits()?, HIGHEST_LEVEL)?,
            // The last face of a d100.
            Self::Scores if scanner.rest() == "00" => scanner.digits().map(|_| 100)?,
            Self::Scores => within(scanner.integer()?.0, HIGHEST_SCORE)?,
        };
        let _ = scanner.phrase(&["st", "nd", "rd", "th"]) || scanner.one_of(&['º', 'ª', '°', '.']);
        Ok((point, false))
    }
}

fn within(number: i32, highest: i32) -> Result<i32, TextError> {
    Some(number).filter(|number| number.abs() <= highest).ok_or(TextError::TooLarge)
}

fn or_more(scanner: &mut Scanner<'_>) -> bool {
    scanner.one_of(&['+']) | conjunction_then(scanner, MORE)
}

/// `or`, `and` or `&`, then one of `words`.
fn conjunction_then(scanner: &mut Scanner<'_>, words: &[&str]) -> bool {
    scanner.take(|it| (it.phrase(&["or", "and"]) || it.one_of(&['&'])) && it.phrase(words))
}

fn band(scanner: &mut Scanner<'_>) -> Result<(i32, bool), TextError> {
    if scanner.fraction() {
        return Ok((Band::UNDER_ONE.0, false));
    }
    let dice = within(scanner.digits()?, HIGHEST_LEVEL)?;
    if dice == 1 && scanner.take(|ahead| ahead.dash() && ahead.digits() == Ok(1)) {
        return Ok((Band::ONE_MINUS_ONE.0, false));
    }
    if dice == 0 || !scanner.one_of(&['+']) {
        return Ok((Band::whole(dice).0, false));
    }
    match scanner.digits() {
        Ok(plus @ 0..=1) => Ok((Band::of(dice, plus).0, false)),
        Ok(_) => Err(TextError::LargePlus),
        Err(_) => Ok((Band::of(dice, 1).0, true)),
    }
}
