#[derive(thac0::Table)]
#[table(file = "printed.csv", by_name = "Name", by = "Level")]
struct Unnamed {
    weight: f32,
}

#[derive(thac0::Table)]
#[table(file = "printed.csv", by_name = "Name", thresholds)]
struct NoScore {
    #[table(unit = "", split = "")]
    weight: f32,
}

#[derive(thac0::Table)]
#[table(file = "printed.csv", by = "Weight", thresholds)]
struct NotWhole {
    level: u8,
}

fn main() {
    let _ = Unnamed::at(UnnamedName::Axe, 1);
    let _ = thac0::dynamic::Table::<Unnamed>::compiled();
}
