//! Why a written number means nothing in a system.

use crate::grammar::{Convention, Role};
use crate::text::Message;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ConventionError {
    Lacks(Convention),
    Doubtful { role: Role, number: i32, seems: Convention, wanted: Convention },
    Sum { role: Role, descending: i32, ascending: i32, pivot: i32 },
}

impl ConventionError {
    pub const fn write<const N: usize>(self, system: &str, out: &mut Message<N>) {
        match self {
            Self::Lacks(convention) => {
                out.text("this is written in the ").text(convention.name());
                out.text(" convention, which ").name(system).text(" does not have");
            }
            Self::Doubtful { role, number, seems, wanted } => {
                role.write(seems, number, out);
                out.text(" looks like ").text(article(seems)).text(role.name(seems));
                out.text(", but ").text(article(wanted)).text(role.name(wanted));
                out.text(" is expected");
            }
            Self::Sum { role, descending, ascending, pivot } => {
                role.write_both(descending, ascending, out);
                out.text(" adds up to ").number(descending as i64 + ascending as i64);
                out.text(", but in ").name(system).text(" the two numbers must add up to ");
                out.number(pivot as i64);
            }
        }
    }
}

const fn article(convention: Convention) -> &'static str {
    if convention.is(Convention::Ascending) { "an " } else { "a " }
}
