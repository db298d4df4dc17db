use thac0::systems::{Bx, BxClass};
use thac0::{Thac0, checked};

pub const ATTACK: Thac0<Bx> = checked!(BxClass::Halfling.at(9));

fn main() {}
