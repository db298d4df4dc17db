use thac0::DescendingAc;
use thac0::systems::{Adnd2e, BxToAdnd2e};

pub fn mistake(armor: DescendingAc<Adnd2e>) {
    let _ = BxToAdnd2e::armor(armor);
}

fn main() {}
