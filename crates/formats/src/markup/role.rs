//! What an element is for. Word, OpenDocument and HTML differ only in their names.

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Table,
    /// OpenDocument describes its columns before its rows.
    Column,
    Row,
    Cell,
    Paragraph,
    Preformatted,
    /// Stands for this character.
    Symbol(&'static str),
    /// It is not on the page, whatever its style.
    Unshown,
    /// A text box or a shape, which has a background of its own.
    Frame,
    /// The definition of a named style.
    Style,
    /// A field of a form.
    Input,
    Svg,
    Other,
}

impl Role {
    pub fn named(name: &str) -> Self {
        match name {
            "tbl" | "table" => Self::Table,
            "table-column" => Self::Column,
            "tr" | "table-row" => Self::Row,
            "tc" | "td" | "th" | "table-cell" | "covered-table-cell" => Self::Cell,
            "p" | "h" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "div" | "li" | "caption" => {
                Self::Paragraph
            }
            "pre" => Self::Preformatted,
            "br" | "cr" | "line-break" => Self::Symbol("\n"),
            "tab" => Self::Symbol("\t"),
            "s" => Self::Symbol(" "),
            "noBreakHyphen" => Self::Symbol("-"),
            "head" | "script" | "template" | "tabs" | "del" | "moveFrom" | "instrText"
            | "Fallback" | "annotation" | "tracked-changes" | "hidden-text" | "positionH"
            | "positionV" | "from" | "to" | "title" | "desc" => Self::Unshown,
            "txbxContent" | "frame" | "custom-shape" => Self::Frame,
            "style" => Self::Style,
            "input" => Self::Input,
            "svg" => Self::Svg,
            _ => Self::Other,
        }
    }
}

/// Whether HTML writes no end for an element of this name.
pub fn has_no_end(name: &str) -> bool {
    matches!(name, "br" | "col" | "hr" | "img" | "input" | "link" | "meta" | "wbr")
}
