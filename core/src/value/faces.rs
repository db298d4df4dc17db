//! A set of die faces.

use core::fmt;
use core::iter::FusedIterator;

use super::d20::D20;
use super::index::Face;
use crate::text::layout;

/// A set of faces, and an iterator over them from the lowest.
///
/// [`Matchup::hitting_faces`](crate::Matchup::hitting_faces) makes it.
///
/// ```
/// use thac0::{D20, DescendingAc, Modifier, Thac0, systems::Bx};
///
/// let matchup = Thac0::<Bx>::new(19)?.against(DescendingAc::new(2)?, Modifier::NONE);
/// assert!(matchup.hitting_faces().map(D20::get).eq([17, 18, 19, 20]));
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Faces {
    pub(crate) bits: u32,
}

impl Faces {
    /// How many faces there are.
    #[inline]
    pub const fn len(&self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.bits == 0
    }

    /// Whether `face` is one of them.
    #[inline]
    pub const fn contains(&self, face: D20) -> bool {
        self.bits >> face.0 as u32 & 1 == 1
    }
}

impl Iterator for Faces {
    type Item = D20;

    fn next(&mut self) -> Option<D20> {
        let face = D20(Face::new(self.bits.trailing_zeros() as i32)?);
        self.bits &= self.bits - 1;
        Some(face)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for Faces {}

impl FusedIterator for Faces {}

impl fmt::Debug for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone().map(D20::get)).finish()
    }
}

/// Prints as `12-20`, `20` or `none`. The faces that hit are always one unbroken run.
impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        layout::value(f, &|line| {
            let mut faces = self.clone().map(D20::get);
            match (faces.next(), faces.last()) {
                (None, _) => line.text("none"),
                (Some(only), None) => line.number(only),
                (Some(lowest), Some(highest)) => line.number(lowest).text("-").number(highest),
            };
        })
    }
}
