//! The field types that are made of others: options, pairs, arrays and enums.

use super::cell::{FieldCell, VariantText};
use super::cell_error::{CellError, CellProblem};
use super::field::{Field, Read};
use super::reading::Reading;

/// The most pieces that one cell is split into, since each costs compile time.
pub const MOST_PIECES: usize = 32;

crate::__field!(#[diagnostic::do_not_recommend] [T: Field<__S, __N>] Option<T>, T::WORDS, |cell, values: T| match values[cell.index] {
    _ if cell.is_blank(T::WORDS) => Ok(None),
    Ok(value) => Ok(Some(value)),
    Err(error) => Err(error),
});

crate::__field!(#[diagnostic::do_not_recommend] [A: Field<__S, __N>, B: Field<__S, __N>] (A, B), &[], |cell, values: A, words: B| {
    pair(cell, values.as_slice(), words.as_slice())
});

crate::__field!(#[diagnostic::do_not_recommend] [T: Field<__S, __N>, const LENGTH: usize] [T; LENGTH], T::WORDS, |cell, values: T| {
    array(cell, values.as_slice())
});

/// A blank in a part of `cell` is not a blank cell, which an `Option` or `blank` would stand in for.
const fn part<T: Copy>(cell: FieldCell<'_>, value: Read<T>, problem: &'static str) -> Read<T> {
    let Err(CellError { problem: CellProblem::Blank, .. }) = value else { return value };
    cell.refuse(if cell.is_blank(&[]) {
        CellProblem::Blank
    } else {
        CellProblem::BlankPart(problem)
    })
}

const fn pair<A: Copy, B: Copy>(
    cell: FieldCell<'_>,
    values: &[Read<A>],
    words: &[Read<B>],
) -> Read<(A, B)> {
    let (first, second) = match *cell.readings {
        [.., Reading::Pair(value, words)] => (value, words),
        _ => (cell.index, 0),
    };
    let value = tri!(part(cell, values[first], "has no value before its words"));
    Ok((value, tri!(part(cell, words[second], "has no words after its value"))))
}

const fn array<T: Copy, const LENGTH: usize>(
    cell: FieldCell<'_>,
    values: &[Read<T>],
) -> Read<[T; LENGTH]> {
    const TOO_FEW: &str = "has too few pieces";
    if !cell.column.is_split {
        return cell.refuse(CellProblem::NotSplit);
    }
    // A cell with no separator is its own first piece, and the pieces that it lacks are empty.
    let (mut pieces, mut count, mut readings) = ([0; LENGTH], 0, cell.readings);
    while let [reading, rest @ ..] = readings {
        if let Reading::Piece(index) = *reading {
            if count == LENGTH || count == MOST_PIECES {
                return cell.refuse(CellProblem::TooManyPieces(count));
            }
            (pieces[count], count) = (index, count + 1);
        }
        readings = rest;
    }
    let first = if count == 0 { cell.index } else { pieces[0] };
    let (mut all, mut position) = ([tri!(part(cell, values[first], TOO_FEW)); LENGTH], 1);
    while position < LENGTH {
        all[position] = tri!(part(cell, values[pieces[position]], TOO_FEW));
        position += 1;
    }
    Ok(all)
}

/// The variants of an enum that have no value.
pub struct Variants<'a, T> {
    pub words: &'a [VariantText],
    pub values: &'a [T],
    /// How an error lists the words. It ends in "or" if another variant has a value.
    pub listed: &'static str,
}

impl<T: Copy> Variants<'_, T> {
    /// The variant that `cell` names or else, if there is one, the variant with a value.
    ///
    /// # Errors
    /// If it is neither.
    pub const fn read(&self, cell: FieldCell<'_>, with_value: Option<Read<T>>) -> Read<T> {
        match (cell.find(self.words), with_value) {
            (Some(index), _) => Ok(self.values[index]),
            (None, None) if cell.is_blank(&[]) => cell.refuse(CellProblem::Blank),
            (None, None) => cell.refuse(CellProblem::IsNot { words: self.listed, value: "" }),
            (
                None,
                Some(Err(CellError { index, problem: CellProblem::IsNot { words, value } })),
            ) if index == cell.index && words.is_empty() => {
                cell.refuse(CellProblem::IsNot { words: self.listed, value })
            }
            (None, Some(read)) => read,
        }
    }
}
