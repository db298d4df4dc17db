//! A number as its author wrote it, before a system gives it a meaning.

use crate::Both;
use crate::lookup::shape::{Role, Shape};
use crate::text::message::Message;
use crate::typed::convention::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// In whatever convention the reader expects.
    Plain(i32),
    /// In a convention that the author named.
    In(Notation, i32),
    /// With only a hint of its convention, such as a plus sign: enough to refuse it, but not to
    /// convert it.
    Seems(Notation, i32),
    /// `descending [ascending]`
    Both(i32, i32),
}

/// Why a written number means nothing in a system.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ConventionError {
    Lacks(Notation),
    Doubtful { role: Role, number: i32, seems: Notation, wanted: Notation },
    Sum { role: Role, descending: i32, ascending: i32, pivot: i32 },
}

impl Written {
    /// The number in the `wanted` convention, which the system has.
    pub(crate) const fn number(
        self,
        shape: &Shape,
        role: Role,
        wanted: Notation,
    ) -> Result<i64, ConventionError> {
        match (self, shape.pivot) {
            (Self::Plain(number), _) => Ok(number as i64),
            (Self::In(notation, number) | Self::Seems(notation, number), _)
                if notation.is(wanted) =>
            {
                Ok(number as i64)
            }
            (Self::Seems(seems, number), _) => {
                Err(ConventionError::Doubtful { role, number, seems, wanted })
            }
            (Self::In(notation, number), Some(pivot)) if shape.has(notation) => {
                Ok(pivot as i64 - number as i64)
            }
            (Self::In(notation, _), _) => Err(ConventionError::Lacks(notation)),
            (Self::Both(descending, ascending), Some(pivot)) => {
                if descending as i64 + ascending as i64 != pivot as i64 {
                    return Err(ConventionError::Sum { role, descending, ascending, pivot });
                }
                Ok(if wanted.is(Notation::Descending) { descending } else { ascending } as i64)
            }
            (Self::Both(..), None) => Err(ConventionError::Lacks(match wanted {
                Notation::Descending => Notation::Ascending,
                _ => Notation::Descending,
            })),
        }
    }
}

impl ConventionError {
    pub(crate) const fn write<const N: usize>(self, system: &str, out: &mut Message<N>) {
        match self {
            Self::Lacks(notation) => {
                out.text("this is written in the ")
                    .text(notation.name())
                    .text(" convention, which ");
                out.name(system).text(" does not have");
            }
            Self::Doubtful { role, number, seems, wanted } => {
                if role.is_signed(seems) {
                    out.signed(number as i64)
                } else {
                    out.number(number as i64)
                };
                out.text(" looks like ").text(article(seems)).text(role.name(seems));
                out.text(", but ")
                    .text(article(wanted))
                    .text(role.name(wanted))
                    .text(" is expected");
            }
            Self::Sum { role, descending, ascending, pivot } => {
                out.text(Both::new(role, descending, ascending).to_text().as_str())
                    .text(" adds up to ");
                out.number(descending as i64 + ascending as i64).text(", but in ").name(system);
                out.text(" the two numbers must add up to ").number(pivot as i64);
            }
        }
    }
}

const fn article(notation: Notation) -> &'static str {
    if notation.is(Notation::Ascending) { "an " } else { "a " }
}
