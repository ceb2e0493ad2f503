//! Saved web pages.

use crate::packages::*;
use crate::support::*;

fn page(body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html><style>.key {{ color: #fff }}</style>\n<script>if (a<b) go()</script>\n<body>\n{body}\n</body></html>"
    )
}

#[test]
fn a_grid_may_be_a_table_of_boxes() {
    let cell = |row: usize, column: usize| {
        format!("<td>{}", SALT[row * 9 + column..][..1].replace('.', "&nbsp;"))
    };
    let three = |write: &dyn Fn(usize) -> String| (0..3).map(write).collect::<String>();
    let table = |cell: &dyn Fn(usize, usize) -> String| {
        format!(
            "<TABLE border=1>{}</TABLE>",
            three(&|row| format!("\n<tr>{}", three(&|column| cell(row, column))))
        )
    };
    let grid = table(&|band, stack| {
        format!("<td>{}", table(&|row, column| cell(band * 3 + row, stack * 3 + column)))
    });
    assert_eq!(only(page(&format!("<h1>Salt</h1>\n{grid}"))).title(), Some("Salt"));
    only(page(&format!("<table><tr><td>Menu</td><td>{grid}</td></tr></table>")).replace('\n', ""));
    only(epub(
        &[&html_table(SALT)
            .replace("<table>", "<table><tr><td><table>")
            .replace("</table>", "</table></td></tr></table>")],
        &[],
    ));
}

#[test]
fn fields_hold_givens_unless_others_are_fixed() {
    for (given, other) in [
        ("<input value=# readonly>", "<input value=#>"),
        ("<input type=text value='#'>", "<input><input type=hidden value=#>"),
        ("#", "<input value=\"#\">"),
        ("<b>#</b>", "<span class=key>#</span>"),
    ] {
        let [given, other] = [given, other].map(|inside| format!("\n<td>{inside}</td>"));
        only(page(&format!("<table>{}</table>", with_answer("\n<tr>#</tr>", &given, &other))));
    }
    let fields = with_answer("<div>#</div>\n", "<input value=# disabled>", "<input>");
    only(page(&format!("<input name=search><div>{fields}</div>")));
}

#[test]
fn a_page_may_be_xhtml() {
    let rows = with_answer("<tr>#</tr>\n", "<td><input value='#'/></td>", "<td><input/></td>");
    only(format!("<?xml version='1.0'?>\n<html><body><table>{rows}</table></body></html>"));
}

#[test]
fn the_rest_of_a_page_is_still_read() {
    let body = format!("{}\n<pre>\n{}</pre>", html_table(SALT), nine_lines(PEPPER));
    assert_eq!(
        places(&assert_reads(page(&body), &[SALT, PEPPER])),
        ["file, line 5", "file, line 16"]
    );
}

#[test]
fn a_post_that_opens_with_a_tag_is_no_xml() {
    for tag in ["<base href='/'>", "<page-banner wide>"] {
        only(format!("{tag}\n\n## Today\n\nTry it [here]({}).\n", link_to(SALT)));
    }
}
