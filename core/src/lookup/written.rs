//! What a written number means in a system.

use super::shape::Shape;
use crate::error::ConventionError;
use crate::grammar::{Convention, Role, Written};

impl Written {
    /// The number in the `wanted` convention, which the system has.
    pub(crate) const fn number(
        self,
        shape: &Shape,
        role: Role,
        wanted: Convention,
    ) -> Result<i64, ConventionError> {
        match (self, shape.pivot) {
            (Self::Plain(number), _) => Ok(number as i64),
            (Self::In(convention, number) | Self::Hinted(convention, number), _)
                if convention.is(wanted) =>
            {
                Ok(number as i64)
            }
            (Self::Hinted(seems, number), _) => {
                Err(ConventionError::Doubtful { role, number, seems, wanted })
            }
            (Self::In(convention, number), Some(pivot)) if shape.has(convention) => {
                Ok(pivot as i64 - number as i64)
            }
            (Self::In(convention, _), _) => Err(ConventionError::Lacks(convention)),
            (Self::Dual(descending, ascending), Some(pivot)) => {
                if descending as i64 + ascending as i64 != pivot as i64 {
                    return Err(ConventionError::Sum { role, descending, ascending, pivot });
                }
                Ok(if wanted.is(Convention::Descending) { descending } else { ascending } as i64)
            }
            (Self::Dual(..), None) => Err(ConventionError::Lacks(match wanted {
                Convention::Descending => Convention::Ascending,
                _ => Convention::Descending,
            })),
        }
    }
}
