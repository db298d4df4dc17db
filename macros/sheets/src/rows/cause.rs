//! Why a line is refused.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Objection {
    // Lines that would be passed over.
    Retyped,
    Wrapped,
    RowOfBlanks,
    WordsAboveRows,
    // Broken rows.
    UnreadableKey,
    OpenQuote,
    ExtraCell,
    BlankUnderWhere,
    ShortRow,
    Shifted,
    SplitNumber,
    TabsByHand,
    HeadedLabels,
    // Doubts, which `is_doubt` needs to come last.
    PageNumber,
    Total,
    OtherKey,
    SecondHeader,
    EmphasizedName,
    SingleSpaces,
    Prose,
    FewWords,
    OtherTable,
}

impl Objection {
    /// Whether the line reads as a row, and is one if the key `lines` covers it.
    pub fn is_doubt(self) -> bool {
        self as u8 >= Self::PageNumber as u8
    }

    /// What is wrong, and the edit that mends the line if it is a row.
    #[rustfmt::skip]
    pub fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Retyped => ("this may be a row, but its cells do not fit the header",
                "part its cells as the header's are, with one under each heading"),
            Self::Wrapped => ("this may be a subheading, or the rest of a cell that is wrapped",
                "put the whole row on one line"),
            Self::RowOfBlanks => ("this may be a subheading, or a row of blanks",
                "write a dash in one of its cells"),
            Self::WordsAboveRows => ("this may be a subheading, or the header of another table",
                "fill in its cells"),
            Self::UnreadableKey => ("this line has a blank where its name or its level should be",
                "correct that cell"),
            Self::OpenQuote => ("a quote opens on this line, and is not closed",
                "close or remove the quote"),
            Self::ExtraCell => ("this line has more cells than the header",
                "give every column a heading, and put quotes round a cell such as \"2,000\""),
            Self::BlankUnderWhere => ("a blank or missing cell hides whose line this is",
                "fill the cell in"),
            Self::ShortRow => ("this line is short, and has a number under a column of words",
                "add the empty cells that it lacks"),
            Self::Shifted => ("single spaces do not show which words of this line lie under which heading",
                "part the cells of every line with commas or with two spaces"),
            Self::SplitNumber => ("a comma on this line may split a number such as 2,000",
                "put quotes round the number, and give every row all of its cells"),
            Self::TabsByHand => ("two tabs together may be an empty cell, or may only line the columns up",
                "put one tab between cells, and a dash in an empty one"),
            Self::HeadedLabels => ("in a 2DA the row labels have no heading, but this header may give them one",
                "remove that heading or, if there is none, indent the header"),
            Self::PageNumber => ("this may be a page number",
                "write a dash in one of its cells"),
            Self::Total => ("this may be a total",
                "give it another name"),
            Self::OtherKey => ("this name may belong to another table",
                "give it another name"),
            Self::SecondHeader => ("this may be a second header",
                "write it as the other rows are"),
            Self::EmphasizedName => ("this may be a subheading, since it is in bold or italics",
                "write its name as the others are"),
            Self::SingleSpaces => ("between single spaces, any words may be a row",
                "part the cells of every line with commas or with two spaces"),
            Self::Prose => ("this may be a note",
                "space its cells as the first row's are, and end it with no full stop"),
            Self::FewWords => ("this may be a subheading whose words line up by chance",
                "write a dash in each empty cell"),
            Self::OtherTable => ("this may be the header of another table",
                "make it the first row"),
        }
    }
}
