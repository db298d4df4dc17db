//! Levels (`1st-2nd`, `7 or higher`) and bands of hit dice (`Up to 1`, `1+ to 2`).

use thac0_core::__private::{Band, Scanner, TextError};

pub const HIGHEST_LEVEL: i32 = 255;

const OR_MORE: &[&str] = &[
    "or more",
    "or higher",
    "or above",
    "or greater",
    "or over",
    "or better",
    "and up",
    "and above",
    "and higher",
    "and over",
    "& up",
];
const OR_LESS: &[&str] = &["or less", "or fewer", "or lower", "or below", "and under", "and below"];
const LEVEL: &[&str] = &["levels", "level", "lvl"];
const HIT_DICE: &[&str] = &["hd", "hit dice", "hit die"];

/// What a table is looked up by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Levels,
    /// Counted in [`Band`]s.
    HitDice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unreadable,
    Decimal,
    TooHigh,
    Backwards,
    LargePlus,
}

impl From<TextError> for Flaw {
    fn from(cause: TextError) -> Self {
        match cause {
            TextError::Decimal => Self::Decimal,
            TextError::TooLarge => Self::TooHigh,
            _ => Self::Unreadable,
        }
    }
}

impl Axis {
    pub fn read(self, text: &str) -> Result<Stretch, Flaw> {
        let mut scanner = Scanner::new(text);
        let stretch = match self {
            Self::Levels => levels(&mut scanner)?,
            Self::HitDice => bands(&mut scanner)?,
        };
        match stretch.to {
            _ if !scanner.is_done() => Err(Flaw::Unreadable),
            End::At(to) if to < stretch.from => Err(Flaw::Backwards),
            _ => Ok(stretch),
        }
    }

    /// Completes a sentence whose subject is the flawed text.
    pub fn explain(self, flaw: Flaw) -> String {
        match (flaw, self) {
            (Flaw::Unreadable, Self::Levels) => "is not a level; write one as `3`, `1-3` or `8+`".to_owned(),
            (Flaw::Unreadable, Self::HitDice) => "is not a band of hit dice; write one as `1-1`, `3`, `3+1` or `1+ to 2`".to_owned(),
            (Flaw::Decimal, _) => "is a decimal; write a whole number".to_owned(),
            (Flaw::TooHigh, _) => format!("goes past the limit of {HIGHEST_LEVEL}; write a row with no end as `20+`"),
            (Flaw::Backwards, _) => "runs backwards; put the lower end first".to_owned(),
            (Flaw::LargePlus, _) => "has a plus above 1, but `N+1` stands for any plus; to count a large plus as one more die, use `promote`".to_owned(),
        }
    }

    /// One point on the axis, as a message names it.
    pub fn name(self, point: i32) -> String {
        match self {
            Self::Levels => format!("level {point}"),
            Self::HitDice => format!("{} hit dice", Band(point).lowest()),
        }
    }
}

fn count(scanner: &mut Scanner<'_>) -> Result<i32, Flaw> {
    Some(scanner.digits()?).filter(|&count| count <= HIGHEST_LEVEL).ok_or(Flaw::TooHigh)
}

fn is_range(scanner: &mut Scanner<'_>) -> bool {
    scanner.dash() || scanner.phrase(&["to", "through"])
}

fn levels(scanner: &mut Scanner<'_>) -> Result<Stretch, Flaw> {
    let level = |scanner: &mut Scanner<'_>| {
        let level = count(scanner)?;
        let _ = scanner.phrase(&["st", "nd", "rd", "th"]) || scanner.one_of(&['º', 'ª', '°', '.']);
        Ok::<i32, Flaw>(level)
    };
    scanner.phrase(LEVEL);
    let from = level(scanner)?;
    let to = if is_range(scanner) { level(scanner)? } else { from };
    scanner.phrase(LEVEL);
    let is_open = scanner.one_of(&['+']) | scanner.phrase(OR_MORE);
    Ok(Stretch { from, to: if is_open && to >= from { End::Open } else { End::At(to) } })
}

fn bands(scanner: &mut Scanner<'_>) -> Result<Stretch, Flaw> {
    let up_to = |band: i32| Stretch { from: Band::UNDER_ONE.0, to: End::At(band.max(0)) };
    let stretch = if scanner.phrase(&["up to", "<=", "≤"]) {
        up_to(band(scanner)?.0)
    } else if scanner.phrase(&["less than", "under", "below", "<"]) {
        up_to(band(scanner)?.0 - 1)
    } else if scanner.phrase(&["more than", "over", "above", ">"]) {
        Stretch {
            from: (band(scanner)?.0 + 1).min(Band::whole(HIGHEST_LEVEL).0 + 1),
            to: End::Open,
        }
    } else {
        let (from, is_bare_plus) = band(scanner)?;
        scanner.phrase(HIT_DICE);
        if scanner.phrase(OR_LESS) {
            up_to(from)
        } else if scanner.phrase(OR_MORE) {
            Stretch { from, to: End::Open }
        } else if is_range(scanner) {
            Stretch { from, to: End::At(band(scanner)?.0) }
        } else {
            Stretch { from, to: if is_bare_plus { End::BarePlus } else { End::At(from) } }
        }
    };
    scanner.phrase(HIT_DICE);
    Ok(stretch)
}

/// One band, and whether it ended in a plus with no number.
fn band(scanner: &mut Scanner<'_>) -> Result<(i32, bool), Flaw> {
    if scanner.one_of(&['½', '¼']) {
        return Ok((Band::UNDER_ONE.0, false));
    }
    let dice = count(scanner)?;
    let mut ahead = *scanner;
    let special = match dice {
        1 if ahead.one_of(&['/']) => {
            ahead.digits().is_ok_and(|parts| parts > 1).then_some(Band::UNDER_ONE)
        }
        1 if ahead.dash() => (ahead.digits() == Ok(1)).then_some(Band::ONE_MINUS_ONE),
        _ => None,
    };
    if let Some(band) = special {
        *scanner = ahead;
        return Ok((band.0, false));
    }
    let whole = Band::whole(dice).0;
    if dice == 0 || !scanner.one_of(&['+']) {
        return Ok((whole, false));
    }
    match scanner.digits() {
        Ok(0) => Ok((whole, false)),
        Ok(1) => Ok((whole + 1, false)),
        Ok(_) => Err(Flaw::LargePlus),
        Err(_) => Ok((whole + 1, true)),
    }
}
