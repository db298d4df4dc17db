//! An adjustment that owns its text.

use super::{Adjustment, Side};
use alloc::boxed::Box;

/// An [`Adjustment`] that owns its label and its kind, to keep on a character or load from a save.
///
/// It is stored exactly as an `Adjustment` is, but loads from any format.
///
/// ```
/// use thac0::{Adjustment, AdjustmentBuf};
///
/// let plus = 2;
/// let kept = AdjustmentBuf::from(Adjustment::attack(&format!("sword +{plus}"), plus));
/// assert_eq!(kept.as_adjustment().label(), "sword +2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg(feature = "alloc")] // docs.rs takes its label from here, and not from the module.
pub struct AdjustmentBuf {
    label: Box<str>,
    kind: Box<str>,
    side: Side,
    points: i32,
}

impl AdjustmentBuf {
    /// Lends it to [`against_with`](crate::Attack::against_with).
    pub fn as_adjustment(&self) -> Adjustment<'_> {
        Adjustment { label: &self.label, kind: &self.kind, side: self.side, points: self.points }
    }
}

impl From<Adjustment<'_>> for AdjustmentBuf {
    fn from(Adjustment { label, kind, side, points }: Adjustment<'_>) -> Self {
        Self { label: label.into(), kind: kind.into(), side, points }
    }
}

impl_display!(AdjustmentBuf: |owned, f| owned.as_adjustment().fmt(f));
