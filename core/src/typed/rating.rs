//! What armour classes and attacks have in common: each is a rank on one of a system's scales.

/// The names that `impl_rating!` needs in scope.
pub(crate) mod prelude {
    pub(crate) use core::{fmt, marker::PhantomData, str::FromStr};

    pub(crate) use crate::error::{Bounds, Error};
    pub(crate) use crate::grammar::Role;
    pub(crate) use crate::lookup::{RatingScale, Scale};
    pub(crate) use crate::typed::{Ascending, Convention, Descending, HasConvention, System};
    pub(crate) use crate::value::{Both, Rank};
}

macro_rules! impl_rating {
    ($name:ident, $role:expr) => {
        impl_value!($name<S: System, C: Convention> by rank);

        impl<S: System + HasConvention<C>, C: Convention> $name<S, C> {
            /// The worst value on the system's scale.
            pub const WORST: Self = Self::of(Rank::R0);
            /// The best value on the system's scale.
            pub const BEST: Self = Self::of(Self::SCALE.nearest(i64::MAX));
        }

        impl<S: System, C: Convention> $name<S, C> {
            pub(crate) const SCALE: Scale = S::__RULES.shape.scale($role, C::VALUE);
            pub(crate) const BOUNDS: &'static Bounds = &Self::SCALE.bounds(S::NAME);
            pub(crate) const RATING_SCALE: RatingScale = RatingScale { scale: Self::SCALE, bounds: Self::BOUNDS };

            /// Checks a number as the book prints it.
            ///
            /// # Errors
            /// If it is off the system's scale.
            #[inline]
            pub const fn new(number: i32) -> Result<Self, Error>
            where
                S: HasConvention<C>,
            {
                Ok(Self::of(tri!(Self::RATING_SCALE.rank(number as i64))))
            }

            /// The number as the book prints it.
            #[inline]
            pub const fn get(self) -> i32 {
                Self::SCALE.number(self.rank as i32)
            }

            /// Whether its owner would rather have this than `other`.
            #[inline]
            pub const fn is_better_than<D: Convention>(self, other: $name<S, D>) -> bool {
                self.rank as u8 > other.rank as u8
            }

            /// Better for its owner by `points`, whichever way the number runs.
            /// Negative points make it worse.
            ///
            /// # Errors
            /// If that leaves the system's scale.
            #[inline]
            pub const fn improved(self, points: i32) -> Result<Self, Error> {
                Ok(Self::of(tri!(Self::RATING_SCALE.improved(self.rank, points))))
            }

            /// Like [`improved`](Self::improved), but stops at the ends of the scale.
            #[inline]
            #[must_use]
            pub const fn saturating_improved(self, points: i32) -> Self {
                Self::of(Self::SCALE.nearest(self.rank as i64 + points as i64))
            }

            /// The same value, written so that lower is better.
            #[inline]
            pub const fn descending(self) -> $name<S, Descending>
            where
                S: HasConvention<Descending>,
            {
                $name::of(self.rank)
            }

            /// The same value, written so that higher is better.
            #[inline]
            pub const fn ascending(self) -> $name<S, Ascending>
            where
                S: HasConvention<Ascending>,
            {
                $name::of(self.rank)
            }

            /// The same value in the convention `D`, for code that is generic over conventions.
            #[inline]
            pub const fn written_as<D: Convention>(self) -> $name<S, D>
            where
                S: HasConvention<D>,
            {
                $name::of(self.rank)
            }

            /// Prints in both conventions, as `5 [14]` or `17 [+2]`.
            pub const fn both(self) -> Both
            where
                S: HasConvention<Descending> + HasConvention<Ascending>,
            {
                Both::new($role, self.descending().get(), self.ascending().get())
            }

            #[inline]
            pub(crate) const fn of(rank: Rank) -> Self {
                Self { rank, marker: PhantomData }
            }
        }

        impl<S: System + HasConvention<Ascending>> From<$name<S, Descending>>
            for $name<S, Ascending>
        {
            #[inline]
            fn from(value: $name<S, Descending>) -> Self {
                value.ascending()
            }
        }

        impl<S: System + HasConvention<Descending>> From<$name<S, Ascending>>
            for $name<S, Descending>
        {
            #[inline]
            fn from(value: $name<S, Ascending>) -> Self {
                value.descending()
            }
        }

        impl<S: System + HasConvention<C>, C: Convention> TryFrom<i32> for $name<S, C> {
            type Error = Error;

            fn try_from(number: i32) -> Result<Self, Error> {
                Self::new(number)
            }
        }

        impl<S: System + HasConvention<C>, C: Convention> FromStr for $name<S, C> {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                Self::new(crate::error::parse_whole_number(text)?)
            }
        }

        impl<S: System, C: Convention> fmt::Display for $name<S, C> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                crate::text::layout::integer(f, self.get(), $role.is_signed(C::VALUE))
            }
        }

        impl<S: System, C: Convention> fmt::Debug for $name<S, C> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let (system, number) = (S::__TYPE_NAME, self.get());
                write!(f, "{}<{system}, {:?}>({number})", stringify!($name), C::VALUE)
            }
        }
    };
}
