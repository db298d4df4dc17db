#[derive(thac0::Table)]
#[table(file = "abilities.csv", by = "Score")]
pub struct Strength {
    pub melee: thac0::Modifier,
    pub damage: thac0::DiceSum,
    pub weight: u8,
}

#[derive(thac0::Table)]
#[table(file = "abilities.csv", by = "Score")]
pub struct Feats {
    pub doors: i32,
}

fn main() {}
