#[derive(Clone, Copy, thac0::Field)]
enum Turn {
    T,
    Roll(u8),
}

#[derive(thac0::Table)]
#[table(file = "printed.csv", by = "Level")]
struct Gear {
    cost: u32,
    #[table(column = "Cost")]
    price: Option<(u32, &'static str)>,
    #[table(split = "/")]
    range: [u8; 2],
    #[table(column = "Range")]
    unsplit: [u8; 2],
    damage: thac0::DiceSum,
    weight: u8,
    turn: Turn,
}

fn main() {}
