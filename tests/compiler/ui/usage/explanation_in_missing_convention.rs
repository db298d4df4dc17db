use thac0::systems::Dnd35;

pub fn mistake(line: thac0::Explanation<Dnd35>) {
    let _ = line.as_thac0();
}

fn main() {}
