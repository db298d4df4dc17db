//! A table is written in exactly one form, and has no key of another.

use thac0_core::__private::Axis;

use crate::read::model::{ProgressionKeys, Section};
use crate::report::{At, Report, listed};

#[derive(Clone, Copy)]
pub enum ProgressionForm {
    Pasted,
    Listed,
    Ratio,
    Stepped,
}

struct FormKeys {
    form: ProgressionForm,
    /// Any of these selects the form.
    selectors: &'static [&'static str],
    optional: &'static [&'static str],
}

#[rustfmt::skip]
const PASTED: FormKeys = FormKeys {
    form: ProgressionForm::Pasted,
    selectors: &["file", "column", "row", "matrix"],
    optional: &["table", "format", "lines", "first_level", "level_column", "where", "skip", "values", "past_end"],
};
const RATE: &[&str] = &["start", "step", "every"];

const BY_LEVEL: &[FormKeys] = &[
    FormKeys { form: ProgressionForm::Listed, selectors: &["rows"], optional: &["values"] },
    FormKeys { form: ProgressionForm::Ratio, selectors: &["ratio"], optional: &["levels"] },
    FormKeys { form: ProgressionForm::Stepped, selectors: RATE, optional: &["levels", "values"] },
    PASTED,
];
const BY_HIT_DICE: &[FormKeys] = &[
    FormKeys { form: ProgressionForm::Listed, selectors: &["from"], optional: &["values"] },
    FormKeys {
        form: ProgressionForm::Stepped,
        selectors: RATE,
        optional: &["under_one", "values"],
    },
    PASTED,
];

pub fn form(
    keys: &At<ProgressionKeys>,
    axis: Axis,
    report: &mut Report,
) -> Option<ProgressionForm> {
    let (forms, common, choices): (_, &[&str], _) = match axis {
        Axis::Levels | Axis::Scores => (
            BY_LEVEL,
            &["past_end", "worsens", "also"],
            "`rows`; or `levels` with `ratio`; or `levels` with `start`, `step` and `every`",
        ),
        Axis::HitDice => (
            BY_HIT_DICE,
            &["last", "promote", "worsens"],
            "`from`; or `start`, `step`, `every` and `last`",
        ),
    };
    let mut present = keys.keys();
    present.sort_by_key(|&(_, place)| place);
    let selected = present.iter().find_map(|&(key, _)| {
        Some((key, forms.iter().find(|form| form.selectors.contains(&key))?))
    });
    let Some((selector, form)) = selected else {
        let message = format!("this table has no attacks; give it {choices}; or a `file`");
        return report.fail(keys.place, message);
    };
    let mut allowed = [form.selectors, form.optional, common].concat();
    allowed.dedup();
    // All the keys of other forms are reported as one error.
    present.retain(|(key, _)| !allowed.contains(key));
    if let Some(&(_, place)) = present.first() {
        let (strays, allowed) =
            (listed(present.iter().map(|it| it.0), "or"), listed(allowed, "and"));
        let message =
            format!("a table with `{selector}` cannot have {strays}; its keys are {allowed}");
        report.error(place, message);
    }
    Some(form.form)
}
