//! A table is written in exactly one form, and has no key of another.

use crate::read::model::Attacks;
use crate::report::{At, Report, listed};
use thac0_core::__private::Axis;

#[derive(Clone, Copy)]
pub enum Form {
    Pasted,
    Listed,
    Ratio,
    Stepped,
}

struct Keys {
    form: Form,
    /// Any of these selects the form.
    marks: &'static [&'static str],
    others: &'static [&'static str],
}

const PASTED: Keys = Keys {
    form: Form::Pasted,
    marks: &["file", "column", "row"],
    others: &["level_column", "where", "skip", "values", "past_end"],
};
const RATE: &[&str] = &["start", "step", "every"];

const BY_LEVEL: &[Keys] = &[
    Keys { form: Form::Listed, marks: &["rows"], others: &["values"] },
    Keys { form: Form::Ratio, marks: &["ratio"], others: &["levels"] },
    Keys { form: Form::Stepped, marks: RATE, others: &["levels", "values"] },
    PASTED,
];
const BY_HIT_DICE: &[Keys] = &[
    Keys { form: Form::Listed, marks: &["from"], others: &["values"] },
    Keys { form: Form::Stepped, marks: RATE, others: &["under_one", "values"] },
    PASTED,
];

pub fn form(table: &At<Attacks>, axis: Axis, report: &mut Report) -> Option<Form> {
    let (forms, common, choices): (_, &[&str], _) = match axis {
        Axis::Levels | Axis::Scores => (
            BY_LEVEL,
            &["past_end", "worsens"],
            "`rows`; or `levels` with `ratio`; or `levels` with `start`, `step` and `every`",
        ),
        Axis::HitDice => (
            BY_HIT_DICE,
            &["last", "promote", "worsens"],
            "`from`; or `start`, `step`, `every` and `last`",
        ),
    };
    let mut written: Vec<_> = table.keys().collect();
    written.sort_by_key(|&(_, place)| place);
    let marked = written
        .iter()
        .find_map(|&(key, _)| Some((key, forms.iter().find(|keys| keys.marks.contains(&key))?)));
    let Some((mark, keys)) = marked else {
        return report.fail(
            table.place,
            format!("this table has no attacks; give it {choices}; or a `file`"),
        );
    };
    let mut allowed = [keys.marks, keys.others, common].concat();
    allowed.dedup();
    // The keys of a second form are one mistake.
    let mut strays = written.iter().filter(|(key, _)| !allowed.contains(key)).peekable();
    if let Some(&&(_, place)) = strays.peek() {
        let (strays, allowed) =
            (listed(strays.map(|&(key, _)| key), "or"), listed(allowed.iter().copied(), "and"));
        report.error(
            place,
            format!("a table with `{mark}` cannot have {strays}; its keys are {allowed}"),
        );
    }
    Some(keys.form)
}
