use thac0::systems::Bx;
use thac0::{DescendingAc, Modifier};

pub fn mistake(chain: DescendingAc<Bx>, shield: Modifier) {
    let _ = chain + shield;
}

fn main() {}
