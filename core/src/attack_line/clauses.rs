//! What a hit does, clause by clause.
//!
//! ```text
//! effect    = clause {separator clause}
//! separator = "plus" | "and" | "or" | "&" | "," | ";" | "+"
//! clause    = [extra] weapon {kind}   counted:      1d8+3/19–20    an extra 1d6 fire    1hp
//!           | sum other_harm {word}   not counted:  1d6 Constitution drain    1d4 bleed
//!           | "critical" critical     counted:      critical x3
//!           | words with no dice      not counted:  poison
//! ```
//!
//! A sum is dice and then one number, so a later `+` starts a clause: `1d6+2` and `1d6 fire`.
//!
//! A clause after "or", or with an "if", is not counted, and only "plus" ends it. A choice of dice
//! needs its "if" before that "plus": `1d6 or 1d8 if wet plus 1d4`. A clause that starts with "if"
//! runs to the end.
//!
//! Refused: `1d6 per HD`, `1d8 / 2d8`, `1d6+2, 1d6+1`, `1d6+2+1d6`, `1d6+1-4 acid`, `1d6 if wet`,
//! `1d6 plus 1d4, when wet`, `1d6 plus bleed 1d4`, `1d6 plus poison/19-20`, `1d6, x3`,
//! `1d6 or 1d8 plus 1d4`, and `+3`, which may be an attack bonus.

use super::ParseFailure;
use crate::grammar::dice::{Critical, Sum, USUAL_CRITICAL, read_critical, read_sum};
use crate::grammar::{Scanner, is_dash, is_padding};
use crate::value::{CriticalHit, Damage, DamageKind, DiceSum};

/// The words for hit points, which name no kind of damage.
const POINTS: &[&str] = &["damage", "dmg", "hp", "hit points", "hit point", "points", "point"];
/// These describe damage, but are no `DamageKind`.
const QUALITIES: &[&str] = &["energy", "holy", "magical", "nonlethal", "subdual", "unholy"];
/// What may follow dice that are not the hit points of the hit itself.
const OTHER_HARMS: [&[&str]; 3] = [
    &["str", "dex", "con", "int", "wis", "cha"],
    &["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"],
    &["bleed"],
];
const EXTRA: &[&str] = &["an extra", "an additional", "extra", "additional"];
const CRITICAL_LABELS: &[&str] = &["critical hit", "critical", "crit", "threat"];
const EXPECTED_DAMAGE: &str = "dice of hit points, such as 1d6+2 or 1d6 fire";
const EXPECTED_NO_CONDITION: &str =
    "damage that every hit deals, then `plus` before the rest: 1d8 plus 1d6 if wet";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// The first clause has none.
    Start,
    Plus,
    /// A `+` before dice or a number.
    Sign,
    And,
    Comma,
    Or,
}

#[derive(Clone, Copy)]
pub struct Clause<'a> {
    /// The position before its separator.
    start: Scanner<'a>,
    end: Scanner<'a>,
    pub separator: Separator,
    /// The text after its separator.
    pub text: &'a str,
    /// It has an "if", or follows "or", so that not every hit deals it.
    pub is_conditional: bool,
    /// It starts with dice or a number.
    pub is_amount: bool,
}

pub fn split(text: &str) -> impl Iterator<Item = Clause<'_>> {
    let (mut scanner, mut is_first, mut has_unclosed_bracket) = (Scanner::new(text), true, false);
    core::iter::from_fn(move || {
        let start = Some(scanner).filter(|_| is_first || !scanner.is_done())?;
        let separator =
            if core::mem::take(&mut is_first) { Separator::Start } else { scanner.separator()? };
        let (words, mut has_if) = (scanner, false);
        let is_choice = separator == Separator::Or;
        let (runs_to_end, is_amount) = (words.is_at(&["if"]), scanner.dice_and_number());
        while !scanner.is_done() {
            let ends_clause = |next: Separator| match next {
                _ if runs_to_end => false,
                Separator::Plus if !scanner.rest().starts_with('+') => true,
                // The `+ 1` of `by weapon + 1` is no damage of its own.
                Separator::Sign if !is_amount => false,
                _ => !has_if && !is_choice,
            };
            if scanner.peek(Scanner::separator).is_some_and(ends_clause) {
                break;
            } else if scanner.phrase(&["if"]) {
                has_if = true;
            } else if scanner.rest().starts_with('(') && !has_unclosed_bracket {
                // Stop matching brackets after an unclosed one, or this takes quadratic time.
                has_unclosed_bracket = scanner.parenthesis().is_none();
            } else {
                scanner.skip();
            }
        }
        // The "plus" of `or 1d8 plus 1d4` may belong to the choice alone, so `add_dice` refuses it.
        let is_conditional = has_if || (is_choice && (!is_amount || scanner.is_done()));
        let text = scanner.since(words);
        Some(Clause { start, end: scanner, separator, text, is_conditional, is_amount })
    })
}

impl Scanner<'_> {
    fn separator(&mut self) -> Option<Separator> {
        self.attempt(|ahead| {
            let has_comma = ahead.one_of(&[',', ';']);
            // 5e sets a clause off with dashes.
            ahead.one_of(&['—']);
            let is_sign = ahead.is_at_signed_term();
            if ahead.phrase(&["plus"]) || ahead.one_of(&['+']) {
                Some(if is_sign { Separator::Sign } else { Separator::Plus })
            } else if ahead.phrase(&["or"]) {
                Some(Separator::Or)
            } else if ahead.phrase(&["and"]) || ahead.one_of(&['&']) {
                ahead.one_of(&[',']);
                Some(Separator::And)
            } else {
                has_comma.then_some(Separator::Comma)
            }
        })
    }

    /// Passes over dice or a number, and says whether it was dice.
    fn term(&mut self) -> Option<bool> {
        let has_count = self.digits().is_ok();
        let sides = |ahead: &mut Self| ahead.one_of(&['%']) || ahead.digits().is_ok();
        let is_dice = self.take(|ahead| ahead.one_of(&['d', 'D']) && sides(ahead));
        (has_count || is_dice).then_some(is_dice)
    }

    /// Passes over the terms that are surely one sum, and says whether there were any.
    fn dice_and_number(&mut self) -> bool {
        let added_term = |ahead: &mut Self| {
            let is_dice = ahead.one_of(&['+']).then(|| ahead.term())??;
            // In `2d6+1d4 fire`, the kind is that of the last dice alone.
            let has_word = ahead.is_at_other_harm() || ahead.peek(Self::damage_kinds).is_some();
            (!is_dice || !has_word).then_some(is_dice)
        };
        self.phrase(EXTRA);
        let Some(mut is_dice) = self.term() else { return false };
        while is_dice {
            is_dice = self.attempt(added_term) == Some(true);
        }
        true
    }

    fn is_at_other_harm(self) -> bool {
        OTHER_HARMS.iter().any(|harms| self.is_at(harms))
    }

    /// Passes over the words after dice of hit points. If any describes them, it gives the first kind.
    pub(super) fn damage_kinds(&mut self) -> Option<DamageKind> {
        let mut first = None;
        loop {
            let quality = |ahead: &mut Self| ahead.phrase(QUALITIES).then_some(DamageKind::Plain);
            match self.damage_kind().or_else(|| quality(self)) {
                Some(kind) => first = first.filter(|&it| it != DamageKind::Plain).or(Some(kind)),
                None if self.phrase(POINTS) => {}
                None => return first,
            }
        }
    }
}

/// The damage of the clauses read so far, and a note of those that are not counted.
#[derive(Default)]
pub struct DamageTally<'a> {
    /// Whether it is 5e's, where dice follow their mean: `7 (2d6)`.
    pub is_sentence: bool,
    damage: Option<Damage>,
    /// At the first clause that was not counted.
    first_note: Option<Scanner<'a>>,
    pub note: &'a str,
}

impl<'a> DamageTally<'a> {
    /// `None` for a printed `(0)` too.
    pub fn damage(&self) -> Option<Damage> {
        self.damage.filter(|damage| damage.dice() != DiceSum::ZERO || damage.extra_dice().is_some())
    }

    /// Reads a clause's dice and the words after them, and counts or notes it.
    pub fn add_dice(&mut self, clause: Clause<'a>) -> Result<(), ParseFailure<'a>> {
        let mut scanner = Scanner::new(clause.text);
        // Dice after a comma may be those of a second attack, or of another grip.
        if clause.separator == Separator::Comma {
            return Err(scanner.expected("`plus` or `or` before more dice, or one `critical x3`"));
        } else if clause.separator == Separator::Or {
            return Err(scanner.expected("an `if` between a choice of dice and the next `plus`"));
        }
        scanner.phrase(EXTRA);
        let start = scanner;
        let (mut sum, critical) = scanner.weapon().map_err(|_| refuse(clause))?;
        let terms = scanner.since(start);
        if self.is_sentence
            && count_dice(terms) == 0
            && let Some(dice) = scanner.parenthesis()
        {
            sum = read_sum(dice).map_err(|_| refuse(clause))?;
        }
        let is_other_harm = scanner.is_at_other_harm();
        let is_first_bleed = clause.separator == Separator::Start && scanner.is_at(&["bleed"]);
        let kind = scanner.damage_kinds();
        let has_kind = kind.is_some();

        let has_range = terms.split('/').next().is_some_and(has_dash_between_numbers);
        // The words may be the last term's alone: `1d8+1d6+2 fire`, `1d6 + 1 Str`, `1d6+1 bleed`.
        let may_be_two_amounts = (count_dice(terms) > 1 && (has_kind || is_other_harm))
            || (is_other_harm && terms.contains(' '))
            || (is_first_bleed && terms.contains('+'));
        // With no kind, the last term of `1d6+2+1d6` may be the weapon's, or extra.
        let may_be_more_of_sum = clause.separator == Separator::Sign && !has_kind;
        if has_range || may_be_two_amounts || start.is_at_signed_term() {
            Err(refuse(clause))
        } else if is_other_harm {
            self.add_to_note(clause)
        } else if scanner.is_done() && !may_be_more_of_sum {
            self.count(clause, sum, critical, kind.unwrap_or_default())
        } else {
            Err(refuse(clause))
        }
    }

    fn count(
        &mut self,
        clause: Clause<'a>,
        sum: Sum,
        critical: Critical,
        kind: DamageKind,
    ) -> Result<(), ParseFailure<'a>> {
        let (Ok(dice), Ok(critical_hit)) = (DiceSum::checked(sum), CriticalHit::checked(critical))
        else {
            return Err(refuse(clause));
        };
        if clause.separator == Separator::Start {
            self.damage = Some(Damage::new(dice).critical(critical_hit).of_kind(kind));
            return Ok(());
        } else if critical != USUAL_CRITICAL {
            return Err(refuse(clause));
        }
        // If the weapon deals nothing, the first kind that does is the weapon's.
        let nothing = self.damage.unwrap_or(Damage::new(DiceSum::ZERO)).of_kind(kind);
        let expected = "at most three kinds of damage, and four kinds of extra dice";
        let damage = self.damage().unwrap_or(nothing).extra_of(kind, dice);
        self.damage = Some(damage.map_err(|_| ParseFailure { expected, ..refuse(clause) })?);
        Ok(())
    }

    /// Reads `critical x3` as the weapon's, unless it has one already.
    fn add_critical(&mut self, clause: Clause<'_>) -> Option<()> {
        let mut scanner = Scanner::new(clause.text);
        let is_critical = clause.separator == Separator::Comma && scanner.phrase(CRITICAL_LABELS);
        is_critical.then(|| scanner.one_of(&[':', '.']))?;
        let usual = CriticalHit::checked(USUAL_CRITICAL).ok()?;
        let critical = CriticalHit::checked(read_critical(scanner.rest()).ok()?).ok()?;
        let damage = self.damage.filter(|damage| damage.critical_hit() == usual)?;
        self.damage = Some(damage.critical(critical));
        Some(())
    }

    /// # Errors
    /// If it has a condition that may hold back the weapon's dice, or dice that are counted.
    pub fn add_to_note(&mut self, clause: Clause<'a>) -> Result<(), ParseFailure<'a>> {
        let has_extra_dice = self.damage.and_then(Damage::extra_dice).is_some();
        let is_doubtful = match clause.separator {
            Separator::Start => clause.is_conditional && clause.is_amount,
            Separator::Comma => has_extra_dice,
            // In a sentence, `and the target falls if it is Small` has a subject of its own.
            Separator::And => {
                has_extra_dice && clause.is_conditional && (clause.is_amount || !self.is_sentence)
            }
            _ => false,
        };
        if is_doubtful {
            return Err(Scanner::new(clause.text).expected(EXPECTED_NO_CONDITION));
        }
        let mut start = clause.start;
        // The note drops a leading "plus" or "and", but keeps "or", which changes its meaning.
        if clause.separator != Separator::Or {
            start.separator();
        }
        let note = clause.end.since(*self.first_note.get_or_insert(start));
        self.note = note.trim_matches(|c| is_padding(c) || is_dash(c) || c == ',');
        Ok(())
    }
}

pub fn refuse(clause: Clause<'_>) -> ParseFailure<'_> {
    Scanner::new(clause.text).expected(EXPECTED_DAMAGE)
}

/// How often `text` holds something like `d6`.
pub fn count_dice(text: &str) -> usize {
    let rest = text.split(['d', 'D']).skip(1);
    rest.filter(|after| after.starts_with(|c: char| c.is_ascii_digit() || c == '%')).count()
}

/// Whether a sum holds a range, as `1d6+1-4` and `1d6+1-2d4` may.
fn has_dash_between_numbers(terms: &str) -> bool {
    let mut before_dashes = terms.rsplit(is_dash).skip(1);
    before_dashes.any(|before| before.rsplit('+').next().is_some_and(|term| count_dice(term) == 0))
}

/// Whether `text` holds something like `/19-20`, `x3` or `crit on 19`.
fn has_critical(text: &str) -> bool {
    let starts_with_digit = |part: &str| Scanner::new(part).is_at_digit();
    let is_multiplier =
        |word: &str| word.strip_prefix(['x', 'X', '×']).is_some_and(starts_with_digit);
    let is_label = |word: &str| Scanner::new(word).is_at(CRITICAL_LABELS);
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    text.split('/').skip(1).any(starts_with_digit)
        || text
            .split([' ', '(', '/'])
            .any(|word| is_multiplier(word) || (has_digit && is_label(word)))
}

/// Reads the text in a group's brackets into its damage and its note.
pub fn effect(text: &str) -> Result<(Option<Damage>, &str), ParseFailure<'_>> {
    let mut tally = DamageTally::default();
    for clause in split(text) {
        let is_words = !clause.is_amount && clause.text.starts_with(char::is_alphabetic);
        if clause.is_conditional
            || (is_words && count_dice(clause.text) == 0 && !has_critical(clause.text))
        {
            tally.add_to_note(clause)?;
        } else if tally.add_critical(clause).is_none() {
            tally.add_dice(clause)?;
        }
    }
    Ok((tally.damage(), tally.note))
}
