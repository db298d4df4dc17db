use thac0::systems::BxBetween;

pub fn mistake(swing: thac0::Swing<BxBetween>) {
    let _ = swing.advantage();
}

fn main() {}
