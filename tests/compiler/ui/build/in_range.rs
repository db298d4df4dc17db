use thac0::{D20, checked};

fn main() {
    assert_eq!(checked!(D20::new(20)).get(), 20);
}
