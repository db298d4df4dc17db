use thac0::systems::Bx;
use thac0::{AscendingAc, AttackBonus};

pub fn mistake(bonus: AttackBonus<Bx>, armor: AscendingAc<Bx>) {
    bonus.against(armor, bonus);
}

fn main() {}
