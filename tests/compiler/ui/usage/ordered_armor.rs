use thac0::DescendingAc;
use thac0::systems::Bx;

pub fn mistake(chain: DescendingAc<Bx>, plate: DescendingAc<Bx>) {
    let _ = chain < plate;
}

fn main() {}
