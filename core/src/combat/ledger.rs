//! Which adjustments count, and what they come to.

use super::matchup::Numbers;
use super::{Adjustment, Form, RawExplanation, RawMatchup, RawRound, Side};
use crate::error::{Bounds, Error};
use crate::lookup::Rules;
use crate::text::Line;
use crate::value::Rank;

const COUNT: &Bounds = &Bounds::new("number of adjustments", 0, u64::BITS as i32);
const POINTS: &Bounds = &Bounds::new("adjustment", -1000, 1000);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ledger<'a> {
    adjustments: &'a [Adjustment<'a>],
    /// A bit for each that counts.
    counted: u64,
    base: Rank,
    numbers: Numbers,
    pub matchup: RawMatchup,
}

impl<'a> Ledger<'a> {
    pub const fn new(
        rules: &Rules,
        attack: Rank,
        armor: Rank,
        adjustments: &'a [Adjustment<'a>],
    ) -> Result<Self, Error> {
        if adjustments.len() > u64::BITS as usize {
            return Err(COUNT.refuse(adjustments.len() as i64));
        }
        let mut numbers = Numbers { attack: attack as i32, armor: armor as i32, modifier: 0 };
        let (mut counted, mut index) = (0, 0);
        while index < adjustments.len() {
            let points = tri!(POINTS.check(adjustments[index].points));
            if tri!(counts(adjustments, index)) {
                counted |= 1 << index;
                match adjustments[index].side {
                    Side::Roll => numbers.modifier += points,
                    Side::Attack => numbers.attack += points,
                    Side::Armor => numbers.armor += points,
                }
            }
            index += 1;
        }
        Ok(Self {
            adjustments,
            counted,
            base: attack,
            numbers,
            matchup: tri!(numbers.matchup(rules)),
        })
    }

    pub const fn is_for(&self, matchup: RawMatchup) -> bool {
        let (own, other) = (self.matchup.numbers(), matchup.numbers());
        own.attack == other.attack && own.armor == other.armor && own.modifier == other.modifier
    }

    pub const fn full_round(&self, rules: &Rules) -> Result<RawRound, Error> {
        RawRound::new(rules, self.base, self.numbers)
    }

    pub fn items(self) -> impl ExactSizeIterator<Item = (Adjustment<'a>, bool)> + Clone {
        self.adjustments
            .iter()
            .enumerate()
            .map(move |(index, &item)| (item, self.counted >> index & 1 == 1))
    }

    pub fn write(&self, rules: &Rules, line: &mut Line<'_>) {
        self.numbers.write(rules, line);
        for (index, (item, is_counted)) in self.items().enumerate() {
            item.write(
                if is_counted { "" } else { ", does not stack" },
                line.text(if index == 0 { ": " } else { ", " }),
            );
        }
    }

    pub fn write_told(&self, told: &RawExplanation, rules: &Rules, line: &mut Line<'_>) {
        told.write_with(rules, self.numbers, line);
        let is_secret =
            |item: Adjustment<'_>| told.form == Form::ArmorHit && item.side == Side::Armor;
        let mut joint = " [";
        for (item, _) in self.items().filter(|&(item, is_counted)| is_counted && !is_secret(item)) {
            item.write("", line.text(core::mem::replace(&mut joint, ", ")));
        }
        line.text(if joint == ", " { "]" } else { "" });
    }
}

/// Whether none of its kind goes further the same way. Of equals, the first counts.
const fn counts(all: &[Adjustment<'_>], index: usize) -> Result<bool, Error> {
    let (own, mut is_counted, mut position) = (all[index], true, 0);
    while position < all.len() {
        let other = all[position];
        if matches!((own.side, other.side), (Side::Roll, Side::Attack))
            && is_same(own.label, other.label)
        {
            return Err(Error::twice(own.label));
        }
        if own.side as u8 == other.side as u8
            && (own.points < 0) == (other.points < 0)
            && is_same(own.kind, other.kind)
        {
            let (own, other) = (own.points.unsigned_abs(), other.points.unsigned_abs());
            is_counted &= own > other || (own == other && index <= position);
        }
        position += 1;
    }
    Ok(is_counted)
}

const fn is_same(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right)
        && *a == *b
    {
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}
