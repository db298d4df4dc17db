//! The armour class, attack and modifier fields of a stat line.

use crate::grammar::TextError;
use crate::grammar::scanner::Scanner;
use crate::lookup::written::Written;
use crate::typed::convention::Notation::{self, Ascending, Descending};

/// Labels, and the convention that each names. A label comes before those that it starts with.
type Labels = &'static [(&'static [&'static str], Option<Notation>)];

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
    (&["attack", "atk", "to hit"], None),
];
const MODIFIER_LABELS: Labels = &[(&["modifier", "mod", "bonus", "to hit"], None)];

pub(crate) fn read_armor(text: &str) -> Result<Written, TextError> {
    let mut scanner = Scanner::new(text);
    let named = label(&mut scanner, ARMOR_LABELS);
    let written = if let Some(ascending) = bracket(&mut scanner)? {
        Written::In(Ascending, ascending)
    } else {
        let (number, _) = scanner.integer()?;
        match (bracket(&mut scanner)?, named) {
            (Some(_), Some(Ascending)) => return Err(TextError::Several),
            (Some(ascending), _) => Written::Both(number, ascending),
            (None, Some(notation)) => Written::In(notation, number),
            (None, None) => Written::Plain(number),
        }
    };
    finish(scanner).map(|()| written)
}

pub fn read_attack(text: &str) -> Result<Written, TextError> {
    let mut scanner = Scanner::new(text);
    let named = label(&mut scanner, ATTACK_LABELS);
    let (number, signed) = scanner.integer()?;
    let has_plus = signed && number >= 0;
    let is_list = signed && named != Some(Descending) && later_attacks(&mut scanner, number)?;
    let written = match (bracket(&mut scanner)?, named) {
        // `+2 [17]` adds up too, but the wrong way round.
        (Some(_), _) if has_plus || is_list || named == Some(Ascending) => {
            return Err(TextError::Unreadable);
        }
        (Some(ascending), _) => Written::Both(number, ascending),
        (None, Some(Descending)) if has_plus => return Err(TextError::Unreadable),
        (None, Some(notation)) => Written::In(notation, number),
        (None, None) if has_plus || is_list => Written::Seems(Ascending, number),
        (None, None) => Written::Plain(number),
    };
    scanner.phrase(&["to hit", "melee", "ranged"]);
    finish(scanner).map(|()| written)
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

fn label(scanner: &mut Scanner<'_>, labels: Labels) -> Option<Notation> {
    let (_, notation) = labels.iter().find(|(phrases, _)| scanner.phrase(phrases))?;
    scanner.one_of(&[':', '=']);
    *notation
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
fn later_attacks(scanner: &mut Scanner<'_>, mut before: i32) -> Result<bool, TextError> {
    let mut is_list = false;
    while scanner.one_of(&['/']) {
        match scanner.integer()? {
            (number, true) if number <= before => (before, is_list) = (number, true),
            _ => return Err(TextError::Several),
        }
    }
    Ok(is_list)
}

/// Passes over notes in words. A parenthesis without words is a second value.
fn finish(mut scanner: Scanner<'_>) -> Result<(), TextError> {
    while let Some(note) = scanner.parenthesis() {
        if !has_words(note) {
            return Err(TextError::Several);
        }
    }
    scanner.finish()
}

fn has_words(note: &str) -> bool {
    let joins = |word: &str| ["or", "to", "and"].iter().any(|join| join.eq_ignore_ascii_case(word));
    note.split(|c: char| !c.is_alphabetic()).any(|word| !word.is_empty() && !joins(word))
}
