//! One attacker against one target.

use crate::error::Error;
use crate::grammar::{Convention, Role};
use crate::lookup::{FaceRow, Rules, Scale, printed};
use crate::text::LineWriter;
use crate::value::{D20, Faces, Modifier, Outcome, Rank};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RawMatchup {
    row: &'static FaceRow,
    pub attack: Rank,
    pub armor: Rank,
    pub modifier: Modifier,
}

/// A matchup's numbers, which adjustments may have pushed out of range.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct MatchupNumbers {
    /// A rank, as `armor` is.
    pub attack: i32,
    pub armor: i32,
    pub modifier: i32,
}

#[expect(
    clippy::inline_always,
    reason = "resolution is loads alone only once `rules` is folded away"
)]
impl RawMatchup {
    #[inline(always)]
    pub const fn new(rules: &Rules, attack: Rank, armor: Rank, modifier: Modifier) -> Self {
        Self { row: rules.lookup.row(attack, armor, modifier), attack, armor, modifier }
    }

    #[inline(always)]
    pub const fn resolve(self, rules: &Rules, roll: D20) -> Outcome {
        rules.lookup.cell(self.row, self.attack, self.armor, self.modifier, roll)
    }

    /// The same with `points` more on the modifier. Callers have checked that the sum fits.
    #[inline(always)]
    pub const fn plus(self, rules: &Rules, points: i32) -> Self {
        match Modifier::new(self.modifier.get() + points) {
            Ok(modifier) if points != 0 => Self::new(rules, self.attack, self.armor, modifier),
            _ => self,
        }
    }

    #[inline]
    pub const fn hitting_faces(self, rules: &Rules) -> Faces {
        let (mut bits, mut index) = (0, 0);
        while index < D20::ALL.len() {
            bits |= (self.resolve(rules, D20::ALL[index]).is_hit() as u32) << index;
            index += 1;
        }
        Faces { bits }
    }

    /// The faces that hit are consecutive, so the test is two comparisons, which vectorise.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "lazy operators would branch")]
    pub fn hit_test(self, rules: &Rules) -> impl Fn(&D20) -> bool + Clone + use<> {
        let bits = self.hitting_faces(rules).bits;
        let (lowest, past) =
            (bits.trailing_zeros() as i8, (u32::BITS - bits.leading_zeros()) as i8);
        let rolls_over = rules.shape.rolls_over();
        move |face| (face.0 as i8 >= lowest) & (rolls_over | ((face.0 as i8) < past))
    }

    /// The face that reaches the printed number, on a die with no ends. Roll-over systems only.
    #[inline]
    pub const fn target(self, rules: &Rules) -> i32 {
        if rules.shape.modifiers_shift_armor {
            printed(rules.printed, self.attack, self.armor, self.modifier)
        } else {
            printed(rules.printed, self.attack, self.armor, Modifier::NONE) - self.modifier.get()
        }
    }

    pub const fn numbers(self) -> MatchupNumbers {
        let Self { attack, armor, modifier, .. } = self;
        MatchupNumbers { attack: attack as i32, armor: armor as i32, modifier: modifier.get() }
    }

    pub const fn is_same(self, other: Self) -> bool {
        let (left, right) = (self.numbers(), other.numbers());
        left.attack == right.attack && left.armor == right.armor && left.modifier == right.modifier
    }

    pub fn write(self, rules: &Rules, line: &mut LineWriter<'_>) {
        self.numbers().write(rules, line);
    }
}

impl MatchupNumbers {
    /// Where only the gap matters, any excess past the end of a scale moves into the modifier.
    pub const fn matchup(self, rules: &Rules) -> Result<RawMatchup, Error> {
        const fn rank_on_scale(rules: &Rules, scale: Scale, rank: i32) -> Result<Rank, Error> {
            match scale.nearest(rank as i64) {
                nearest if nearest as i32 == rank || rules.shape.is_linear => Ok(nearest),
                _ => Err(scale.bounds("").refuse_without_owner(scale.number(rank))),
            }
        }
        let attack = tri!(rank_on_scale(rules, rules.shape.attack, self.attack));
        let armor = tri!(rank_on_scale(rules, rules.shape.armor, self.armor));
        let excess = (self.attack - attack as i32) - (self.armor - armor as i32);
        Ok(RawMatchup::new(rules, attack, armor, tri!(Modifier::new(self.modifier + excess))))
    }

    /// Writes `THAC0 19 vs AC 6 at +1`.
    pub fn write(self, rules: &Rules, line: &mut LineWriter<'_>) {
        self.write_sides(rules, rules.shape.attack.convention, rules.shape.armor.convention, line);
        if self.modifier != 0 {
            line.text(" at ").signed(self.modifier);
        }
    }

    pub fn write_sides(
        self,
        rules: &Rules,
        attack: Convention,
        armor: Convention,
        line: &mut LineWriter<'_>,
    ) {
        let (shape, scale) = (&rules.shape, rules.shape.scale(Role::Attack, attack));
        let number = scale.number(self.attack);
        match (attack, armor, shape.pivot) {
            // The number to roll against no armour, which the target's armour class is added to.
            (Convention::Descending, Convention::Ascending, Some(0)) => {
                line.text("throw ").number(number).text("+")
            }
            (Convention::Ascending, ..) => line.text(scale.name()).text(" ").signed(number),
            _ => line.text(scale.name()).text(" ").number(number),
        };
        line.text(" vs AC ").number(shape.scale(Role::Armor, armor).number(self.armor));
    }
}
