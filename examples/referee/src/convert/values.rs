//! Reads the value of a field, once its label and its end are known.

use thac0::AttackLine;
use thac0::dynamic::Convention;

use super::finding::{Finding, Meaning, ReadResult, doubt};
use super::labels::{BONUS, Contents, Label, Stat};
use super::words::{
    SIGNS, after_any, after_number, before, has_digit, mentions, numbers, offset, signed_numbers,
    starts_with_number,
};

const RANGES: &[&str] = &["melee", "ranged", "touch"];
const NO_VALUE: [&str; 4] = ["", "none", "nil", "n/a"];

pub struct ValueReader<'a> {
    pub findings: Vec<Finding<'a>>,
    /// How the input writes a plain `AC`.
    pub plain_armor: Convention,
    /// Whether the input's attacks are bonuses. Otherwise `+2` is likely to be a modifier.
    pub has_bonuses: bool,
    /// Whether the present line or its header names hit dice, so that `AC -2` is no modifier.
    pub has_hit_dice: bool,
    /// Whether a number stands in the present line, or below it if it may be a heading.
    pub has_number_nearby: bool,
}

impl<'a> ValueReader<'a> {
    pub fn value(&mut self, label: Label<'a>, text: &'a str) -> ReadResult<'a> {
        let has_bonus = signed_numbers(text).next().is_some();
        let last_part = text.rsplit(':').next().unwrap_or(text).trim_start();
        match (label.stat(), label.contents) {
            _ if NO_VALUE.contains(&text.trim_matches(SIGNS).to_lowercase().as_str()) => Ok(()),
            (Some(stat), _) => self.rating(label, stat, text),
            (_, Contents::AttackOrRating | Contents::AttackOrCount) if has_bonus => {
                self.printed_attack(label, text)
            }
            (_, Contents::AttackOrRating | Contents::Hint) if may_be_rating(last_part) => {
                doubt(text, "has a number that may be a rating; if so, label it AC, THAC0 or AB")
            }
            _ => self.check_outside_fields(text),
        }
    }

    /// Checks text that is in no field for anything that should have been converted.
    pub fn check_outside_fields(&self, text: &'a str) -> ReadResult<'a> {
        for (before, label) in Label::all_in(text) {
            let value = label.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ':');
            let has_bonus = label.contents != Contents::AttackOrCount
                && value.starts_with('+')
                && after_number(value).is_some_and(|rest| !rest.starts_with('d'));
            if has_bonus || (label.stat().is_some() && self.has_number_nearby) {
                let cause = "has a label, but is no plain field or column; convert it by hand";
                return doubt(&text[before.len()..], cause);
            }
        }
        let is_like_attack = |bonus: &&str| {
            let rest = after_number(bonus).unwrap_or(bonus).trim_start();
            let dice = rest.strip_prefix('(').and_then(after_number);
            after_any(rest, RANGES).or(after_any(rest, &["to hit"])).is_some()
                || dice.is_some_and(|rest| rest.starts_with('d'))
        };
        signed_numbers(text).find(is_like_attack).map_or(Ok(()), |bonus| {
            doubt(bonus, "has what may be an attack bonus or a modifier; convert it by hand")
        })
    }

    fn rating(&mut self, label: Label<'a>, stat: Stat, text: &'a str) -> ReadResult<'a> {
        let (values, notes) = split_notes(stat, text);
        let has_grapple = label.contents == Contents::BonusAndGrapple;
        if !starts_with_number(text) || (has_grapple && values.matches('/').count() != 1) {
            return doubt(text, "has a label with no plain value; convert it by hand");
        }
        if self.has_other_rating(stat, notes) || (has_grapple && !notes.is_empty()) {
            return doubt(text, "may hold more than one value; convert it by hand");
        }
        if self.may_be_modifier(stat, values) {
            return doubt(text, "has what may be a modifier; if it is not, convert it by hand");
        }
        let count = if has_grapple { 1 } else { usize::MAX };
        if !has_grapple && after_number(text) != Some("") {
            self.findings.push(Meaning::CheckOnly(stat).of(text));
        }
        let values = values.split('/').take(count);
        self.findings.extend(values.map(|value| Meaning::Value(stat).of(value)));
        Ok(())
    }

    /// Notes on armour may give 3.5's other armour classes, and the parts of a sum.
    fn has_other_rating(&self, stat: Stat, notes: &str) -> bool {
        let Stat::Armor(convention) = stat else { return has_digit(notes) };
        let is_ascending = convention.unwrap_or(self.plain_armor) == Convention::Ascending;
        numbers(notes).any(|(before, number)| {
            let before = before.trim_end().trim_end_matches("AC").trim_end();
            let is_other_armor = ["touch", "footed"].iter().any(|word| before.ends_with(word));
            let is_part = number.starts_with('+') || (is_ascending && number.starts_with(SIGNS));
            !is_other_armor && !is_part
        })
    }

    fn may_be_modifier(&self, stat: Stat, value: &str) -> bool {
        match stat {
            BONUS => !self.has_bonuses && !self.has_hit_dice,
            _ if value.starts_with('+') => true,
            _ => value.starts_with(SIGNS) && !value.ends_with(']') && !self.has_hit_dice,
        }
    }

    fn printed_attack(&mut self, label: Label<'a>, text: &'a str) -> ReadResult<'a> {
        let Ok(line) = AttackLine::from_stat_line(text) else {
            return doubt(text, "is in no known form of attack; convert it by hand");
        };
        let is_sentence = mentions(text, &["hit:"]);
        let mut unread = text;
        for attack in line.routines().flat_map(thac0::damage::Routine::attacks) {
            // The public API gives a bonus's number, but not its place.
            let bonuses = attack.__bonuses();
            // The attacks of `+9/+4` share one place.
            if attack.bonus().is_none() || bonuses.as_ptr() < unread.as_ptr() {
                continue;
            }
            let lead = &unread[..offset(unread, bonuses)];
            unread = &unread[lead.len() + bonuses.len()..];
            self.check_outside_bonuses(lead, attack.name())?;
            let next = unread.trim_start();
            let is_certain = is_sentence || is_attack_bonus(label, bonuses, next);
            if !is_certain || !self.has_bonuses || lead.ends_with(char::is_alphabetic) {
                return doubt(bonuses, "may hold a modifier or a magic plus; convert it by hand");
            }
            for (index, bonus) in bonuses.split('/').enumerate() {
                let meaning =
                    if index == 0 { Meaning::PrintedBonus } else { Meaning::Value(BONUS) };
                self.findings.push(meaning.of(bonus.trim()));
            }
            if let Some(rest) = after_any(next, &["to hit"]) {
                let words = if unread.starts_with(' ') { unread } else { next };
                self.findings.push(Meaning::ToHit.of(before(words, rest)));
            }
        }
        self.check_outside_bonuses(unread, "")
    }

    /// The rest of a printed attack may have a signed number only in the next weapon's name.
    fn check_outside_bonuses(&self, text: &'a str, name: &str) -> ReadResult<'a> {
        let extra = signed_numbers(text).count().saturating_sub(signed_numbers(name).count());
        if let Some(bonus) = signed_numbers(text).take(extra).next() {
            return doubt(bonus, "may hold a second attack bonus; convert it by hand");
        }
        self.check_outside_fields(text)
    }
}

/// Whether `melee` or the like, in the label or `next`, shows that `bonuses` is no modifier.
fn is_attack_bonus(label: Label<'_>, bonuses: &str, next: &str) -> bool {
    // The plus of a magic weapon comes again in its damage: `sword +1 (1d8+1)`.
    let damage = next.strip_prefix('(').and_then(|damage| damage.split(')').next());
    let lacks_plus =
        |it: &str| it.split(bonuses).skip(1).all(|it| it.starts_with(char::is_numeric));
    after_any(next, RANGES).is_some()
        || (after_any(label.name, RANGES).is_some() && damage.is_some_and(lacks_plus))
}

/// Splits after `5`, `5 [14]`, `+6/+1` or an attack throw's `10+`.
fn split_notes(stat: Stat, text: &str) -> (&str, &str) {
    let rest = after_number(text).unwrap_or(text);
    let notes = match (stat, rest.trim_start().strip_prefix('[')) {
        (BONUS, _) => {
            rest.trim_start_matches(|c: char| "0123456789/".contains(c) || SIGNS.contains(&c))
        }
        (_, Some(pair)) => pair.split_once(']').map_or(rest, |(_, notes)| notes),
        (Stat::Attack(_), None) => rest.strip_prefix('+').unwrap_or(rest),
        (Stat::Armor(_), None) => rest,
    };
    (before(text, notes), notes)
}

/// Whether `text` starts with a number that is no count, range or dice.
fn may_be_rating(text: &str) -> bool {
    let is_unit = |c: char| c.is_alphabetic() || "×-–".contains(c);
    after_number(text)
        .is_some_and(|rest| text.starts_with(SIGNS) || !rest.trim_start().starts_with(is_unit))
}
