//! A converter names both of its systems.

use super::Keep;
use crate::read::model::ConverterKeys;
use crate::read::{Node, from_node};
use crate::report::{Place, Report};

pub struct Converter {
    pub from: Place,
    pub to: Place,
    pub keep: Keep,
    pub exact: Option<Place>,
}

pub fn converter(node: &Node, report: &mut Report) -> Option<Converter> {
    let keys = from_node::<ConverterKeys>(node, &[], report)?;
    let from = keys.from.require(keys.place, "from = Bx", report);
    let to = keys.to.require(keys.place, "to = Adnd2e", report);
    Some(Converter {
        from: from?.place,
        to: to?.place,
        keep: keys.keep.get().unwrap_or(Keep::Unarmored),
        exact: keys.exact.given().filter(|exact| exact.value).map(|exact| exact.place),
    })
}
