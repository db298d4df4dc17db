//! Named bonuses, and a full round.

mod common;

use common::{die, plus};
use thac0::systems::{Adnd1e, Adnd2e, BxBetween, Dnd35};
use thac0::{Adjustment, ArmorClass, Attack, Error, ErrorKind, Matchup, Modifier};

#[test]
fn only_the_best_bonus_and_worst_penalty_of_a_kind_count() -> Result<(), Error> {
    let effects = [
        Adjustment::roll("bless", plus(1)).kind("morale"),
        Adjustment::roll("heroism", plus(2)).kind("morale"),
        Adjustment::roll("shaken", plus(-2)).kind("morale"),
        Adjustment::roll("bane", plus(-1)).kind("morale"),
        Adjustment::attack("size", 1),
        Adjustment::armor("size", 2),
        Adjustment::armor("size", 2),
    ];
    let adjusted =
        Attack::<Dnd35>::new(5)?.against_with(ArmorClass::<Dnd35>::new(15)?, &effects)?;
    let counted: Vec<bool> = adjusted.items().map(|(_, counts)| counts).collect();
    assert_eq!(counted, [false, true, true, false, true, true, false]);
    assert_eq!(adjusted.matchup().needed(), Some(die(15 + 2 - (5 + 1 + 2 - 2))));
    assert!(adjusted.explain(die(12)).to_string().contains("heroism"));
    Ok(())
}

#[test]
fn an_adjustment_counts_past_the_scale_only_where_the_gap_is_all() -> Result<(), Error> {
    let invisible = [Adjustment::armor("invisible", 4)];
    let dragon =
        Attack::<Adnd2e>::new(0)?.against_with(ArmorClass::<Adnd2e>::new(-11)?, &invisible)?;
    assert_eq!(dragon.matchup().swing().odds().any_hit().to_string(), "3/10");
    assert!(dragon.to_string().contains("AC -15"), "{dragon}");
    assert!(Attack::<Adnd1e>::BEST.against_with(ArmorClass::<Adnd1e>::BEST, &invisible).is_err());
    assert!(
        Attack::<BxBetween>::BEST.against_with(ArmorClass::<BxBetween>::BEST, &invisible).is_err()
    );
    Ok(())
}

#[test]
fn a_bonus_on_two_sides_or_too_many_is_an_error() {
    let kind = |effects: &[Adjustment<'_>]| {
        Attack::<Dnd35>::WORST
            .against_with(ArmorClass::<Dnd35>::UNARMORED, effects)
            .err()
            .map(|error| error.kind())
    };
    assert_eq!(
        kind(&[Adjustment::roll("sword", plus(1)), Adjustment::attack("sword", 1)]),
        Some(ErrorKind::CountedTwice)
    );
    assert_eq!(kind(&[Adjustment::armor("ring", 1); 64]), None);
    assert!(kind(&[Adjustment::armor("ring", 1); 65]).is_some());
    assert!(kind(&[Adjustment::armor("a", i32::MAX), Adjustment::attack("b", i32::MIN)]).is_some());
}

#[test]
fn a_long_line_is_padded_and_not_cut() -> Result<(), Error> {
    let labels: Vec<String> =
        (0..40).map(|index| format!("a blessing with the number {index}")).collect();
    let effects: Vec<_> = labels.iter().map(|label| Adjustment::attack(label, 1)).collect();
    let adjusted =
        Attack::<Dnd35>::new(0)?.against_with(ArmorClass::<Dnd35>::new(50)?, &effects)?;
    assert!(adjusted.to_string().contains("number 39"));
    assert_eq!(format!("{adjusted:>3000}"), format!("{:>3000}", adjusted.to_string()));
    Ok(())
}

#[test]
fn a_full_round_counts_each_bonus_once() -> Result<(), Error> {
    let (base, armor) = (Attack::<Dnd35>::new(10)?, ArmorClass::<Dnd35>::new(20)?);
    let expected = [Some(die(20 - 10 - 4)), Some(die(20 - 5 - 4))];
    assert!(base.full_round(armor, plus(4))?.map(Matchup::needed).eq(expected));
    let effects = [Adjustment::attack("sword +1", 1), Adjustment::roll("Strength", plus(3))];
    assert!(base.against_with(armor, &effects)?.full_round()?.map(Matchup::needed).eq(expected));
    assert_eq!(Modifier::checked_sum(&[plus(50), plus(9), -plus(10)])?, plus(49));
    assert!(plus(50).checked_add(plus(1)).is_err());
    Ok(())
}
