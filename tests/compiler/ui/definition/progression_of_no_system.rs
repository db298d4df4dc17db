#[derive(thac0::Progression)]
#[progression(system = String)]
pub enum Job {
    #[progression(rows("1" = 19))]
    Squire,
}

fn main() {}
