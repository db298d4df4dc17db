//! A monster's attacks, as its stat block prints them.
//!
//! A line is read once to check it, and again as its attacks are asked for, so nothing is stored.

mod clauses;
mod list;
mod sentence;

use core::fmt;

use crate::error::Error;
use crate::grammar::{Scanner, TextError, is_padding};
use crate::text::layout;
use crate::value::Damage;

/// The attack field of a stat block, in 3.5, Pathfinder, 5e or an old-school game.
///
/// ```
/// use thac0::AttackLine;
///
/// let line = AttackLine::from_stat_line("2 claws +7 melee (1d6+5); or rock +3/-2 ranged (2d6)")?;
/// let bonuses = |routine: thac0::damage::Routine<'_>| -> Vec<_> {
///     routine.attacks().filter_map(|attack| attack.bonus()).collect()
/// };
/// assert!(line.routines().map(bonuses).eq([[7, 7], [3, -2]]));
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AttackLine<'a> {
    text: &'a str,
}

/// The attacks of one round: one of the choices of an [`AttackLine`]. It prints as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Routine<'a> {
    text: &'a str,
}

/// One roll of a [`Routine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PrintedAttack<'a> {
    name: &'a str,
    bonus: Option<i32>,
    /// All the bonuses that were printed with it, as in `+9/+4`.
    bonuses: &'a str,
    is_touch: bool,
    damage: Option<Damage>,
    note: &'a str,
}

/// Attacks that are printed as one: `2 claws +7`, or `sword +9/+4`.
#[derive(Clone, Copy)]
struct Group<'a> {
    count: u8,
    /// Its `bonus` is `None`; [`Group::attacks`] fills it in for each roll.
    attack: PrintedAttack<'a>,
}

/// Where reading stopped, and what was expected there.
struct ParseFailure<'a> {
    at: Scanner<'a>,
    expected: &'static str,
}

impl<'a> AttackLine<'a> {
    /// Reads a whole field. It may start with its label, such as `Full Attack:` or `Melee`.
    ///
    /// # Errors
    /// If any of it is in no form that is known. The error shows where reading stopped.
    pub fn from_stat_line(text: &'a str) -> Result<Self, Error> {
        let is_sentence = sentence::is_sentence(text);
        let read = if is_sentence { sentence::read(text).map(|_| ()) } else { list::check(text) };
        read.map(|()| Self { text }).map_err(|failure| failure.error(text))
    }

    /// The alternatives, which are separated by `or`. There is at least one.
    pub fn routines(self) -> impl Iterator<Item = Routine<'a>> + Clone {
        let sentence = sentence::is_sentence(self.text).then_some(self.text);
        let listed = sentence.is_none().then(|| list::routines(self.text));
        sentence.into_iter().chain(listed.into_iter().flatten()).map(|text| Routine { text })
    }
}

impl<'a> Routine<'a> {
    /// One for each roll, in order: `2 claws` and `sword +9/+4` are two each.
    pub fn attacks(self) -> impl Iterator<Item = PrintedAttack<'a>> + Clone {
        let sentence = sentence::read(self.text).ok().map(|attack| Group { count: 1, attack });
        let listed = sentence.is_none().then(|| list::groups(self.text));
        sentence.into_iter().chain(listed.into_iter().flatten()).flat_map(Group::attacks)
    }
}

impl<'a> Group<'a> {
    fn attacks(self) -> impl Iterator<Item = PrintedAttack<'a>> + Clone {
        let bonuses = self.attack.bonuses.split('/');
        bonuses.flat_map(move |bonus| {
            let bonus = Scanner::new(bonus).integer().ok().map(|(bonus, _)| bonus);
            core::iter::repeat_n(PrintedAttack { bonus, ..self.attack }, self.count.into())
        })
    }
}

impl<'a> PrintedAttack<'a> {
    /// Its name as printed, without a count: `claws`, `+1 longbow`. A 5e attack has none.
    pub const fn name(self) -> &'a str {
        self.name
    }

    /// The whole attack bonus. An old-school block has none here, and its THAC0 elsewhere.
    pub const fn bonus(self) -> Option<i32> {
        self.bonus
    }

    /// The hit points that every hit deals, if any.
    pub const fn damage(self) -> Option<Damage> {
        self.damage
    }

    /// The text that [`damage`](Self::damage) leaves out, from the first uncounted clause to the
    /// last.
    pub const fn note(self) -> &'a str {
        self.note
    }

    /// Whether `touch` follows its bonus or its damage, or ends the name of an attack that has a bonus.
    pub const fn is_touch(self) -> bool {
        self.is_touch
    }

    /// The part of the line that holds its bonus and those printed with it.
    #[doc(hidden)]
    pub const fn __bonuses(self) -> &'a str {
        self.bonuses
    }
}

impl<'a> Scanner<'a> {
    /// What `read` would give here. The cursor stays.
    fn peek<T>(mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        read(&mut self)
    }

    fn expected(self, expected: &'static str) -> ParseFailure<'a> {
        ParseFailure { at: self, expected }
    }
}

impl ParseFailure<'_> {
    fn error(self, text: &str) -> Error {
        if !self.at.is_done() {
            return Error::text(self.at.rest(), TextError::Unreadable, self.expected);
        }
        // Nothing is left to show, so the last few characters stand for the place.
        let text = text.trim_end_matches(is_padding);
        let tail = (text.len().saturating_sub(24)..text.len()).find_map(|start| text.get(start..));
        Error::text(tail.unwrap_or(""), TextError::Unfinished, self.expected)
    }
}

impl_display!(AttackLine<'_>: |attacks, f| layout::sentence(f, &|line| _ = line.text(attacks.text)));
impl_display!(Routine<'_>: |routine, f| layout::sentence(f, &|line| _ = line.text(routine.text)));

/// Prints as `claws +7 (1d6+5)`.
impl fmt::Display for PrintedAttack<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        layout::sentence(f, &|line| {
            line.text(self.name);
            if let Some(bonus) = self.bonus {
                line.text(if self.name.is_empty() { "" } else { " " }).signed(bonus);
            }
            if let Some(damage) = self.damage {
                line.text(" (").text(damage.to_text().as_str()).text(")");
            }
        })
    }
}
