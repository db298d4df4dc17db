use thac0::{D20, checked};

fn main() {
    println!("{}", checked!(D20::new(21)));
}
