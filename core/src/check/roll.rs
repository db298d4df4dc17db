//! What the dice of a check showed.

use super::Check;
use crate::combat::{DiceList, Dropped, write_faces, write_term};
use crate::text::{LineWriter, layout};
use crate::value::D20;

/// The dice of one [`Check`], and whether it passed. It prints as a line for a log, such as
/// `rolled 7 + 1 = 8, needs 10: failed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "a check changes nothing by itself; ask whether it `passed`"]
pub struct CheckRoll {
    pub(super) check: Check,
    pub(super) face: D20,
    pub(super) dropped: Dropped,
    pub(super) added: DiceList,
}

impl CheckRoll {
    /// Whether it passed, with the added dice and any rule for a natural 1 or 20.
    #[inline]
    pub const fn passed(self) -> bool {
        self.check.passes_with(self.face.get(), self.added_total())
    }

    /// The d20 that counted.
    pub const fn face(self) -> D20 {
        self.face
    }

    /// The other d20s, in the order drawn, including any that was rerolled.
    pub fn dropped(self) -> impl Iterator<Item = D20> + Clone {
        self.dropped.into_iter().flatten()
    }

    /// The face of each added die, in the order drawn: below zero for one that is subtracted.
    pub fn added_dice(self) -> impl Iterator<Item = i32> + Clone {
        self.added.iter()
    }

    /// By how much the numbers passed: 0 if they only just did, and below zero if they failed.
    pub const fn margin(self) -> i32 {
        self.check.margin(self.face.get(), self.added_total())
    }

    #[inline]
    const fn added_total(&self) -> i32 {
        match self.check.added.total_of(&self.added) {
            Some(total) => total,
            None => 0,
        }
    }

    /// Writes the modifier and the added dice, and what they make of `start`.
    fn write_sum(&self, start: i32, line: &mut LineWriter<'_>) {
        let (added, modifier) = (&self.check.added, self.check.modifier.get());
        if modifier != 0 {
            write_term(line, modifier, "");
        }
        if added.adds_anything() {
            added.write(write_term(line, self.added_total(), " ("));
            let mut separator = ": ";
            for face in self.added.iter().filter(|_| self.added.get(1).is_some()) {
                line.text(core::mem::replace(&mut separator, ", ")).number(face);
            }
            line.text(")");
        }
        if modifier != 0 || added.adds_anything() {
            line.text(" = ").number(start + modifier + self.added_total());
        }
    }

    fn write(&self, line: &mut LineWriter<'_>) {
        let target = self.check.target;
        write_faces(self.face, self.dropped, line);
        if self.check.rules.rolls_under {
            self.write_sum(target, line.text(", needs ").number(target));
            line.text(" or less");
        } else {
            self.write_sum(self.face.get(), line);
            line.text(", needs ").number(target);
        }
        line.text(if self.passed() { ": passed" } else { ": failed" });
        line.text(if self.passed() == (self.margin() >= 0) { "" } else { " (automatic)" });
    }
}

impl_display!(CheckRoll: |roll, f| layout::sentence(f, &|line| roll.write(line)));
