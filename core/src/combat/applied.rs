//! Which adjustments count, and what they come to.

use super::adjustment::POINTS;
use super::matchup::MatchupNumbers;
use super::{Adjustment, RawMatchup, RawRound, Side, round};
use crate::error::{Bounds, Error};
use crate::lookup::{CombatRules, Rules};
use crate::text::{LineWriter, is_same_ignoring_case};
use crate::value::Rank;

const COUNT: &Bounds = &Bounds::new("number of adjustments", 0, u64::BITS as i32);
const ON_BOTH_SIDES: &str = "is on both the roll and the attack; keep one";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct AppliedAdjustments<'a> {
    adjustments: &'a [Adjustment<'a>],
    /// Bit `i` is set if `adjustments[i]` counts.
    counted: u64,
    base_attack: Rank,
    pub(super) numbers: MatchupNumbers,
    pub matchup: RawMatchup,
}

impl<'a> AppliedAdjustments<'a> {
    pub const fn new(
        rules: &Rules,
        combat: &CombatRules,
        attack: Rank,
        armor: Rank,
        adjustments: &'a [Adjustment<'a>],
    ) -> Result<Self, Error> {
        if adjustments.len() > u64::BITS as usize {
            return Err(COUNT.refuse(adjustments.len() as i64));
        }
        let mut numbers =
            MatchupNumbers { attack: attack as i32, armor: armor as i32, modifier: 0 };
        let (mut counted, mut index) = (0, 0);
        while index < adjustments.len() {
            let Adjustment { label, side, points, .. } = adjustments[index];
            if let Err(error) = POINTS.check(points) {
                return Err(error.caused_by(label));
            }
            if tri!(counts(adjustments, index, combat.stacking)) {
                counted |= 1 << index;
                match side {
                    Side::Roll => numbers.modifier += points,
                    Side::Attack => numbers.attack += points,
                    Side::Armor => numbers.armor += points,
                }
            }
            index += 1;
        }
        match numbers.matchup(rules) {
            Ok(matchup) => Ok(Self { adjustments, counted, base_attack: attack, numbers, matchup }),
            Err(error) => Err(error.caused_by(most_to_blame(rules, numbers, adjustments))),
        }
    }

    pub const fn full_round(&self, rules: &Rules, combat: &CombatRules) -> Result<RawRound, Error> {
        RawRound::new(rules, combat, self.base_attack, self.numbers)
    }

    /// The same for one attack of the full round. `None` if `matchup` is not one of them.
    pub const fn for_attack(
        self,
        rules: &Rules,
        combat: &CombatRules,
        matchup: RawMatchup,
    ) -> Option<Self> {
        let mut index = 0;
        while index < round::count(combat, round::bonus(rules, self.base_attack as i32)) {
            let numbers = round::lowered(self.numbers, index);
            if let Ok(candidate) = numbers.matchup(rules)
                && candidate.is_same(matchup)
            {
                return Some(Self { numbers, matchup, ..self });
            }
            index += 1;
        }
        None
    }

    pub fn items(self) -> impl ExactSizeIterator<Item = (Adjustment<'a>, bool)> + Clone {
        let items = self.adjustments.iter().enumerate();
        items.map(move |(index, &item)| (item, self.counted >> index & 1 == 1))
    }

    pub fn write(&self, rules: &Rules, line: &mut LineWriter<'_>) {
        self.numbers.write(rules, line);
        for (index, (item, is_counted)) in self.items().enumerate() {
            let remark = if is_counted { "" } else { ", does not stack" };
            item.write(remark, line.text(if index == 0 { ": " } else { ", " }));
        }
    }
}

/// The label of the largest adjustment among those that push `numbers` out of range.
const fn most_to_blame<'a>(
    rules: &Rules,
    numbers: MatchupNumbers,
    mut all: &[Adjustment<'a>],
) -> &'a str {
    let attack = numbers.attack - rules.shape.attack.nearest(numbers.attack as i64) as i32;
    let armor = numbers.armor - rules.shape.armor.nearest(numbers.armor as i64) as i32;
    let modifier = (numbers.modifier + attack - armor).signum();
    // For each `Side`, the sign of the points that do harm.
    let harmful_sign = match (rules.shape.is_linear, attack, armor) {
        (true, ..) => [modifier, modifier, -modifier],
        (false, 0, 0) => [modifier, 0, 0],
        (false, 0, _) => [0, 0, armor.signum()],
        (false, ..) => [0, attack.signum(), 0],
    };
    let (mut label, mut most) = ("", 0);
    while let [first, rest @ ..] = all {
        let harm = first.points * harmful_sign[first.side as usize];
        (label, most, all) =
            if harm > most { (first.label, harm, rest) } else { (label, most, rest) };
    }
    label
}

/// Whether `all[index]` counts: no rival of the same sign is larger. Of equals, the first counts.
///
/// A rival has the same owner and kind. In a kind that stacks, it has the same label too.
const fn counts(all: &[Adjustment<'_>], index: usize, stacking: &[&str]) -> Result<bool, Error> {
    let (adjustment, mut is_counted, mut position) = (all[index], true, 0);
    let stacks = is_among(adjustment.kind, stacking);
    while position < all.len() {
        let other = all[position];
        let same_label = is_same_and_not_empty(adjustment.label, other.label);
        if same_label && matches!((adjustment.side, other.side), (Side::Roll, Side::Attack)) {
            return Err(Error::counted_twice(adjustment.label, ON_BOTH_SIDES));
        }
        let same_owner =
            matches!(adjustment.side, Side::Armor) == matches!(other.side, Side::Armor);
        let same_kind = is_same_and_not_empty(adjustment.kind, other.kind);
        let is_rival = same_owner && same_kind && (same_label || !stacks);
        if is_rival && (adjustment.points < 0) == (other.points < 0) {
            let (size, rival_size) =
                (adjustment.points.unsigned_abs(), other.points.unsigned_abs());
            is_counted &= size > rival_size || (size == rival_size && index <= position);
        }
        position += 1;
    }
    Ok(is_counted)
}

/// Two adjustments with no label are not one adjustment, and two with no kind are not rivals.
const fn is_same_and_not_empty(one: &str, other: &str) -> bool {
    !one.is_empty() && is_same_ignoring_case(one, other)
}

const fn is_among(kind: &str, mut kinds: &[&str]) -> bool {
    while let [first, rest @ ..] = kinds
        && !is_same_ignoring_case(kind, first)
    {
        kinds = rest;
    }
    !kinds.is_empty()
}
