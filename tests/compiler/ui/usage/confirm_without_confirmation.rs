use thac0::Modifier;
use thac0::systems::Dnd5e;

pub fn mistake(swing: thac0::Swing<Dnd5e>, bonus: Modifier) {
    let _ = swing.confirm_bonus(bonus);
}

fn main() {}
