//! What several files of tests use.

#[expect(dead_code, reason = "the compiler's tests use the rest")]
pub mod oracle;

use fastrand::Rng;
use thac0::{
    ArmorClass, Attack, D20, DiceSum, HitDice, Matchup, Modifier, Ratio, Roll, Swing, System,
};

pub fn die(face: i32) -> D20 {
    D20::new(face).unwrap()
}

pub fn plus(points: i32) -> Modifier {
    Modifier::new(points).unwrap()
}

pub fn dice(text: &str) -> HitDice {
    text.parse().unwrap()
}

pub fn sum(text: &str) -> DiceSum {
    text.parse().unwrap()
}

/// Calls `roll` with every sequence of dice that it can draw, and adds up each result's chance.
pub fn enumerate<T>(
    mut roll: impl FnMut(&mut dyn FnMut(i32) -> i32) -> T,
    mut found: impl FnMut(T, f64),
) {
    let mut drawn: Vec<(i32, i32)> = Vec::new();
    loop {
        let mut next = 0;
        let result = roll(&mut |sides| {
            if next == drawn.len() {
                drawn.push((1, sides));
            }
            next += 1;
            drawn[next - 1].0
        });
        found(result, drawn.iter().map(|&(_, sides)| f64::from(sides).recip()).product());
        let Some(last) = drawn.iter().rposition(|(face, sides)| face < sides) else { return };
        drawn.truncate(last + 1);
        drawn[last].0 += 1;
    }
}

pub fn assert_close(exact: Ratio, counted: f64, what: impl std::fmt::Display) {
    assert!((exact.to_f64() - counted).abs() < 1e-10, "{what}: {exact} against {counted}");
}

pub fn matchup<S: System>(attack: i32, armor: i32, modifier: i32) -> Matchup<S> {
    Attack::<S>::new(attack).unwrap().against(ArmorClass::<S>::new(armor).unwrap(), plus(modifier))
}

/// Rolls with exactly these dice.
pub fn rolled<S: System>(swing: Swing<S>, dice: &[i32]) -> Roll {
    let mut dice = dice.iter().copied();
    let roll = swing.roll(&mut |_| dice.next().expect("one die too many")).unwrap();
    assert_eq!(dice.next(), None, "dice left over");
    roll
}

/// Mostly near the unarmoured value, where both hits and misses happen.
pub fn any_matchup<S: System>(rng: &mut Rng) -> Matchup<S> {
    let reach = if rng.u8(..4) == 0 { 50 } else { 6 };
    let attack = Attack::<S>::WORST.saturating_improved(rng.i32(0..=reach + 16));
    let armor = ArmorClass::<S>::UNARMORED.saturating_improved(rng.i32(-reach..=reach + 8));
    attack.against(armor, plus(rng.i32(-reach..=reach)))
}

/// Calls a generic function on each built-in system that rolls over.
macro_rules! each_roll_over {
    ($check:ident) => {
        each_roll_over!($check: Adnd1e Adnd2e BasicFantasy Bx BxMatrix Dnd35 Dnd5e Target20)
    };
    ($check:ident: $($system:ident)*) => {
        $($check::<thac0::systems::$system>();)*
    };
}

macro_rules! each_system {
    ($check:ident) => {
        each_roll_over!($check);
        $check::<thac0::systems::BxBetween>();
    };
}
