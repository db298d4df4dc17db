//! Checks that the variants of a `derive(Field)` have distinct texts, and at most one has a value.

use std::collections::HashMap;

use thac0_core::__private::VariantText;

use crate::keep::keep_text;
use crate::read::model::{CrateKey, VariantKeys};
use crate::read::{Node, from_node, pasted};
use crate::report::{At, Report, quoted};

/// A variant as it was declared.
pub struct Variant {
    pub name: At<String>,
    pub attribute: Option<Node>,
    pub has_value: bool,
}

/// A word for each variant without a value. `node` is the enum's own attribute.
pub fn words(node: Option<&Node>, variants: &[Variant], report: &mut Report) -> Vec<VariantText> {
    node.and_then(|node| from_node::<CrateKey>(node, &[], report));
    for second in variants.iter().filter(|variant| variant.has_value).skip(1) {
        report.error(second.name.place, "only one variant can have a value, since it takes every other cell; make this one a plain variant");
    }
    let (mut words, mut taken) = (Vec::new(), HashMap::<String, &str>::new());
    for Variant { name, attribute, has_value } in variants {
        let keys = attribute.as_ref().and_then(|node| from_node::<VariantKeys>(node, &[], report));
        let given = keys.as_ref().and_then(|keys| keys.text.given());
        if *has_value {
            if let Some(text) = given {
                let message = "a variant with a value takes every other cell; remove its `text`";
                report.error(text.place, message);
            }
            continue;
        }
        let text = given.map_or(name.as_str(), |text| text.0.trim()).to_owned();
        let key = (!text.contains(pasted::is_footnote_mark)).then(|| pasted::key(&text));
        if let Some(other) = taken.insert(key.clone().unwrap_or(text.to_lowercase()), name) {
            let fix = "give one of them another `text`";
            let message = format!("{} is already the text of `{other}`; {fix}", quoted(&text));
            report.error(given.map_or(name.place, |text| text.place), message);
        }
        let key = key.as_deref().map(keep_text);
        words.push(VariantText { text: keep_text(&text), key, is_name: given.is_none() });
    }
    words
}
