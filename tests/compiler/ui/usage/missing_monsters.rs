use thac0::systems::Dnd5e;

fn bestiary<S: thac0::HasMonsters>() {}

fn main() {
    bestiary::<Dnd5e>();
}
