//! The armour classes, attacks and modifiers of stat lines and table cells.

use super::Convention::{self, Ascending, Descending};
use super::{Scanner, TextError, Written};

/// Labels, and the convention that each names. A label must come before any prefix of it.
type Labels = &'static [(&'static [&'static str], Option<Convention>)];

const ARMOR_LABELS: Labels = &[
    (&["aac", "ascending ac"], Some(Ascending)),
    (&["dac", "descending ac"], Some(Descending)),
    (&["ac", "armor class", "armour class", "armor", "armour"], None),
];
const ATTACK_LABELS: Labels = &[
    (&["thac0", "thaco", "thacØ", "thacø", "to hit ac 0"], Some(Descending)),
    (
        &["base attack bonus", "base attack", "base atk", "attack bonus", "bab", "ab"],
        Some(Ascending),
    ),
    (&["attack throw", "attack", "atk", "to hit"], None),
];
const MODIFIER_LABELS: Labels = &[(&["modifier", "mod", "bonus", "to hit"], None)];

/// # Errors
/// If the text is not one armour class.
pub fn read_armor(text: &str) -> Result<Written, TextError> {
    let mut scanner = Scanner::new(text);
    let named = label(&mut scanner, ARMOR_LABELS);
    let written = if let Some(ascending) = bracket(&mut scanner)? {
        Written::In(Ascending, ascending)
    } else {
        let (number, _) = scanner.integer()?;
        match (bracket(&mut scanner)?, named) {
            (Some(_), Some(Ascending)) => return Err(TextError::Several),
            (Some(ascending), _) => Written::Dual(number, ascending),
            (None, Some(convention)) => Written::In(convention, number),
            (None, None) => Written::Plain(number),
        }
    };
    notes(&mut scanner)?;
    let first = scanner.attempt(touch_or_flat_footed);
    scanner.attempt(|ahead| touch_or_flat_footed(ahead).filter(|&second| Some(second) != first));
    finish(scanner).map(|()| written)
}

/// Passes over `, touch 12` or `, flat-footed 14`, and says whether it was the latter.
fn touch_or_flat_footed(scanner: &mut Scanner<'_>) -> Option<bool> {
    scanner.one_of(&[',', ';']);
    let is_flat_footed = !scanner.phrase(&["touch"]);
    if is_flat_footed && !scanner.phrase(&["flatfooted"]) {
        scanner.phrase(&["flat"]).then(|| scanner.dash())?;
        scanner.phrase(&["footed"]).then_some(())?;
    }
    scanner.phrase(&["ac"]);
    (scanner.integer().is_ok() || scanner.dash()).then_some(())?;
    notes(scanner).ok().map(|()| is_flat_footed)
}

/// # Errors
/// If the text is not one attack.
pub fn read_attack(text: &str) -> Result<Written, TextError> {
    let mut scanner = Scanner::new(text);
    let named = label(&mut scanner, ATTACK_LABELS);
    if named == Some(Ascending) && scanner.phrase(&["/ grapple"]) {
        return attack_and_grapple(scanner);
    }
    let (number, signed) = scanner.integer()?;
    let has_plus = signed && number >= 0;
    let is_list = signed && named != Some(Descending) && later_attacks(&mut scanner, number)?;
    let is_bonus = has_plus || is_list || named == Some(Ascending);
    // `10+` is an attack throw: the number to roll.
    let is_throw = !is_bonus && scanner.one_of(&['+']);
    let written = match (bracket(&mut scanner)?, named) {
        // `+2 [17]` adds up to the pivot too, but has its conventions swapped.
        (Some(_), _) if is_bonus => {
            return Err(TextError::Unreadable);
        }
        (Some(ascending), _) => Written::Dual(number, ascending),
        (None, Some(Descending)) if has_plus => return Err(TextError::Unreadable),
        (None, Some(convention)) => Written::In(convention, number),
        (None, None) if has_plus || is_list => Written::Hinted(Ascending, number),
        (None, None) if is_throw => Written::Hinted(Descending, number),
        (None, None) => Written::Plain(number),
    };
    scanner.phrase(&["to hit", "melee", "ranged"]);
    finish(scanner).map(|()| written)
}

/// The `: +6/+15` after `Base Attack/Grapple`.
fn attack_and_grapple(mut scanner: Scanner<'_>) -> Result<Written, TextError> {
    scanner.one_of(&[':', '=']);
    let (number, _) = scanner.integer()?;
    while scanner.one_of(&['/']) {
        if scanner.integer().is_err() && !scanner.dash() {
            return Err(TextError::Unreadable);
        }
    }
    finish(scanner).map(|()| Written::In(Ascending, number))
}

pub(crate) fn read_modifier(text: &str) -> Result<i32, TextError> {
    let mut scanner = Scanner::new(text);
    label(&mut scanner, MODIFIER_LABELS);
    let (number, signed) = scanner.integer()?;
    if signed {
        later_attacks(&mut scanner, number)?;
    }
    scanner.phrase(&["to hit"]);
    finish(scanner).map(|()| number)
}

fn label(scanner: &mut Scanner<'_>, labels: Labels) -> Option<Convention> {
    let (_, convention) = labels.iter().find(|(phrases, _)| scanner.phrase(phrases))?;
    scanner.one_of(&[':', '=']);
    *convention
}

fn bracket(scanner: &mut Scanner<'_>) -> Result<Option<i32>, TextError> {
    if !scanner.one_of(&['[']) {
        return Ok(None);
    }
    let (number, _) = scanner.integer()?;
    if scanner.one_of(&[']']) { Ok(Some(number)) } else { Err(TextError::Unreadable) }
}

/// Passes over the `/+6/+1` of `+11/+6/+1`, and says whether there was one.
/// A rising or unsigned list is something else.
fn later_attacks(scanner: &mut Scanner<'_>, mut previous: i32) -> Result<bool, TextError> {
    let mut is_list = false;
    while scanner.one_of(&['/']) {
        match scanner.integer()? {
            (number, true) if number <= previous => (previous, is_list) = (number, true),
            _ => return Err(TextError::Several),
        }
    }
    Ok(is_list)
}

fn finish(mut scanner: Scanner<'_>) -> Result<(), TextError> {
    notes(&mut scanner)?;
    scanner.finish()
}

/// Passes over notes in words. A parenthesis without words is a second value.
fn notes(scanner: &mut Scanner<'_>) -> Result<(), TextError> {
    while let Some(note) = scanner.parenthesis() {
        if !has_words(note) {
            return Err(TextError::Several);
        }
    }
    Ok(())
}

fn has_words(note: &str) -> bool {
    let joins = |word: &str| ["or", "to", "and"].iter().any(|join| join.eq_ignore_ascii_case(word));
    note.split(|c: char| !c.is_alphabetic()).any(|word| !word.is_empty() && !joins(word))
}
