//! Trait impls that the value types share.

/// `Clone`, `Copy`, `Eq` and `Hash`, without the bounds on marker types that a derive would add.
macro_rules! impl_value {
    ($name:ident<$($life:lifetime,)? $($param:ident: $bound:path),*> by $($field:ident),+) => {
        #[allow(clippy::expl_impl_clone_on_copy, reason = "some of the types have no marker")]
        impl<$($life,)? $($param: $bound),*> Clone for $name<$($life,)? $($param),*> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<$($life,)? $($param: $bound),*> Copy for $name<$($life,)? $($param),*> {}

        impl<$($life,)? $($param: $bound),*> PartialEq for $name<$($life,)? $($param),*> {
            fn eq(&self, other: &Self) -> bool {
                $(self.$field == other.$field)&&+
            }
        }

        impl<$($life,)? $($param: $bound),*> Eq for $name<$($life,)? $($param),*> {}

        impl<$($life,)? $($param: $bound),*> core::hash::Hash for $name<$($life,)? $($param),*> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                $(core::hash::Hash::hash(&self.$field, state);)+
            }
        }
    };
}

/// `Debug`, `FromStr` and conversions to and from `i32`, for a type with `new` and `get`. The
/// function `$strip` removes a suffix, such as `%`, before parsing.
macro_rules! impl_number {
    ($name:ident $(, $strip:ident)?) => {
        impl core::str::FromStr for $name {
            type Err = crate::error::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $(let text = $strip(text);)?
                Self::new(crate::error::parse_whole_number(text)?)
            }
        }

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.get()).finish()
            }
        }

        impl From<$name> for i32 {
            fn from(value: $name) -> Self {
                value.get()
            }
        }

        impl TryFrom<i32> for $name {
            type Error = crate::error::Error;

            fn try_from(number: i32) -> Result<Self, crate::error::Error> {
                Self::new(number)
            }
        }
    };
}

/// `Display` by one expression, or else as the type's `to_text`.
macro_rules! impl_display {
    ($name:ty) => {
        impl_display!($name: |value, f| crate::text::layout::text(f, value.to_text().as_str()));
    };
    ($name:ty: |$value:pat_param, $f:ident| $print:expr) => {
        impl core::fmt::Display for $name {
            fn fmt(&self, $f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let $value = self;
                $print
            }
        }
    };
}

/// A `Debug` that shows the type's name round what `Display` prints.
macro_rules! impl_debug {
    ($name:ident) => {
        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}({self})", stringify!($name))
            }
        }
    };
}

/// `name`, `Display` and `FromStr` for an enum. `$expected` lists the names.
macro_rules! impl_by_name {
    ($name:ty: $($variant:ident = $text:literal)|+, $expected:literal) => {
        impl $name {
            pub(crate) const fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),+ }
            }
        }

        impl_by_name!($name: $($variant)|+, $expected);
    };
    ($name:ty: $($variant:ident)|+, $expected:literal) => {
        impl_display!($name: |value, f| f.pad(value.name()));

        impl core::str::FromStr for $name {
            type Err = crate::error::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = [$(Self::$variant),+].into_iter().find(|variant| variant.name() == text);
                found.ok_or_else(|| crate::value::unknown_name(text, $expected))
            }
        }
    };
}
