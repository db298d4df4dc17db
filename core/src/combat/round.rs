//! The several attacks that a high base bonus earns.

use super::RawMatchup;
use super::matchup::MatchupNumbers;
use crate::error::Error;
use crate::grammar::{Convention, Role};
use crate::lookup::{CombatRules, RatingScale, Rules};
use crate::text::LineWriter;
use crate::value::{Modifier, Rank};

/// How much lower each attack is than the one before.
const STEP: i32 = 5;
const MOST_ATTACKS: usize = 4;

pub(super) const fn bonus(rules: &Rules, rank: i32) -> i32 {
    rules.shape.scale(Role::Attack, Convention::Ascending).number(rank)
}

/// How many attacks a base bonus earns.
pub(super) const fn count(combat: &CombatRules, bonus: i32) -> usize {
    let mut count = 1;
    while combat.extra_attacks && count < MOST_ATTACKS && bonus > count as i32 * STEP {
        count += 1;
    }
    count
}

/// The numbers of the attack at `index` in a round.
pub(super) const fn lowered(first: MatchupNumbers, index: usize) -> MatchupNumbers {
    MatchupNumbers { attack: first.attack - STEP * index as i32, ..first }
}

/// The matchups of a full round that are still to come, last first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct RawRound {
    matchups: [RawMatchup; MOST_ATTACKS],
    pub left: usize,
}

impl RawRound {
    pub(super) const fn new(
        rules: &Rules,
        combat: &CombatRules,
        base: Rank,
        first: MatchupNumbers,
    ) -> Result<Self, Error> {
        let (left, mut index) = (count(combat, bonus(rules, base as i32)), 1);
        let mut matchups = [tri!(first.matchup(rules)); MOST_ATTACKS];
        while index < left {
            matchups[left - 1 - index] = tri!(lowered(first, index).matchup(rules));
            index += 1;
        }
        Ok(Self { matchups, left })
    }

    pub const fn of(rules: &Rules, combat: &CombatRules, first: RawMatchup) -> Result<Self, Error> {
        Self::new(rules, combat, first.attack, first.numbers())
    }

    pub fn next(&mut self) -> Option<RawMatchup> {
        self.left = self.left.checked_sub(1)?;
        self.matchups.get(self.left).copied()
    }
}

/// The attacks of a full round that are still to come, with a modifier folded into each.
#[derive(Clone)]
pub(crate) struct RawIteratives {
    next: i32,
    pub left: usize,
}

impl RawIteratives {
    pub const fn new(
        combat: &CombatRules,
        bonuses: RatingScale,
        base: Rank,
        modifier: Modifier,
    ) -> Result<Self, Error> {
        let left = count(combat, bonuses.scale.number(base as i32));
        let first = tri!(bonuses.improved(base, modifier.get()));
        tri!(bonuses.improved(first, (1 - left as i32) * STEP));
        Ok(Self { next: first as i32, left })
    }

    pub fn next(&mut self) -> Option<Rank> {
        self.left = self.left.checked_sub(1)?;
        self.next -= STEP;
        Rank::new(self.next + STEP)
    }

    pub fn write(&self, rules: &Rules, line: &mut LineWriter<'_>) {
        for index in 0..self.left as i32 {
            line.text(if index == 0 { "" } else { "/" })
                .signed(bonus(rules, self.next - index * STEP));
        }
    }
}
