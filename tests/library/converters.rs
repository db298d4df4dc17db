//! The ready converters, on every value of their source.

use thac0::systems::{
    Adnd2eToBx, Adnd2eToDnd35, Bx, BxToAdnd2e, BxToBxBetween, BxToTarget20, Dnd35ToAdnd2e,
};
use thac0::{ArmorClass, AscendingAc, Attack, Converter, systems::BasicFantasy};

/// A value converts to what the formula gives if the other system has that, and is refused if not.
fn check<C: Converter>(armor: fn(i32) -> i32, attack: fn(i32) -> i32) {
    let mut converted = 0;
    for number in -100..100 {
        if let Ok(value) = ArmorClass::<C::From>::new(number) {
            assert_eq!(
                C::armor(value).ok(),
                ArmorClass::<C::To>::new(armor(number)).ok(),
                "AC {number}"
            );
            converted += usize::from(C::armor(value).is_ok());
        }
        if let Ok(value) = Attack::<C::From>::new(number) {
            assert_eq!(
                C::attack(value).ok(),
                Attack::<C::To>::new(attack(number)).ok(),
                "attack {number}"
            );
            converted += usize::from(C::attack(value).is_ok());
        }
    }
    assert!(converted > 30);
}

#[test]
fn ready_converters_follow_the_usual_formulas() {
    check::<BxToAdnd2e>(|ac| ac, |thac0| thac0);
    check::<Adnd2eToBx>(|ac| ac, |thac0| thac0);
    check::<Adnd2eToDnd35>(|ac| 20 - ac, |thac0| 20 - thac0);
    check::<Dnd35ToAdnd2e>(|ac| 20 - ac, |bonus| 20 - bonus);
    check::<BxToBxBetween>(|ac| 9 - ac, |thac0| 30 - thac0);
    check::<BxToTarget20>(|ac| ac, |thac0| 20 - thac0);
}

#[test]
fn keep_chooses_what_lines_up() {
    #[derive(Converter)]
    #[converter(from = Bx, to = BasicFantasy, keep = "unarmoured", exact)]
    struct Bare;
    #[derive(Converter)]
    #[converter(from = Bx, to = BasicFantasy, keep = "ascending", exact)]
    struct Printed;

    check::<Bare>(|ac| 20 - ac, |thac0| 20 - thac0);
    check::<Printed>(|ac| 19 - ac, |thac0| 19 - thac0);
}

#[test]
fn a_value_that_does_not_fit_is_named_in_both_systems() {
    let error = BxToBxBetween::armor(AscendingAc::<Bx>::new(8).unwrap()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "Bx ascending armour class 8 does not convert, because BxBetween armour class -2 is out of range: it must be from 0 to 19"
    );
}

#[test]
fn exactness_is_checked_on_the_largest_system() {
    #[derive(thac0::System)]
    #[system(
        armor(convention = "descending", worst = 1000, best = 873, unarmored = 990, pivot = -1000),
        attack(worst = 1000, best = 873),
        roll(natural_1 = "downgrade", natural_20 = "upgrade", margin = 10)
    )]
    struct Vast;
    #[derive(Converter)]
    #[converter(from = Vast, to = Vast, exact)]
    struct Same;

    let (attack, armor) = (Attack::<Vast>::BEST, ArmorClass::<Vast>::WORST);
    assert_eq!((Same::attack(attack), Same::armor(armor)), (Ok(attack), Ok(armor)));
    assert_eq!((attack.to_hit(armor), armor.ascending().get()), (-127, -2000));
}
