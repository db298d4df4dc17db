//! A set of die faces.

use core::fmt;
use core::iter::FusedIterator;

use crate::D20;
use crate::text::layout;
use crate::value::index::Face;

/// A set of faces, and an iterator over them from the lowest.
///
/// [`Matchup::hitting_faces`](crate::Matchup::hitting_faces) makes it.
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

    #[inline]
    pub(crate) const fn lowest(&self) -> Option<D20> {
        match Face::new(self.bits.trailing_zeros() as i32) {
            Some(face) => Some(D20(face)),
            None => None,
        }
    }
}

impl Iterator for Faces {
    type Item = D20;

    fn next(&mut self) -> Option<D20> {
        let face = self.lowest()?;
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
        if layout::is_asked(f) {
            return layout::apply(self, f);
        }
        let mut faces = self.clone();
        match (faces.next(), faces.last()) {
            (None, _) => f.write_str("none"),
            (Some(only), None) => write!(f, "{only}"),
            (Some(lowest), Some(highest)) => write!(f, "{lowest}-{highest}"),
        }
    }
}
