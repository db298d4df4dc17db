//! The rows of a progression, in one shape however they were written.

use thac0_core::__private::{KeyRange, MatrixCell, Written};

use crate::report::{At, Place};

/// A row that is not yet checked against the system.
pub struct AttackRow {
    /// Its levels or hit dice. The next row ends it sooner, so a rate gives each row the table's end.
    pub keys: KeyRange,
    pub keys_at: Place,
    /// `None` if only its `cells` tell the attack.
    pub attack: Option<Written>,
    pub attack_at: Place,
    /// Its line of a matrix.
    pub cells: Vec<MatrixCell>,
    /// The improvement on `attack` that `step` and `every` have added by this row.
    pub gain: i32,
}

impl AttackRow {
    pub fn new(keys: At<KeyRange>, attack: At<Written>) -> Self {
        let (keys_at, attack_at, cells) = (keys.place, attack.place, Vec::new());
        Self { keys: keys.value, keys_at, attack: Some(attack.value), attack_at, cells, gain: 0 }
    }
}

pub struct AttackRows {
    pub rows: Vec<AttackRow>,
    /// Whether no row was refused. If one was, gaps are not reported.
    pub is_whole: bool,
}

impl AttackRows {
    pub fn in_order(mut self) -> Self {
        self.rows.sort_by_key(|row| row.keys.from);
        self
    }
}
