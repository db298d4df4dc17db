use thac0::systems::Bx;
use thac0::{Converter, DescendingAc, Progression};

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(rose("1" = 19))]
    Squire,
}

#[derive(thac0::Converter)]
#[converter(from = Bx, to = Bx, kept = "descending")]
pub struct Export;

#[derive(Clone, Copy, thac0::Field)]
pub enum Size {
    #[field(txet = "S")]
    Small,
}

#[derive(thac0::Table)]
#[table(file = "../files/armor.csv", by_nmae = "Armor")]
pub struct Gear {
    pub size: Size,
}

fn convert<C: Converter>() -> Option<thac0::Attack<C::To>> {
    None
}

fn main() -> Result<(), thac0::Error> {
    println!("{} {:?}", Job::Squire.at(1)?, Job::multiclass(&[(Job::Squire, 1)]));
    println!("{} {:?}", Export::armor(DescendingAc::<Bx>::UNARMORED)?, convert::<Export>());
    let _ = (Gear::of(GearName::Plate).size, Gear::at(GearName::Plate, 3)?, Gear::ROWS.len());
    let _ = thac0::dynamic::Table::<Gear>::compiled();
    Ok(())
}
