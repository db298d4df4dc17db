//! Levels, hit dice and scores in messages.

use thac0_core::__private::{Axis, Band, HIGHEST_LEVEL, TextError};

/// Completes a sentence whose subject is the text that could not be read.
pub fn explain(axis: Axis, cause: TextError) -> String {
    let fixed = match (cause, axis) {
        (TextError::Decimal, _) => "is a decimal; write a whole number",
        (TextError::TooLarge, Axis::Scores) => "goes past the limit of ±1000",
        (TextError::TooLarge, _) => {
            return format!(
                "goes past the limit of {HIGHEST_LEVEL}; write a row with no end as `20+`"
            );
        }
        (TextError::Backwards, _) => "runs backwards; put the lower end first",
        (TextError::LargePlus, _) => {
            "has a plus above 1, but `N+1` stands for any plus; to count a large plus as one more die, use `promote`"
        }
        (_, Axis::Levels) => "is not a level; write one as `3`, `1-3` or `8+`",
        (_, Axis::HitDice) => {
            "is not a band of hit dice; write one as `1-1`, `3`, `3+1` or `1+ to 2`"
        }
        (_, Axis::Scores) => {
            "is not a score; write one as `3`, `4-5`, `3 or less`, `19+` or `18/01-50`"
        }
    };
    fixed.to_owned()
}

/// One point on the axis.
pub fn name_point(axis: Axis, point: i32) -> String {
    match axis {
        Axis::Levels => format!("level {point}"),
        Axis::HitDice => format!("{} hit dice", Band(point).lowest()),
        Axis::Scores => point.to_string(),
    }
}
