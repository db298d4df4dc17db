use thac0::systems::{Adnd2e, Bx};
use thac0::{DescendingAc, Modifier, Thac0};

pub fn mistake(attack: Thac0<Bx>, armor: DescendingAc<Adnd2e>) {
    attack.against(armor, Modifier::NONE);
}

fn main() {}
