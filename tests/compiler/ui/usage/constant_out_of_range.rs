use thac0::systems::Bx;
use thac0::{DescendingAc, checked};

pub const ARMOR: DescendingAc<Bx> = checked!(DescendingAc::new(-40));

fn main() {}
