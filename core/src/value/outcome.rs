//! What an attack comes to.

/// What an attack comes to, ordered from worst to best for the attacker.
///
/// There will never be another variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Outcome {
    /// A miss with consequences, in systems that have them.
    Fumble,
    /// An ordinary miss.
    Miss,
    /// An ordinary hit, or a threat that was not confirmed.
    Hit,
    /// A critical hit, in systems that have them.
    Critical,
}

impl Outcome {
    /// Every outcome, from worst to best.
    pub const ALL: [Self; 4] = [Self::Fumble, Self::Miss, Self::Hit, Self::Critical];

    /// Whether the attack lands: a [`Hit`](Self::Hit) or a [`Critical`](Self::Critical).
    #[inline]
    pub const fn is_hit(self) -> bool {
        matches!(self, Self::Hit | Self::Critical)
    }
}

impl_by_name!(Outcome: Fumble = "fumble" | Miss = "miss" | Hit = "hit" | Critical = "critical",
    "fumble, miss, hit or critical");
