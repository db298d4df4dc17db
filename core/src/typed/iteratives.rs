//! The several attacks that a high base bonus earns.

use core::fmt;
use core::iter::FusedIterator;

use crate::text::layout;
use crate::{AttackBonus, Error, Modifier, System};

/// How much lower each attack is than the one before.
const STEP: i32 = 5;
const MOST: i32 = 4;

/// An iterator over the attacks of a full round, best first. It prints as `+9/+4/-1`.
///
/// [`AttackBonus::iteratives`] makes it.
pub struct Iteratives<S: System> {
    next: AttackBonus<S>,
    left: u8,
}

impl<S: System> Iteratives<S> {
    pub(crate) const fn new(base: AttackBonus<S>, modifier: Modifier) -> Result<Self, Error> {
        let mut count = 1;
        while count < MOST && base.get() > count * STEP {
            count += 1;
        }
        let first = tri!(base.improved(modifier.get()));
        tri!(first.improved((1 - count) * STEP));
        Ok(Self { next: first, left: count as u8 })
    }
}

impl<S: System> Iterator for Iteratives<S> {
    type Item = AttackBonus<S>;

    fn next(&mut self) -> Option<AttackBonus<S>> {
        self.left = self.left.checked_sub(1)?;
        let attack = self.next;
        // `new` checked the last attack, so only a value that is never returned can saturate.
        self.next = attack.saturating_improved(-STEP);
        Some(attack)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left.into(), Some(self.left.into()))
    }
}

impl<S: System> ExactSizeIterator for Iteratives<S> {}

impl<S: System> FusedIterator for Iteratives<S> {}

impl<S: System> Clone for Iteratives<S> {
    fn clone(&self) -> Self {
        Self { next: self.next, left: self.left }
    }
}

impl<S: System> fmt::Debug for Iteratives<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<S: System> fmt::Display for Iteratives<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if layout::is_asked(f) {
            return layout::apply(self, f);
        }
        for (index, attack) in self.clone().enumerate() {
            write!(f, "{}{attack}", if index == 0 { "" } else { "/" })?;
        }
        Ok(())
    }
}
