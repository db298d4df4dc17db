//! Making a rank from a number or a stat line.

use super::{Rules, Scale};
use crate::error::{Bounds, Cause, Error};
use crate::grammar::{Role, stat_line};
use crate::value::Rank;

/// A scale in one convention, with the bounds that its errors name.
#[derive(Clone, Copy)]
pub(crate) struct RatingScale {
    pub scale: Scale,
    pub bounds: &'static Bounds,
}

impl RatingScale {
    #[inline]
    pub const fn rank(self, number: i64) -> Result<Rank, Error> {
        match self.scale.rank(number) {
            Some(rank) => Ok(rank),
            None => Err(self.bounds.refuse(number)),
        }
    }

    #[inline]
    pub const fn improved(self, rank: Rank, points: i32) -> Result<Rank, Error> {
        let step = points as i64 * self.scale.convention.direction() as i64;
        self.rank(self.scale.number(rank as i32) as i64 + step)
    }

    pub fn read(self, rules: &Rules, text: &str) -> Result<Rank, Error> {
        let Scale { role, convention, .. } = self.scale;
        let (written, expected) = match role {
            Role::Armor => {
                (stat_line::read_armor(text), "one armour class, such as 5, AC -1 or 5 [14]")
            }
            Role::Attack => {
                (stat_line::read_attack(text), "one attack, such as 19, +2, THAC0 17 [+2] or +6/+1")
            }
        };
        let written = written.map_err(|cause| Error::text(text, cause, expected))?;
        let number = written.number(&rules.shape, role, convention);
        self.rank(number.map_err(|cause| Error(Cause::Convention { system: rules.name, cause }))?)
    }
}
