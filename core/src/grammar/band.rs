//! The order of hit dice.

/// A place in the order of hit dice: `0`, `1-1`, `1`, `1+1`, `2`, `2+1` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Band(pub i32);

impl Band {
    pub const UNDER_ONE: Self = Self(0);
    pub const ONE_MINUS_ONE: Self = Self(1);

    pub const fn of(dice: i32, plus: i32) -> Self {
        match (dice, plus) {
            (0, _) | (1, ..-1) => Self::UNDER_ONE,
            (1, -1) => Self::ONE_MINUS_ONE,
            _ => Self(2 * dice + (plus > 0) as i32),
        }
    }

    /// The band of so many dice with no plus.
    pub const fn whole(dice: i32) -> Self {
        Self(2 * dice)
    }

    pub const fn is_plus(self) -> bool {
        self.0 > 1 && self.0 % 2 == 1
    }
}
