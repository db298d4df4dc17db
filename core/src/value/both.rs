//! Printing a value in two conventions at once.

use crate::grammar::Role;
use crate::text::Message;

/// Prints an armour class as `5 [14]` or an attack as `17 [+2]`: descending, then ascending.
///
/// [`ArmorClass::both`](crate::ArmorClass::both) and [`Attack::both`](crate::Attack::both) make
/// it, and `from_stat_line` reads it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Both {
    role: Role,
    descending: i32,
    ascending: i32,
}

impl Both {
    pub(crate) const fn new(role: Role, descending: i32, ascending: i32) -> Self {
        Self { role, descending, ascending }
    }

    pub(crate) const fn to_text(self) -> Message<26> {
        let mut text = Message::new();
        self.role.write_both(self.descending, self.ascending, &mut text);
        text
    }
}

impl_display!(Both);
