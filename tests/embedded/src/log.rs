//! From class and level to a line of the log: with the library, and by hand.

use core::fmt::{self, Write};

use thac0::{ArmorClass, D20, Error, Explanation, Modifier};

use crate::{Pocket, PocketClass};

struct Serial;

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        core::hint::black_box(text);
        Ok(())
    }
}

fn explained(
    class: PocketClass,
    [level, armor, modifier, face]: [i32; 4],
) -> Result<Explanation<Pocket>, Error> {
    let matchup =
        class.at(level)?.against(ArmorClass::<Pocket>::new(armor)?, Modifier::new(modifier)?);
    Ok(matchup.explain(D20::new(face)?))
}

#[unsafe(no_mangle)]
pub fn logged(class: PocketClass, numbers: [i32; 4]) -> fmt::Result {
    match explained(class, numbers) {
        Ok(line) => write!(Serial, "{line}"),
        Err(error) => write!(Serial, "{error}"),
    }
}

/// It checks nothing, and knows no natural rolls.
#[unsafe(no_mangle)]
pub fn logged_by_hand([level, armor, modifier, face]: [i32; 4]) -> fmt::Result {
    let total = face + level + modifier;
    write!(
        Serial,
        "rolled {face} = {total} vs AC {armor}: {}",
        if total >= armor { "hit" } else { "miss" }
    )
}
