//! Why a line is refused.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Objection {
    /// What is wrong.
    pub cause: &'static str,
    /// The edit that mends the line if it is a row.
    pub edit: &'static str,
    /// Whether the line reads as a row, and is one if the key `lines` covers it.
    pub is_doubt: bool,
}

const fn fault(cause: &'static str, edit: &'static str) -> Objection {
    Objection { cause, edit, is_doubt: false }
}

const fn doubt(cause: &'static str, edit: &'static str) -> Objection {
    Objection { cause, edit, is_doubt: true }
}

#[rustfmt::skip]
impl Objection {
    // Lines that would be passed over.
    pub const RETYPED: Self = fault("this may be a row, but its cells do not fit the header",
        "part its cells as the header's are, with one under each heading");
    pub const WRAPPED: Self = fault("this may be a subheading, or the rest of a cell that is wrapped",
        "put the whole row on one line");
    pub const ROW_OF_BLANKS: Self = fault("this may be a subheading, or a row of blanks",
        "write a dash in one of its cells");
    pub const WORDS_ABOVE_ROWS: Self = fault("this may be a subheading, or the header of another table",
        "fill in its cells");

    // Broken rows.
    pub const UNREADABLE_KEY: Self = fault("this line has a blank where its name or its level should be",
        "correct that cell");
    pub const OPEN_QUOTE: Self = fault("a quote opens on this line, and is not closed",
        "close or remove the quote");
    pub const EXTRA_CELL: Self = fault("this line has more cells than the header",
        "give every column a heading, and put quotes round a cell such as \"2,000\"");
    pub const BLANK_UNDER_WHERE: Self = fault("a blank or missing cell hides whose line this is",
        "fill the cell in");
    pub const SHORT_ROW: Self = fault("this line is short, and has a number under a column of words",
        "add the empty cells that it lacks");
    pub const SHIFTED: Self = fault("single spaces do not show which words of this line lie under which heading",
        "part the cells of every line with commas or with two spaces");
    pub const SPLIT_NUMBER: Self = fault("a comma on this line may split a number such as 2,000",
        "put quotes round the number, and give every row all of its cells");
    pub const TABS_BY_HAND: Self = fault("two tabs together may be an empty cell, or may only line the columns up",
        "put one tab between cells, and a dash in an empty one");
    pub const HEADED_LABELS: Self = fault("in a 2DA the row labels have no heading, but this header may give them one",
        "remove that heading or, if there is none, indent the header");

    pub const PAGE_NUMBER: Self = doubt("this may be a page number",
        "write a dash in one of its cells");
    pub const TOTAL: Self = doubt("this may be a total",
        "give it another name");
    pub const OTHER_KEY: Self = doubt("this name may belong to another table",
        "give it another name");
    pub const SECOND_HEADER: Self = doubt("this may be a second header",
        "write it as the other rows are");
    pub const EMPHASIZED_NAME: Self = doubt("this may be a subheading, since it is in bold or italics",
        "write its name as the others are");
    pub const SINGLE_SPACES: Self = doubt("between single spaces, any words may be a row",
        "part the cells of every line with commas or with two spaces");
    pub const PROSE: Self = doubt("this may be a note",
        "space its cells as the first row's are, and end it with no full stop");
    pub const FEW_WORDS: Self = doubt("this may be a subheading whose words line up by chance",
        "write a dash in each empty cell");
    pub const OTHER_TABLE: Self = doubt("this may be the header of another table",
        "make it the first row");
}
