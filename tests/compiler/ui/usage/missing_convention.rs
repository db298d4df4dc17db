use thac0::AscendingAc;
use thac0::systems::Dnd35;

pub fn mistake(armor: AscendingAc<Dnd35>) {
    armor.descending();
}

fn main() {}
