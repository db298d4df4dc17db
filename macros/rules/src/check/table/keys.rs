//! Each row has a name, a score or both, which no other row has.

use std::collections::HashMap;

use thac0_core::__private::name_letters;

use super::scores::{self, CheckedScores, ScoreCell};
use crate::check::names::{Name, TakenNames};
use crate::read::pasted::{self, KeyKind, Record, Records};
use crate::report::{At, Report};

#[derive(Default)]
pub struct CheckedKeys {
    /// Empty without `by_name`. Without `by`, there is one for each row.
    pub names: Vec<Name>,
    /// Empty without `by`. With `by_name`, there is one for each name.
    pub scores: Vec<CheckedScores>,
    /// The score that has percentiles, and their rows.
    pub percentiles: Option<(i32, CheckedScores)>,
    /// Whether the scores are few enough for a slot each.
    pub is_dense: bool,
}

impl CheckedKeys {
    pub(super) fn new(
        records: &Records,
        kind: KeyKind,
        has_thresholds: bool,
        report: &mut Report,
    ) -> Option<Self> {
        let is_dense = kind == KeyKind::Score && !has_thresholds;
        let mut keys = Self { is_dense, ..Self::default() };
        let (mut variants, rows) = (TakenNames::of_rows(report), records.rows.iter().zip(0..));
        let mut groups: Vec<Vec<ScoreCell<'_>>> = Vec::new();
        match kind {
            KeyKind::Name => {
                keys.names.extend(rows.map(|(row, _)| variants.add(&name(row), report)));
            }
            KeyKind::Score => groups.push(rows.map(|(row, index)| (&row[0], index)).collect()),
            KeyKind::NameAndScore => {
                let mut known: HashMap<String, usize> = HashMap::new();
                for (row, index) in rows {
                    let name = name(row);
                    let group = *known.entry(name_letters(&name).collect()).or_insert_with(|| {
                        keys.names.push(variants.add(&name, report));
                        groups.push(Vec::new());
                        groups.len() - 1
                    });
                    groups[group].push((&row[1], index));
                }
            }
        }
        if is_dense {
            let (scores, percentiles) =
                scores::with_percentiles(&groups[0], records.is_whole, report)?;
            return Some(Self { scores: vec![scores], percentiles, ..keys });
        }
        let checked = groups.iter().map(|score_cells| {
            if has_thresholds {
                scores::thresholds(score_cells, report)
            } else {
                scores::ranges(score_cells, records.is_whole, report)
            }
        });
        // Every name is checked, even after one has failed.
        keys.scores =
            checked.collect::<Vec<Option<CheckedScores>>>().into_iter().collect::<Option<_>>()?;
        Some(keys)
    }
}

fn name(row: &Record) -> At<String> {
    let words: Vec<&str> =
        row[0].text.trim_matches(pasted::is_footnote_mark).split_whitespace().collect();
    At { value: words.join(" "), place: row[0].place }
}
