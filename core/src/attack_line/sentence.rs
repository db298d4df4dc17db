//! The sentences of 5e, in both of its reference documents.
//!
//! ```text
//! line   = [{text} ("Attack:" | "Attack Roll:")] bonus {text} "Hit:" clause {separator clause} {text}
//! clause = [extra] number ["(" sum ")"] {kind}   counted:      13 (2d8 + 4) slashing damage
//!        | number ["(" sum ")"] other_harm       not counted:  3 (1d6) Strength damage
//! ```
//!
//! The clauses end with their sentence, or at the first that starts with a word other than a kind of
//! damage. As in a list, one after "or" or with an "if" is not counted.
//!
//! Refused: two attacks in one line, `7 (2d6) fire damage on a failed save`, a hit whose dice
//! stand among words or after a bare comma, and a title with dice, or a number before any bracket.

use super::clauses::{self, DamageTally, Separator, count_dice};
use super::list::NUMBER_WORDS;
use super::{ParseFailure, PrintedAttack};
use crate::grammar::{Scanner, is_padding};
use crate::value::Damage;

impl Scanner<'_> {
    /// Passes over one of `labels` and its colon.
    fn label(&mut self, labels: &[&str]) -> bool {
        self.take(|ahead| ahead.phrase(labels) && ahead.one_of(&[':']))
    }

    /// Moves past the next such label, if there is one.
    fn past_label(mut self, labels: &[&str]) -> Option<Self> {
        while !self.label(labels) {
            (!self.is_done()).then(|| self.skip())?;
        }
        Some(self)
    }
}

/// Whether it has `Hit:`, which tells a 5e sentence from a list.
pub fn is_sentence(text: &str) -> bool {
    Scanner::new(text).past_label(&["hit"]).is_some()
}

pub fn read(text: &str) -> Result<PrintedAttack<'_>, ParseFailure<'_>> {
    const ATTACK: &[&str] = &["attack roll", "attack"];
    const EXPECTED_ONE_ATTACK: &str = "only one attack, with no number in its title; list several as bite +7 (1d6+4) and 2 claws +7 (2d6+4)";
    let start = Scanner::new(text).past_label(ATTACK).unwrap_or(Scanner::new(text));
    let title = start.since(Scanner::new(text));
    // `Web (Recharge 5–6).` has a remark. A number before that may be a count or a bonus.
    if count_dice(title) > 0 || title.split('(').next().is_some_and(may_count_attacks) {
        return Err(Scanner::new(text).expected(EXPECTED_ONE_ATTACK));
    }
    let mut scanner = start;
    let (has_bonus, bonuses) = (scanner.bonus(), scanner.since(start));
    if !has_bonus || !(scanner.phrase(&["to hit"]) || scanner.rest().starts_with([',', '('])) {
        return Err(start.expected("one attack bonus, as in Melee Weapon Attack: +7 to hit"));
    }
    let hit = scanner.past_label(&["hit"]).filter(|hit| !hit.is_done());
    let hit = hit.ok_or(scanner.expected("`Hit:` and its damage"))?;
    if let Some(at) = scanner.past_label(ATTACK).or(hit.past_label(&["hit"])) {
        return Err(at.expected(EXPECTED_ONE_ATTACK));
    }
    let (damage, mut note) = effect(hit.rest().trim_end_matches(is_padding))?;
    if has_number(title) {
        note = text.trim_matches(is_padding);
    } else if has_number(hit.since(scanner)) {
        // As in `+2 to hit (+6 with a charm)`.
        note = scanner.rest().trim_matches(|c| is_padding(c) || c == ',');
    }
    Ok(PrintedAttack { name: "", bonus: None, bonuses, is_touch: false, damage, note })
}

/// Whether a title has a number in digits or in words, or is a Multiattack.
fn may_count_attacks(title: &str) -> bool {
    let is_count = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphabetic());
        NUMBER_WORDS.iter().chain(&["multiattack"]).any(|it| it.eq_ignore_ascii_case(word))
    };
    has_number(title) || title.split(char::is_whitespace).any(is_count)
}

/// Whether `text` holds a number or dice, other than a reach or a range in feet.
fn has_number(text: &str) -> bool {
    let distance = |ahead: &mut Scanner<'_>| {
        ahead.phrase(&["reach", "range", "ranged"]).then_some(())?;
        while ahead.digits().is_ok() && ahead.one_of(&['/']) {}
        ahead.phrase(&["ft", "feet"]).then_some(())
    };
    let mut scanner = Scanner::new(text);
    while !scanner.is_done() && !scanner.is_at_digit() {
        scanner.attempt(distance).unwrap_or_else(|| scanner.skip());
    }
    !scanner.is_done() || count_dice(text) > 0
}

/// Reads the text after `Hit:` into its damage and its note.
fn effect(text: &str) -> Result<(Option<Damage>, &str), ParseFailure<'_>> {
    let (first, later) = first_sentence(text);
    let mut tally = DamageTally::default();
    tally.is_sentence = true;
    for clause in clauses::split(first) {
        let mut kinds = Scanner::new(clause.text);
        // As in `7 (2d6) bludgeoning and piercing damage`.
        let is_kinds = kinds.damage_kinds().is_some() && kinds.is_done();
        let is_added = matches!(clause.separator, Separator::Plus | Separator::Sign);
        let is_conditional_damage = clause.is_conditional
            && (is_added || clause.separator == Separator::Or || clause.is_amount);
        if is_kinds || is_conditional_damage {
            tally.add_to_note(clause)?;
        } else if clause.is_amount {
            tally.add_dice(clause)?;
        } else {
            let may_hide_damage = is_added || clause.separator == Separator::Start;
            if may_hide_damage && !clause.is_conditional && count_dice(clause.text) > 0 {
                return Err(clauses::refuse(clause));
            }
            tally.add_to_note(clause)?;
            return Ok((tally.damage(), rest_from(tally.note, text)));
        }
    }
    let note = match (tally.note, later) {
        ("", _) => later,
        (note, "") => note,
        (note, _) => rest_from(note, text),
    };
    Ok((tally.damage(), note))
}

/// All of `whole` from where `part`, a slice of it, starts.
fn rest_from<'a>(part: &str, whole: &'a str) -> &'a str {
    whole.get(part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr())..).unwrap_or("")
}

/// The first sentence without its full stop, and the rest. The dot in `5 ft. of` is no full stop.
fn first_sentence(text: &str) -> (&str, &str) {
    let mut ends = text.match_indices('.').filter_map(|(index, _)| {
        let (first, rest) = (text.get(..index)?, Scanner::new(text.get(index + 1..)?).rest());
        let runs_on =
            rest.starts_with(|c: char| c.is_lowercase() || c.is_ascii_digit() || c == ',');
        (!runs_on || first.ends_with("damage")).then_some((first, rest))
    });
    ends.next().unwrap_or((text, ""))
}
