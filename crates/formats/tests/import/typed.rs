//! One puzzle, as people type, paste and save it.

use samedoku_formats::import::Purpose;

use crate::support::*;

fn stacks(row: &str, between: &str, bar: &str, blank: &str) -> String {
    [0, 3, 6].map(|start| joined(&row[start..start + 3], between, blank)).join(bar)
}

#[test]
fn every_kind_of_blank_is_read_in_every_plain_layout() {
    for cells in [SALT, SPARSE] {
        for blank in [".", "0", "x", "X", "*", "_", "-", "?", "·", "□", "–"] {
            for between in ["", " ", "\t", ",", ", ", ";", "\u{a0}", " | "] {
                assert_reads(joined(cells, between, blank), &[cells]);
                assert_reads(rows(cells, |row| joined(row, between, blank)), &[cells]);
            }
        }
    }
}

#[test]
fn a_list_line_may_have_other_fields() {
    let zeros = SALT.replace('.', "0");
    for line in [
        format!("{SALT} #Easy"),
        format!("{SALT} ED=9.8/2.9/2.9"),
        format!("{SALT}:1:{SALT_SOLVED}"),
        format!("{zeros},{SALT_SOLVED}"),
        format!("{SALT_SOLVED},{zeros}"),
        format!("\"{zeros}\";\"{SALT_SOLVED}\""),
        format!("99529,21,1,3,{SALT}"),
        format!("123456789012 {zeros}  7.2"),
        format!("12. {SALT}"),
        format!("#12 {SALT}"),
        format!("- {SALT}"),
        format!("**{SALT}**"),
        format!("`{SALT}`"),
        format!("> > {SALT}   "),
        format!("[code]{SALT}[/code]"),
        format!("| 1 | {SALT} | hard |"),
        format!("let puzzle = \"{SALT}\";"),
        format!("{SALT} https://sudokupad.app/abcdefghij"),
        format!("\x1b[32m{SALT}\x1b[0m"),
    ] {
        only(line);
    }
}

#[test]
fn two_puzzles_may_share_a_line() {
    assert_reads(format!("{SALT}\t{SPARSE}"), &[SALT, SPARSE]);
    assert_reads(format!("[\"{SALT}\", \"{SPARSE}\"]"), &[SALT, SPARSE]);
}

#[test]
fn frames_and_rules_are_not_cells() {
    for cells in [SALT, SPARSE] {
        for blank in [".", "0", "-", "_", "*", " "] {
            let tight = rows(cells, |row| stacks(row, "", "|", blank));
            for rule in ["-----------", "---+---+---", "---|---|---", ""] {
                assert_reads(banded(&tight, rule), &[cells]);
            }
            for (bar, top, rule) in [
                ("|", "+-------+-------+-------+", "+-------+-------+-------+"),
                ("|", ".-------.-------.-------.", ":-------+-------+-------:"),
                ("!", "*-----------------------*", "|-------+-------+-------|"),
                ("║", "╔═══════╦═══════╦═══════╗", "╟───────╫───────╫───────╢"),
            ] {
                let inner = format!(" {bar} ");
                let lines =
                    rows(cells, |row| format!("{bar} {} {bar}", stacks(row, " ", &inner, blank)));
                let grid = format!("{top}\n{}{top}\n", banded(&lines, rule));
                assert_reads(&grid, &[cells]);
            }
        }
    }
}

#[test]
fn spaces_are_blanks_where_they_add_up() {
    for cells in [SALT, SPARSE] {
        let spaces = cells.replace('.', " ");
        assert_reads(&spaces, &[cells]);
        assert_reads(format!("{spaces},{SALT_SOLVED}"), &[cells]);
        assert_reads(nine_lines(&spaces), &[cells]);
        assert_reads(rows(cells, |row| joined(row, " ", " ")), &[cells]);
    }
}

#[test]
fn spreadsheet_cells_may_be_empty() {
    for cells in [SALT, SPARSE] {
        for between in ["\t", ",", ";"] {
            let table = rows(cells, |row| joined(row, between, ""));
            assert_reads(&table, &[cells]);
            assert_reads(format!("{table}\n{table}"), &[cells, cells]);
            assert_reads(joined(cells, between, ""), &[cells]);
        }
        let markdown = rows(cells, |row| format!("| {} |", joined(row, " | ", " ")));
        assert_reads(
            format!("| A | B | C | D | E | F | G | H | I |\n|{}\n{markdown}", ":-:|".repeat(9)),
            &[cells],
        );
        let html = rows(cells, |row| format!("<tr><td>{}</td></tr>", joined(row, "</td><td>", "")));
        assert_reads(format!("<table>\n{html}</table>"), &[cells]);
    }
    only(rows(SALT, |row| stacks(row, ",", ",,", "")));
    let margins = rows(SALT, |row| format!(",{},,", joined(row, ",", "")));
    only(format!("Monday,,,,,,,,,,,\n,,,,,,,,,,,\n{margins},,,,,,,,,,,\n"));
    only(rows(SALT, |row| joined(row, ",", "0").replace(',', ".0,") + ".0"));
    only(rows(SALT, |row| format!("\"{}\"", joined(row, "\",\"", ""))));
}

#[test]
fn rows_and_columns_may_be_named() {
    let named = |name: &dyn Fn(usize) -> String, between: &str, blank: &str| {
        let lines = rows(SALT, |row| joined(row, between, blank));
        lines
            .lines()
            .enumerate()
            .map(|(row, line)| format!("{}{line}\n", name(row)))
            .collect::<String>()
    };
    let letter = |row: usize| char::from(b'A' + row as u8);
    only(format!(
        "    1 2 3 4 5 6 7 8 9\n{}",
        named(&|row| format!("{} | ", letter(row)), " ", ".")
    ));
    only(format!("  1 2 3 4 5 6 7 8 9\n{}", named(&|row| format!("{} ", row + 1), " ", ".")));
    only(format!(",0,1,2,3,4,5,6,7,8\n{}", named(&|row| format!("{row},"), ",", "")));
    only(format!("id,a,b,c,d,e,f,g,h,i\n{}", named(&|row| format!("{},", row + 7), ",", "_")));
    only(named(&|row| format!("Row {}: ", row + 1), "", "."));
    only(named(&|row| format!("{}. ", row + 1), "", "0"));
    only(named(&|_| "- ".into(), "", "."));
}

#[test]
fn arrays_from_source_code_are_read() {
    let numbers = |open: &str, close: &str, blank: &str| {
        rows(SALT, |row| format!("    {open}{}{close}", joined(row, ", ", blank)))
    };
    only(format!("int grid[9][9] = {{\n{}}};", numbers("{", "},", "0")));
    only(format!("board = [{}]", numbers("[", "],", "None").trim()));
    only(format!("grid = np.array([{}])", numbers("[", "],", "0").trim()));
    only(format!("let grid = vec![\n{}];", numbers("vec![", "], // row", "0")));
    only(format!("[{}]", numbers("[", "],", "null").replace('\n', "")));
    only(format!("[\n{}]", joined(SALT, ",\n", "0") + "\n"));
    only(format!(
        "Input: board = [{}]",
        rows(SALT, |row| format!("[\"{}\"],", joined(row, "\",\"", "."))).replace('\n', "")
    ));
    only(format!("String s =\n{};", rows(SALT, |row| format!("  \"{row}\" +"))));
    only(format!("s = \"{}\"", nine_lines(SALT).replace('\n', "\\n")));
    only(rows(SALT, |row| format!(" [{}.]", joined(row, ". ", "0"))));
    only(nine_lines(SALT).trim().replace('\n', "/"));
    only(numbers("[", "],", "-1"));
    only(numbers("- [", "]", "0"));
    only(format!("A = [{}];", rows(SALT, |row| joined(row, " ", "0") + ";")));
    only(format!("g := [9][9]int{{{}}}", numbers("{", "},", "0").replace('\n', "")));
    only(rows(SALT, |row| format!("['{}'],", joined(row, "', '", ""))));
    only(rows(SALT, |row| joined(row, ".000e+00 ", "0") + ".000e+00"));
    only(format!("/*\n{} */", rows(SALT, |row| format!(" * {}", joined(row, " ", ".")))));
    only(rows(SALT, |row| joined(row, " & ", " ") + r" \\ \hline"));
    only(rows(SALT, |row| format!("|{}|.", joined(row, "|", " "))));
}

#[test]
fn mail_and_forum_decoration_is_passed_over() {
    let quoted = rows(SALT, |row| format!("> {}", joined(row, " ", ".")));
    only(format!(
        "From: Ann <ann@example.org>\nDate: 6 May 2024 12:30\n\nOn Monday, Bo wrote:\n{quoted}>\n\n\
         Call me: 555-123-4567\n-- \nAnn\n\n0161 496 0000\n"
    ));
    only(format!("[quote=\"bo\"][code]{}[/code][/quote]", nine_lines(SALT)));
    only(format!("{}ED=7.2/1.2/1.2\n12:30:45\n", nine_lines(SALT)));
    only(format!("Here it is: {}.", SALT.replace('.', "0")));
    only(format!("Chapter 1 {} 12\n{SALT}", ".".repeat(60)));
    only(format!("```text\n{}```\n", nine_lines(SALT)));
    only(format!("<pre>{}</pre>", rows(SALT, |row| format!("{row}<br>"))));
    for title in
        ["2024-05-06", "2024-5-16", "06.05.2024", "20240506", "7", "No. 12345", "123456", "Grid 01"]
    {
        only(format!("{title}\n{}", nine_lines(SALT)));
    }
}

#[test]
fn a_word_processors_changes_are_undone() {
    only(SALT.replace("...", "…"));
    only(nine_lines(SALT).replace("...", "…"));
    only(nine_lines(SALT).replace('.', "-").replace("--", "—"));
    only(format!("“{SALT}”"));
    only(joined(SALT, "\u{200b}", "."));
    let full_width = |cell: char| char::from_u32(u32::from(cell) + 0xFEE0).unwrap();
    only(SALT.chars().map(full_width).collect::<String>());
}

#[test]
fn a_wrapped_line_is_joined() {
    assert_eq!(only(format!("{}\n{}", &SALT[..76], &SALT[76..])).warnings().len(), 1);
    only(format!("{}\n{}\n{}", &SALT[..27], &SALT[27..54], &SALT[54..]));
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let text = format!("Café 🧩\n{}", nine_lines(SALT));
    for end in ["\n", "\r\n", "\r", " \n", "\n\n", "\r\r\n"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", text.replace('\n', end));
            assert_eq!(only(text).title(), Some("Café 🧩"));
        }
        let marked = format!("\u{feff}{}", text.replace('\n', end));
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = marked.encode_utf16().flat_map(unit).collect();
            assert_eq!(only(bytes).title(), Some("Café 🧩"));
        }
    }
    for mark in ["", "\u{feff}"] {
        let wide = format!("{mark}{text}")
            .chars()
            .flat_map(|it| u32::from(it).to_le_bytes())
            .collect::<Vec<_>>();
        assert_refused(wide, "UTF-32; save it as UTF-8");
    }
}

#[test]
fn the_accents_of_excels_csv_are_read_however_late_they_come() {
    let plain = format!("puzzle,author\r\n{}", format!("{SPARSE},Ann\r\n").repeat(2000));
    for name in [
        "Café €",
        "José",
        "Müller",
        "Zoë",
        "François",
        "Søren Åberg",
        "Muñoz",
        "João",
        "Ann’s “best”",
        "Niño Straße",
        "Étoile",
        "Renée Noël",
    ] {
        let table = format!("{plain}{SALT},{name}\r\n");
        let records = puzzles(encoding_rs::WINDOWS_1252.encode(&table).0);
        assert_eq!(details(&records[2000])[1], name);
    }
}

#[test]
fn a_solution_after_its_puzzle_is_left_out() {
    only(format!("{SALT}\n{SALT_SOLVED}\n"));
    only(format!("{}\n{}\n", nine_lines(SALT), nine_lines(SALT_SOLVED)));
    only(format!("{}Solution:\n{}", nine_lines(SALT), nine_lines(SALT_SOLVED)));
    assert_reads(format!("{SALT_SOLVED}\n{SALT}"), &[SALT_SOLVED, SALT]);
    let few = format!("123{}", ".".repeat(78));
    assert_reads(format!("{few}\n{SALT_SOLVED}"), &[&few, SALT_SOLVED]);
    let invalid = SALT_SOLVED.replacen('2', "1", 1);
    assert_reads(format!("{SALT}\n{invalid}"), &[SALT, &invalid]);
}

#[test]
fn exactly_two_grids_are_a_pair() {
    let judge = nine_lines(SALT) + &nine_lines(SALT_SOLVED);
    assert_reads(&judge, &[SALT, SALT_SOLVED]);
    assert_reads(judge.replace('\n', "\n\n"), &[SALT, SALT_SOLVED]);
    let count = |text: String| read_for(Purpose::LonePair, text).records.len();
    assert_eq!(count(format!("{SALT}\n{SALT_SOLVED}")), 2);
    assert_eq!(count(format!("{SALT}\n{SALT_SOLVED}\n{SPARSE}\n{SALT_SOLVED}")), 2);
}

#[test]
fn a_stray_empty_line_does_not_split_a_grid() {
    let judge = nine_lines(SALT) + &nine_lines(SPARSE);
    for line in (0..=18).filter(|line| ![8, 10].contains(line)) {
        assert_reads(
            format!("{}  \n{}", &judge[..line * 10], &judge[line * 10..]),
            &[SALT, SPARSE],
        );
    }
}
