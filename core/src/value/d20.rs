//! A face of the twenty-sided die.

use super::index::Face;
use crate::error::{Bounds, Error};

/// The natural face of a twenty-sided die, never a total.
///
/// ```
/// use thac0::D20;
///
/// assert_eq!(i32::from(D20::new(17)?), 17);
/// assert!(D20::new(23).is_err()); // a bonus goes in a `Modifier`
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct D20(pub(crate) Face);

const BOUNDS: &Bounds = &Bounds::new("d20 face", 1, Face::COUNT as i32);

impl D20 {
    /// Every face, from 1 to 20.
    pub const ALL: [Self; 20] = {
        let mut all = [Self(Face::F0); Face::COUNT];
        let mut index = 0;
        while let Some(face) = Face::new(index) {
            all[face as usize] = Self(face);
            index += 1;
        }
        all
    };

    /// Checks a rolled number.
    ///
    /// # Errors
    /// If it is outside 1 to 20.
    #[inline]
    pub const fn new(face: i32) -> Result<Self, Error> {
        match Face::new(face.wrapping_sub(1)) {
            Some(face) => Ok(Self(face)),
            None => Err(BOUNDS.refuse(face as i64)),
        }
    }

    /// The number on the die.
    #[inline]
    pub const fn get(self) -> i32 {
        self.0 as i32 + 1
    }
}

impl_number!(D20);
impl_display!(D20: |face, f| crate::text::layout::integer(f, face.get(), false));
