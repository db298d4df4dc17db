use thac0::systems::Bx;
use thac0::{DescendingAc, Modifier, Thac0};

pub fn mistake(attack: Thac0<Bx>, armor: DescendingAc<Bx>, total: i32) {
    attack.against(armor, Modifier::NONE).resolve(total);
}

fn main() {}
