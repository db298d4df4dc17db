//! The lists of 3.5, Pathfinder and old-school games.
//!
//! ```text
//! line    = [label [":"]] routine {["," | ";"] "or" routine} ["," | ";" | "."]
//! routine = groups | "[" groups "]"
//! groups  = group {(("," | ";") ["and"] | "and") group}
//! group   = [count] name bonuses [range] ["(" effect ")"]     2 claws +7 melee (1d6+5)
//!         | [count] name bonuses "(" effect ")" range         slam +64 (4d10+20) melee
//!         | [count] name "(" effect ")"                       swarm (2d6)
//!         | count "×" name ["(" effect ")"]                   2 × claw (1d3)
//!         | name                                              only as the last choice: or breath
//! name    = {word | signed number} {"(" words ")"}            +1 longbow (+4 Str bonus)
//! bonuses = signed number {"/" signed number}
//! range   = ["melee" | "ranged"] ["touch"]
//! ```
//!
//! A signed number is a bonus if a range follows it or, in a group with no `×`, an effect or the end
//! of the group. Any other is a magic weapon's plus. Either every group of a line has a bonus, or
//! none has. Groups with none need no separator before a capital or `2 ×`: `Claw (1d4) Bite (1d6)`.
//!
//! Refused: `1d4 quills +5`, `1-4 quills`, `two claws +5`, `claws (2) +5`, `bite +7 to hit (1d6)`,
//! `2 or 4 × weapon`, `1 × talons or beak (1d6)`, `1 × bite (1d6) each`, `claw/claw (1d4)`,
//! `3 headed flail`, `net +3 hoof +7`, `+5 bite (1d6)`, a count with several bonuses, and
//! `axe (d8), mace (d6), or spear (d6)`, which may be two choices or three.

use super::{Group, ParseFailure, PrintedAttack, clauses};
use crate::grammar::{Scanner, is_dash};
use crate::value::Damage;

const LABELS: &[&str] = &["full attack", "attacks", "attack", "att", "atk", "melee", "ranged"];
pub const NUMBER_WORDS: &[&str] = &[
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "both", "pair",
];
/// A number before one of these is part of the name.
const NEVER_COUNTS: &[&str] = &["handed", "ft"];
/// A number before one of these may be a count or a measure.
const MAY_NOT_COUNT: &[&str] = &["hand", "foot", "feet", "inch", "yard", "lb", "pound"];
/// What may stand before a magic weapon's plus. Another word may be a name, with its own bonus.
const BEFORE_PLUS: &[&str] =
    &["tiny", "small", "medium", "large", "huge", "gargantuan", "colossal", "primary", "with"];
/// These start a second attack, a condition or a remark on a bonus.
const NOT_IN_NAMES: &[&str] = &["plus", "then", "if", "to hit"];
const EXPECTED_AFTER_BONUS: &str =
    "a name, its bonus, then `melee`, `ranged`, `touch` or damage in brackets";
const EXPECTED_AFTER_GROUP: &str = "`and`, `or` or the end of the line";

/// A group, with what the rules between groups need to know of it.
#[derive(Clone, Copy)]
struct ListedGroup<'a> {
    group: Group<'a>,
    has_count: bool,
    has_times_sign: bool,
    /// Whether nothing follows its name, so that the next words might continue the name.
    ends_in_name: bool,
}

impl ListedGroup<'_> {
    fn has_bonus(self) -> bool {
        !self.group.attack.bonuses.is_empty()
    }

    /// What was expected instead, unless it is surely an attack that may follow `previous`.
    /// A bare name is one only as the last choice: `or breath`.
    fn fault(self, previous: Option<Self>, is_last_choice: bool) -> Option<&'static str> {
        if self.ends_in_name && !self.has_times_sign && (self.has_count || !is_last_choice) {
            Some("a bonus or damage after the name, or a count with `×`, as in 1 × horn")
        } else if previous?.ends_in_name && !self.has_count {
            // In `1 × talons or beak (1d6)`, the dice may belong to both names.
            Some("a count before this name, or damage after the one before it")
        } else {
            (previous?.has_bonus() != self.has_bonus())
                .then_some("a bonus on every attack, or on none")
        }
    }
}

/// Checks the whole of a line.
pub fn check(text: &str) -> Result<(), ParseFailure<'_>> {
    let (mut scanner, mut previous) = (after_label(text), None);
    routine(&mut scanner, &mut previous)?;
    while scanner.next_choice() {
        routine(&mut scanner, &mut previous)?;
    }
    scanner.is_at_end_of_line().then_some(()).ok_or(scanner.expected(EXPECTED_AFTER_GROUP))
}

/// The text of each routine of a line that has passed [`check`].
pub fn routines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let (mut scanner, mut previous) = (after_label(text), None);
    core::iter::from_fn(move || {
        let start = scanner;
        routine(&mut scanner, &mut previous).ok()?;
        let text = scanner.since(start);
        scanner.next_choice();
        Some(text)
    })
}

/// The groups of a routine from [`routines`].
pub fn groups(text: &str) -> impl Iterator<Item = Group<'_>> + Clone {
    let mut scanner = Scanner::new(text);
    scanner.one_of(&['[']);
    let mut has_more = !scanner.is_done();
    core::iter::from_fn(move || {
        let listed = has_more.then(|| group(&mut scanner).ok())??;
        has_more = scanner.next_group(listed);
        Some(listed.group)
    })
}

fn after_label(text: &str) -> Scanner<'_> {
    let mut scanner = Scanner::new(text);
    if scanner.phrase(LABELS) {
        scanner.one_of(&[':']);
    }
    scanner
}

/// `previous` is the last group that was read, in this routine or an earlier one.
fn routine<'a>(
    scanner: &mut Scanner<'a>,
    previous: &mut Option<ListedGroup<'a>>,
) -> Result<(), ParseFailure<'a>> {
    let (is_bracketed, mut joint) = (scanner.one_of(&['[']), None);
    loop {
        let (at, listed) = (*scanner, group(scanner)?);
        let is_last_choice = joint.is_none() && previous.is_some() && scanner.is_at_end_of_line();
        if let Some(expected) = listed.fault(*previous, is_last_choice) {
            return Err(at.expected(expected));
        }
        *previous = Some(listed);
        let end = *scanner;
        if joint == Some(",") && end.rest().starts_with(',') && end.peek(Scanner::next_choice) {
            return Err(end.expected("`or` between all choices, or `and` within a choice"));
        } else if !scanner.next_group(listed) {
            let is_closed = !is_bracketed || scanner.one_of(&[']']);
            return is_closed.then_some(()).ok_or(scanner.expected("`]`"));
        }
        joint = Some(scanner.since(end));
    }
}

fn group<'a>(scanner: &mut Scanner<'a>) -> Result<ListedGroup<'a>, ParseFailure<'a>> {
    let start = *scanner;
    let has_count = scanner.is_at_digit() && !start.peek(Scanner::measure);
    let (count, has_times_sign) =
        count(scanner, has_count).ok_or(start.expected("a count in digits, from 1 to 255"))?;
    let (name, bonuses) = name_and_bonuses(scanner, has_times_sign)?;
    if count > 1 && !has_times_sign && may_start_with_measure(name) {
        return Err(start.expected("a plural name or `×`, to show that the number is a count"));
    } else if name.is_empty() && (has_count || bonuses.is_empty()) {
        return Err(start.expected("an attack, such as 2 claws +7 melee (1d6+5) or 1 × bite (1d6)"));
    } else if count > 1 && bonuses.contains('/') {
        return Err(start.expected("a count or several bonuses, but not both"));
    }
    let last_word = name.rsplit(' ').next().unwrap_or("");
    let ends_in_touch =
        ["touch", "touches"].iter().any(|word| word.eq_ignore_ascii_case(last_word));
    let (has_bonus, range_before) = (!bonuses.is_empty(), range(scanner));
    let effect = scanner.parenthesis();
    if effect.is_none() && scanner.rest().starts_with('(') {
        return Err(scanner.expected("a `)` for this `(`"));
    }
    let is_touch =
        has_bonus && (range_before.or_else(|| range(scanner)) == Some(true) || ends_in_touch);
    let (damage, note) = effect.map_or(Ok((None, "")), clauses::effect)?;
    if !has_bonus && !has_times_sign && may_hold_bonus(name, damage) {
        return Err(start.expected(EXPECTED_AFTER_BONUS));
    }
    let attack = PrintedAttack { name, bonus: None, bonuses, is_touch, damage, note };
    let (group, ends_in_name) = (Group { count, attack }, !has_bonus && effect.is_none());
    Ok(ListedGroup { group, has_count, has_times_sign, ends_in_name })
}

/// Passes over a range, and says whether it is a touch.
fn range(scanner: &mut Scanner<'_>) -> Option<bool> {
    let (is_plain, is_touch) = (scanner.phrase(&["melee", "ranged"]), scanner.phrase(&["touch"]));
    (is_plain || is_touch).then_some(is_touch)
}

/// The count, which is 1 if there is none, and whether a `×` follows it.
fn count(scanner: &mut Scanner<'_>, has_count: bool) -> Option<(u8, bool)> {
    if !has_count {
        // `Two-handed sword` has no count.
        let mut ahead = *scanner;
        let is_spelt_out = ahead.phrase(NUMBER_WORDS) && !ahead.dash();
        return (!is_spelt_out).then_some((1, false));
    }
    let count = u8::try_from(scanner.digits().ok()?).ok().filter(|&count| count > 0)?;
    let has_times_sign = scanner.one_of(&['×']) || scanner.phrase(&["x"]);
    let is_dice_or_range = scanner.runs_on() || scanner.rest().starts_with(is_dash);
    (has_times_sign || !is_dice_or_range).then_some((count, has_times_sign))
}

/// Whether a signed number in `name` may be an attack bonus, as in `+5 bite (1d6)`. A magic weapon's
/// plus is at most 5, and is in its damage too.
fn may_hold_bonus(name: &str, damage: Option<Damage>) -> bool {
    let pluses = 1..=damage.map_or(0, |damage| damage.dice().number().min(5));
    let mut signed =
        name.match_indices(|c| c == '+' || is_dash(c)).filter_map(|(at, _)| name.get(at..));
    signed.any(|rest| Scanner::new(rest).integer().is_ok_and(|(plus, _)| !pluses.contains(&plus)))
}

/// Whether a number before `name` may describe one weapon, as in `3 headed flail` or `10 foot pole`.
fn may_start_with_measure(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(first, rest)| {
        let is_plural = rest.ends_with('s') && !rest.ends_with("ss");
        !is_plural && (first.ends_with("ed") || Scanner::new(first).is_at(MAY_NOT_COUNT))
    })
}

fn name_and_bonuses<'a>(
    scanner: &mut Scanner<'a>,
    has_times_sign: bool,
) -> Result<(&'a str, &'a str), ParseFailure<'a>> {
    let (start, mut may_have_plus) = (*scanner, true);
    scanner.measure();
    loop {
        let here = *scanner;
        let refuse = |expected| Err(here.expected(expected));
        let may_have_slash = || has_times_sign && !here.since(start).contains('/');
        let is_name_character = |c: char| c.is_alphabetic() || matches!(c, '-' | '\'' | '’' | '/');
        if scanner.bonuses() {
            let ends_name = scanner.rest().starts_with('(') || scanner.is_at_end_of_group();
            if scanner.peek(range).is_some() || (ends_name && !has_times_sign) {
                return Ok((here.since(start), scanner.since(here)));
            } else if !may_have_plus && !ends_name {
                return refuse(EXPECTED_AFTER_BONUS);
            }
        } else if let Some(remark) = scanner.attempt(Scanner::remark) {
            if !remark.contains(|c: char| c.is_alphabetic() && c != 'x') {
                return refuse("a count before the name, as in 2 claws");
            }
            // Damage that was taken for part of a name would be lost.
            if clauses::count_dice(remark) > 0
                || matches!(clauses::effect(remark), Ok((Some(_), _)))
            {
                return Err(scanner.expected(EXPECTED_AFTER_GROUP));
            }
        } else if here.rest().starts_with('(') || here.is_at_end_of_group() {
            return Ok((here.since(start), ""));
        } else if here.rest().starts_with('/') && !may_have_slash() {
            // Only `1 × tusk/bite` is surely one attack with two names.
            return refuse("a count for each attack, as in 2 × claw (1d4), 1 × bite (1d6)");
        } else if here.rest().starts_with(is_name_character) && !here.is_at(NOT_IN_NAMES) {
            scanner.skip();
            // The `and` of `ball-and-chain` does not end the group.
            while here.rest().starts_with('-') && scanner.runs_on() && !scanner.is_at_digit() {
                scanner.skip();
            }
        } else {
            return refuse("the name of an attack, then its bonus or its damage");
        }
        may_have_plus = here.is_at(BEFORE_PLUS);
    }
}

impl<'a> Scanner<'a> {
    pub(super) fn bonus(&mut self) -> bool {
        self.take(|ahead| ahead.integer().is_ok_and(|(_, is_signed)| is_signed))
    }

    fn bonuses(&mut self) -> bool {
        let has_first = self.bonus();
        while has_first && self.take(|ahead| ahead.one_of(&['/']) && ahead.bonus()) {}
        has_first
    }

    /// Passes over the `2 handed` or `2-handed` that starts a name.
    fn measure(&mut self) -> bool {
        self.take(|ahead| {
            let has_number = ahead.digits().is_ok();
            ahead.dash();
            has_number && ahead.phrase(NEVER_COUNTS)
        })
    }

    /// Brackets that end a name, since a bonus or more brackets follow. Any others hold an effect.
    fn remark(&mut self) -> Option<&'a str> {
        self.parenthesis().filter(|_| self.peek(Self::bonus) || self.rest().starts_with('('))
    }

    fn is_at_end_of_group(mut self) -> bool {
        self.is_at_end_of_line() || self.one_of(&[',', ';', ']']) || self.phrase(&["and", "or"])
    }

    fn next_choice(&mut self) -> bool {
        self.take(|ahead| {
            ahead.one_of(&[',', ';']);
            ahead.phrase(&["or"])
        })
    }

    fn next_group(&mut self, last: ListedGroup<'_>) -> bool {
        if self.is_at_end_of_line() || self.peek(Self::next_choice) {
            return false;
        }
        let starts_group = (self.rest().starts_with(char::is_uppercase) && !self.is_at(LABELS))
            || matches!(self.peek(|ahead| count(ahead, true)), Some((_, true)));
        // Not `||`: in `, and`, both must be consumed.
        self.one_of(&[',', ';']) | self.phrase(&["and"]) | (starts_group && !last.has_bonus())
    }
}
