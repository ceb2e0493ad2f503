//! What an office file or a book holds but does not show.

use crate::packages::*;
use crate::support::*;

#[test]
fn word_hides_text_directly_by_style_by_colour_and_by_moving_it() {
    let styles = b"<w:styles><w:style w:styleId='Key'><w:rPr><w:vanish/></w:rPr></w:style>\
        <w:style w:styleId='Answer'><w:basedOn w:val='Key'/></w:style>\
        <w:style w:styleId='Bands'><w:tblStylePr><w:tcPr><w:shd w:fill='D3DFEE'/></w:tcPr></w:tblStylePr>\
        </w:style></w:styles>";
    let run = |properties: &str| format!("<w:r><w:rPr>{properties}</w:rPr><w:t>#</w:t></w:r>");
    let cell = |shade: &str, inside: &str| {
        format!(
            "<w:tc><w:tcPr><w:shd w:val='clear' w:fill='{shade}'/></w:tcPr><w:p>{inside}</w:p></w:tc>"
        )
    };
    let white = run("<w:color w:val='FFFFFF'/>");
    let marked = format!("<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>{}", run(""));
    for (given, answer, note_count) in [
        (cell("auto", &marked), cell("auto", &run("<w:vanish/>")), 1),
        (
            cell("auto", &run("<w:vanish w:val='0'/>")),
            cell("auto", &run("<w:rStyle w:val='Answer'/>")),
            1,
        ),
        (cell("000000", &white), cell("auto", &white), 1),
        (cell("DDDDDD", &run("")), cell("DDDDDD", &run("<w:color w:val='DDDDDD'/>")), 1),
        (
            cell("auto", &format!("<w:moveTo>{}</w:moveTo>", run(""))),
            cell("auto", &format!("<w:moveFrom>{}</w:moveFrom>", run(""))),
            0,
        ),
    ] {
        let deleted = format!(
            "<w:tr><w:trPr><w:del w:id='1'/></w:trPr>{}</w:tr>",
            cell("auto", "").repeat(9)
        );
        let rows = with_answer("<w:tr>#</w:tr>", &given, &answer).replacen(
            "</w:tr>",
            &format!("</w:tr>{deleted}"),
            1,
        );
        let file = word(
            &format!("<w:tbl><w:tblPr><w:tblStyle w:val='Bands'/></w:tblPr>{rows}</w:tbl>"),
            &[["s", "styles", "looks.xml"]],
            &[("text/looks.xml", styles)],
        );
        assert_eq!(assert_reads(file, &[SALT]).notes.len(), note_count, "{answer}");
    }
}

#[test]
fn opendocument_hides_text_rows_and_sheets() {
    let styles = "<style:style style:name='white'><style:text-properties fo:color='#ffffff'/></style:style>\
        <style:style style:name='none'><style:text-properties text:display='none'/></style:style>\
        <style:style style:name='off'><style:table-properties table:display='false'/></style:style>";
    for style in ["white", "none"] {
        let answer =
            OPEN_CELL.replace('#', &format!("<text:span text:style-name='{style}'>#</text:span>"));
        let rows = with_answer(OPEN_ROW, OPEN_CELL, &answer);
        only(open_document("text", &format!("{styles}<table:table>{rows}</table:table>")));
    }
    let folded = table_rows(
        PEPPER,
        "<table:table-row table:visibility='collapse'>#</table:table-row>",
        OPEN_CELL,
    );
    let [salt, pepper] = [SALT, PEPPER].map(|cells| table_rows(cells, OPEN_ROW, OPEN_CELL));
    let sheets = format!(
        "{styles}<table:table table:name='A'>{folded}{salt}</table:table>\
        <table:table table:name='B' table:style-name='off'>{pepper}</table:table>"
    );
    let batch = assert_reads(open_document("spreadsheet", &sheets), &[SALT]);
    assert_eq!(places(&batch), ["file/A, line 10"]);
    assert_eq!(
        notes(&batch),
        ["file/A: left out hidden cells", "file/B: left out, as the sheet is hidden"]
    );
}

#[test]
fn a_book_hides_text_by_its_style_sheets() {
    let css = b".a { visibility: hidden } table td.b { color: white } .c { display: none }";
    for answer in [
        "<td class='x a'>#</td>",
        "<td class='b'>#</td>",
        "<td><i class='c'>#</i></td>",
        "<td style='color: transparent'>#</td>",
    ] {
        let rows =
            with_answer("<tr>#</tr>", "<td class='b' style='background: navy'>#</td>", answer);
        let page = format!(
            "<html><head><link rel='stylesheet' href='../a.css'/></head><table>{rows}</table></html>"
        );
        only(epub(&[&page], &[("book/a.css", css)]));
    }
}

#[test]
fn excel_hides_cells_by_format_and_by_colour() {
    let styles = b"<styleSheet><numFmts><numFmt numFmtId='164' formatCode=';;;'/></numFmts>\
        <fonts><font/><font><color theme='0'/></font></fonts>\
        <fills><fill><patternFill patternType='none'/></fill>\
        <fill><patternFill patternType='solid'><fgColor rgb='FF000000'/></patternFill></fill></fills>\
        <cellXfs><xf numFmtId='0' fontId='0' fillId='0'/><xf numFmtId='164' fontId='0' fillId='0'/>\
        <xf numFmtId='0' fontId='1' fillId='0'/><xf numFmtId='0' fontId='1' fillId='1'/></cellXfs></styleSheet>";
    for (given, answer) in [(0, 1), (3, 2)] {
        let [given, answer] = [given, answer].map(|style| format!("<c s='{style}'><v>#</v></c>"));
        let sheet = format!(
            "<worksheet><sheetData>{}</sheetData></worksheet>",
            with_answer("<row>#</row>", &given, &answer)
        );
        let file =
            workbook_of([sheet, worksheet(Vec::new())], "visible", &[("xl/styles.xml", styles)]);
        assert_eq!(notes(&assert_reads(file, &[SALT])), ["file/One: left out hidden cells"]);
    }
}

#[test]
fn excel_hides_rows_columns_and_sheets() {
    let first =
        worksheet([row_of(0, &[PEPPER]), grid_at(2, 0, SALT), grid_at(2, 10, PEPPER)].concat())
            .replace("<row r='1'", "<row r='1' hidden='1'")
            .replace("<sheetData>", "<cols><col min='11' max='19' hidden='1'/></cols><sheetData>");
    let batch = assert_reads(
        workbook_of([first, worksheet(grid_at(0, 0, PEPPER))], "veryHidden", &[]),
        &[SALT],
    );
    assert_eq!(places(&batch), ["file/One, line 3"]);
    assert_eq!(
        notes(&batch),
        ["file/One: left out hidden cells", "file/Two: left out, as the sheet is hidden"]
    );
}
