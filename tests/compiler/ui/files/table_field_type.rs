#[derive(thac0::Table)]
#[table(file = "armor.csv", by_name = "Armor")]
pub struct Armor {
    pub weight: char,
}

fn main() {}
