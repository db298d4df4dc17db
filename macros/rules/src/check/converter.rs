//! A converter names both of its systems.

use thac0_core::__private::Convention;
use thac0_core::dynamic::Keep;

use crate::read::model::ConverterKeys;
use crate::read::{Node, from_node};
use crate::report::{Place, Report};

pub struct CheckedConverter {
    pub from: Place,
    pub to: Place,
    /// The convention whose numbers stay, if the unarmoured values are not lined up.
    pub kept: Option<Convention>,
    pub exact: Option<Place>,
}

pub fn converter(node: &Node, report: &mut Report) -> Option<CheckedConverter> {
    let keys = from_node::<ConverterKeys>(node, &[], report)?;
    let from = keys.from.require(keys.place, "from = Bx", report);
    let to = keys.to.require(keys.place, "to = Adnd2e", report);
    Some(CheckedConverter {
        from: from?.place,
        to: to?.place,
        kept: keys.keep.get().and_then(|keep| Keep::from(keep).__convention()),
        exact: keys.exact.given().filter(|exact| exact.value).map(|exact| exact.place),
    })
}
