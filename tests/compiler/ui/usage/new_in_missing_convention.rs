use thac0::Thac0;
use thac0::systems::Dnd35;

pub fn mistake() {
    let _ = Thac0::<Dnd35>::new(19);
}

fn main() {}
