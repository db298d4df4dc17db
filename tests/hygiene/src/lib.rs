//! Generated code needs no prelude, no `std` and no crate named `thac0`, trips no lint, and keeps
//! names from a data file as text.
#![no_std]
#![no_implicit_prelude]
#![forbid(missing_docs, unsafe_code, unused, unreachable_pub, non_snake_case)]
#![forbid(clippy::pedantic, clippy::nursery)]

/// Generated code must not pick up any of these.
pub mod hostile {
    macro_rules! decoys {
        ($($name:ident)*) => {$(
            /// A decoy.
            #[expect(non_camel_case_types, reason = "some decoys shadow primitive types")]
            pub struct $name;
        )*};
    }
    decoys!(i16 i32 u8 str usize bool);

    macro_rules! values {
        ($kind:tt $($name:ident)*) => {$(
            /// A decoy, which no binding may be named after.
            #[expect(non_upper_case_globals, reason = "bindings are in lower case")]
            pub $kind $name: () = ();
        )*};
    }
    values!(const level text armor hit_dice score value error name);
    values!(static f attack percentile state other index serializer deserializer);

    /// A decoy.
    pub mod core {}
    /// A decoy.
    pub struct Result;
    /// A decoy.
    pub struct Some;

    /// A system whose names hold quotes, Markdown and accents.
    #[derive(::combat::System)]
    #[system(crate = ::combat, file = "names.toml", stored_by_name)]
    #[system(class_derive(PartialOrd, Debug, cmp::Eq, ::core::hash::Hash))]
    pub struct Names;

    /// A system named as a type parameter might be.
    #[derive(::combat::System)]
    #[system(crate = ::combat, armor(convention = "between", worst = 0, best = 9, unarmored = 0))]
    #[system(attack(worst = 10, best = 20))]
    pub struct C;

    /// Neither `Copy` nor made of plain variants.
    #[derive(::combat::Progression)]
    #[progression(crate = ::combat, system = Names)]
    pub enum Job {
        /// A rate.
        #[progression(levels = "1-20", start = 20, step = 2, every = 3)]
        Druid(Some),
        /// Rows of bonuses.
        #[progression(rows("1-4" = -1, "5+" = +2), values = "ascending")]
        Squire,
    }

    /// Rows by name, in a struct that is not `Copy`.
    #[derive(::combat::Table)]
    #[table(crate = ::combat, file = "gear.csv", by_name = "Name")]
    pub struct Gear {
        /// A raw identifier.
        pub r#type: &'static ::core::primitive::str,
    }

    /// A cell of the game's own.
    #[derive(::core::clone::Clone, ::core::marker::Copy, ::combat::Field)]
    #[field(crate = ::combat)]
    pub enum Price {
        /// A text.
        #[field(text = "free")]
        Gift,
        /// Any other cell.
        Coins(::core::option::Option<::core::primitive::f32>),
    }

    /// Rows by name and by threshold.
    #[derive(::combat::Table)]
    #[table(crate = ::combat, file = "gear.csv", by_name = "Name", by = "Cost", thresholds)]
    pub struct Stock {
        /// An enum.
        pub cost: Price,
    }

    /// Rows by score, with percentiles.
    #[derive(::combat::Table)]
    #[table(crate = ::combat, file = "gear.csv", by = "Score")]
    pub struct Might {
        /// Named after a decoy.
        #[table(columns = ["Cost", "Weight"], blank = 0)]
        pub value: [::core::primitive::u8; 2],
    }

    /// Between two systems of this crate.
    #[derive(::combat::Converter)]
    #[converter(crate = ::combat, from = Names, to = C)]
    pub struct Export;

    /// From any system to itself.
    #[derive(::combat::Converter)]
    #[converter(crate = ::combat, from = S, to = S, exact)]
    pub struct Same<S: ::combat::System>(pub S);
}

macro_rules! through_a_macro {
    ($name:ident, $worst:expr, $convention:literal, $krate:path) => {
        /// Every token of its definition comes through `macro_rules`.
        #[derive(::combat::System)]
        #[system(crate = $krate, attack(worst = $worst, best = 20))]
        #[system(armor(convention = $convention, worst = 0, best = 20, unarmored = 10))]
        #[system(roll(natural_1 = "plain", natural_20 = "plain"))]
        #[system(classes(scout(levels = 1, ratio = 1)), class_derive(::core::cmp::PartialOrd))]
        pub struct $name;
    };
}

through_a_macro!(Relayed, -5, "ascending", ::combat);

#[cfg(test)]
mod tests {
    use ::combat::{Attack, DescendingAc, System, checked};
    use ::core::assert_eq;

    use crate::hostile::{Export, Gear, GearName, Job, Might, Names, NamesClass, Same};

    #[test]
    fn names_stay_as_written() {
        assert_eq!(Names::NAME, r#"A "quoted" <b>name</b> | [link] `tick` \ {brace}"#);
        assert_eq!(
            NamesClass::TheRedBaronOfXTable.name(),
            r#"the "Red" | *Baron* [of](x) </table>"#
        );
        assert_eq!("ÉPÉISTE".parse::<NamesClass>().unwrap(), NamesClass::Épéiste);
        assert_eq!(Gear::of(GearName::BishopsStaff).r#type, r#"a "long" {pole} \ rod"#);
        let odd = [NamesClass::KnightsSquire, NamesClass::戦士, NamesClass::All, NamesClass::Type];
        assert_eq!(odd.map(|class| class.at(1).unwrap().get()), [17, 16, 13, 12]);
    }

    #[test]
    fn generated_functions_work_without_imports() {
        const CHAIN: DescendingAc<Names> = checked!(DescendingAc::new(5));
        assert_eq!(checked!(Job::Squire.at(9)).get(), 17);
        assert_eq!(checked!(Export::armor(CHAIN)).get(), 4);
        assert_eq!(checked!(Same::<Names>::armor(CHAIN.ascending())), CHAIN);
        assert_eq!(checked!(Might::at_percentile(18, 100)).value, [5, 0]);
        assert_eq!(Attack::<crate::Relayed>::WORST.get(), -5);
    }
}
