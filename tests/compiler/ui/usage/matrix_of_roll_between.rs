use thac0::systems::BxBetween;
use thac0::{ArmorClass, Attack};

pub fn mistake(attack: Attack<BxBetween>, armor: ArmorClass<BxBetween>) {
    attack.to_hit(armor);
}

fn main() {}
