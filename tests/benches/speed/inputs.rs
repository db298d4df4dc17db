//! Seeded inputs, too many for a branch predictor to learn.

use std::ops::RangeInclusive;

use fastrand::Rng;
use thac0::systems::Adnd2eClass;
use thac0::{ArmorClass, Attack, D20, Modifier, System};

const COUNT: usize = 1 << 16;

pub type Blow<S> = (Attack<S>, ArmorClass<S>, Modifier, D20);
/// THAC0, descending armour class, modifier and face.
pub type RawBlow = (i8, i8, i8, i8);

pub fn raw<S: System>((attack, armor, modifier, roll): Blow<S>) -> RawBlow {
    (attack.get() as i8, armor.get() as i8, modifier.get() as i8, roll.get() as i8)
}

pub fn blows<S: System>() -> Vec<Blow<S>> {
    blows_at(-10..=10)
}

pub fn blows_at<S: System>(armors: RangeInclusive<i32>) -> Vec<Blow<S>> {
    let mut rng = Rng::with_seed(1);
    let blow = |_| {
        let attack = Attack::<S>::new(rng.i32(1..=20)).unwrap();
        let armor = ArmorClass::<S>::new(rng.i32(armors.clone())).unwrap();
        (attack, armor, Modifier::new(rng.i32(-5..=5)).unwrap(), D20::ALL[rng.usize(..20)])
    };
    (0..COUNT).map(blow).collect()
}

pub fn careers() -> Vec<(Adnd2eClass, u8)> {
    let mut rng = Rng::with_seed(2);
    (0..COUNT).map(|_| (Adnd2eClass::ALL[rng.usize(..4)], rng.u8(1..=20))).collect()
}

pub fn scores() -> Vec<i32> {
    let mut rng = Rng::with_seed(3);
    (0..COUNT).map(|_| rng.i32(1..=25)).collect()
}
