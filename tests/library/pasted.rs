//! Pasted tables from file to lookup. `macros/src/tests` has the many forms and refusals.

#[derive(thac0::System)]
#[system(file = "tests/rules/pasted.toml")]
struct Pasted;

#[test]
fn every_saved_form_gives_the_same_attacks() {
    for class in PastedClass::ALL {
        let attacks =
            [0, 1, 2, 3, 5, 6, 7].map(|level| class.at(level).ok().map(thac0::Attack::get));
        assert_eq!(
            attacks,
            [None, Some(18), Some(18), Some(15), Some(15), Some(-1), None],
            "{class}"
        );
    }
}

#[test]
fn monsters_stop_where_the_table_does() {
    let attack = |text: &str| Pasted::monster(text.parse().unwrap()).ok().map(thac0::Attack::get);
    assert_eq!(
        ["1/2", "1", "1+1", "3", "3+1", "5+4", "6"].map(attack),
        [19, 19, 17, 17, 14, 14, 14].map(Some)
    );
    assert_eq!(["6+1", "6+4", "7"].map(attack), [None; 3]);
}
