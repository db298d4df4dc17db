type Cost = Option<u8>;

#[derive(thac0::Table)]
#[table(file = "subheadings.csv", by_name = "Weapon")]
pub struct MayBeFree {
    pub cost: Cost,
}

// A row needs a cost here, so the same lines are subheadings.
#[derive(thac0::Table)]
#[table(file = "subheadings.csv", by_name = "Weapon")]
pub struct Priced {
    pub cost: u8,
}

fn main() {}
