use thac0::systems::Bx;
use thac0::{AscendingAc, DescendingAc};

pub fn mistake(armor: DescendingAc<Bx>) {
    let _: AscendingAc<Bx> = armor;
}

fn main() {}
