//! A book or a document as one whole: its order, its answers, its links and its pictures.

use samedoku_formats::import::{Batch, FileKind, Import, Options, WholeFile};
use samedoku_formats::pages::{PageEvent, PageGrid, PageReading};
use samedoku_puzzle::{Origin, Record};

use crate::packages::*;
use crate::support::*;

const SMALL: [&str; 2] = ["1..4\n.41.\n2..3\n.32.", "1234\n3412\n2143\n4321"];

/// Reads a file whose pictures show these grids in turn. Gives those pictures too.
fn with_pictures(file: &[u8], grids: &[&str]) -> (Batch, Vec<WholeFile>) {
    let options = Options { handed_over: &[FileKind::Picture], ..Options::default() };
    let mut import = Import::new(Some("a"), &options);
    let (mut all, mut pictures) = (import.feed(file), Vec::new());
    for mut batch in import.finish() {
        let picture = batch.handed_over.take();
        all.append(batch);
        if let Some((picture, cells)) = picture.as_ref().zip(grids.get(pictures.len())) {
            let origin =
                Origin::Page { file: None, page: 1, printed: None, picture: Some(Box::default()) };
            let shown = PageGrid {
                record: Record::new(grid(cells), origin),
                with_entries: grid(cells).cells().into(),
                is_link: false,
            };
            let mut book = picture.book();
            book.take(PageEvent::Opened { pages: 1 });
            all.append(book.take(PageEvent::Page(PageReading {
                grids: vec![shown],
                ..PageReading::default()
            })));
        }
        pictures.extend(picture);
    }
    (all, pictures)
}

fn names(pictures: &[WholeFile]) -> Vec<&str> {
    pictures.iter().filter_map(|picture| picture.name.as_deref()).collect()
}

#[test]
fn chapters_come_in_spine_order_and_answers_are_known_in_any() {
    let small = SMALL.map(|rows| format!("<pre>{rows}</pre>"));
    let [early, salt, pepper, late] = [PEPPER_SOLVED, SALT, PEPPER, SALT_SOLVED].map(html_table);
    let book = epub(&[&early, &salt, &small[0], &pepper, &late, &small[1]], &[]);
    let batch = assert_reads(book, &[SALT, &SMALL[0].replace('\n', ""), PEPPER]);
    assert_eq!(notes(&batch), ["file: left out 3 answers to its own puzzles"]);
    assert_reads(epub(&[&salt, &early], &[]), &[SALT, PEPPER_SOLVED]);
    only(epub(&[&format!("{late}{salt}")], &[]));
    only(workbook([grid_at(0, 0, SALT), grid_at(0, 0, SALT_SOLVED)]));
}

#[test]
fn a_picture_may_be_the_puzzle_or_the_answer() {
    let [pepper, answer] = [PEPPER, SALT_SOLVED].map(html_table);
    let chapters =
        [&*format!("{answer}<img src='../a.png'/>"), &format!("{pepper}<img src='../b.png'/>")];
    let book = epub(&chapters, &[("book/b.png", PICTURE), ("book/a.png", PICTURE)]);
    let (batch, pictures) = with_pictures(&book, &[SALT, &PEPPER_SOLVED.replacen('3', "8", 1)]);
    assert_eq!(all_givens(&batch), [SALT, PEPPER]);
    assert_eq!(names(&pictures), ["a/book/a.png", "a/book/b.png"]);
}

#[test]
fn a_document_gives_what_it_shows_of_each_picture() {
    let placed = |inside: &str| format!("<w:r><pic:blipFill>{inside}</pic:blipFill></w:r>");
    let body = [
        placed("<a:blip r:embed='a'/><a:srcRect r='50000' t='-100'/>"),
        placed("<a:blip r:embed='b'><a:extLst><asvg:svgBlip r:embed='c'/></a:extLst></a:blip>"),
        format!("<w:del>{}</w:del>", placed("<a:blip r:embed='d'/>")),
    ];
    let links = [
        ["a", "image", "a.png"],
        ["b", "image", "b.png"],
        ["c", "image", "c.svg"],
        ["d", "image", "d.png"],
    ];
    let files = [
        ("text/a.png", PICTURE),
        ("text/b.png", PICTURE),
        ("text/c.svg", b"<svg></svg>"),
        ("text/d.png", PICTURE),
    ];
    let (_, pictures) = with_pictures(&word(&body.concat(), &links, &files), &[]);
    assert_eq!(names(&pictures), ["a/text/a.png", "a/text/c.svg"]);
    assert_eq!(pictures[0].crop.window(200, 100), [0, 0, 100, 100]);
}

#[test]
fn opendocument_crops_a_picture_by_lengths() {
    let png = [PICTURE, &192u32.to_be_bytes(), &96u32.to_be_bytes()].concat();
    let content = b"<a><style:style style:name='cut'><style:graphic-properties fo:clip='rect(0cm, 0cm, 0cm, 2.54cm)'/>\
        </style:style><draw:frame draw:style-name='cut'><draw:image xlink:href='a.png'/></draw:frame></a>";
    let file = zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.text"),
        ("content.xml", content),
        ("a.png", &png),
    ]);
    assert_eq!(with_pictures(&file, &[]).1[0].crop.window(192, 96), [96, 0, 96, 96]);
}

#[test]
fn drawings_in_a_page_and_pictures_on_a_sheet_are_handed_over() {
    let page = format!("<body>{}<svg width='9'><text>5</text></svg></body>", html_table(SALT));
    let (batch, pictures) = with_pictures(&epub(&[&page], &[]), &[]);
    assert_eq!((all_givens(&batch), batch.skipped.len()), (vec![SALT.into()], 0));
    assert!(
        pictures[0].bytes.starts_with(b"<svg xmlns=") && pictures[0].bytes.ends_with(b"</svg>")
    );

    let files = [
        ("xl/worksheets/_rels/b.xml.rels", &related(&[["d", "drawing", "../d.xml"]])[..]),
        ("xl/d.xml", b"<wsDr><pic><blip r:embed='p'/></pic></wsDr>"),
        ("xl/_rels/d.xml.rels", &related(&[["p", "image", "p.png"]])),
        ("xl/p.png", PICTURE),
    ];
    for (state, count) in [("visible", 1), ("hidden", 0)] {
        let file = workbook_of([Vec::new(), Vec::new()].map(worksheet), state, &files);
        assert_eq!(with_pictures(&file, &[]).1.len(), count);
    }
}

#[test]
fn a_part_that_cannot_be_read_is_named() {
    let file =
        word("<a:blip r:embed='a'/>", &[["a", "image", "a.emf"]], &[("text/a.emf", b"\x01\0\0\0")]);
    assert_refused(file, "a.emf: this is a Windows metafile");
    assert_eq!(read(epub(&[&html_table(SALT), "<table><tr>"], &[])).skipped.len(), 1);
}

#[test]
fn a_catalogue_keeps_its_puzzles_behind_words() {
    let [salt, pepper] = [SALT, PEPPER].map(link_to);
    let (start, end) = pepper.split_at(30);
    let rows = [
        row_of(0, &["Title", "Puzzle"]),
        row_of(1, &["Salt", "Play"]),
        row_of(2, &["Pepper", "@"]),
    ];
    let sheet = worksheet(rows.concat())
        .replace(
            "t='inlineStr'><is><t>@</t></is>",
            &format!("t='str'><f>HYPERLINK(\"{start}\"&amp;\"{end}\",\"Play\")</f><v>Play</v>"),
        )
        .replace(
            "</sheetData>",
            "</sheetData><hyperlinks><hyperlink ref='B2' r:id='l'/></hyperlinks>",
        );
    let links = related(&[["l", "hyperlink", &salt]]);
    let excel = workbook_of(
        [sheet, worksheet(Vec::new())],
        "visible",
        &[("xl/worksheets/_rels/a.xml.rels", &links)],
    );
    let body = format!(
        "<w:p><w:hyperlink r:id='l'><w:r><w:t>Salt</w:t></w:r></w:hyperlink></w:p>\
        <w:p><w:t>Pepper </w:t><w:fldChar w:fldCharType='begin'/><w:instrText> HYPERLINK \"{start}</w:instrText>\
        <w:instrText>{end}\"</w:instrText><w:t>Play here</w:t><w:fldChar w:fldCharType='end'/></w:p>"
    );
    let page = format!(
        "<p>Salt: <a href='{salt}'>play</a></p><p/><h2>Pepper</h2><a href='{pepper}'>Play</a>"
    );
    for file in [excel, word(&body, &[["l", "hyperlink", &salt]], &[]), epub(&[&page], &[])] {
        let batch = assert_reads(file, &[SALT, PEPPER]);
        assert_eq!(
            batch.records.iter().map(|it| details(it)[0]).collect::<Vec<_>>(),
            ["Salt", "Pepper"]
        );
    }
    assert_refused(
        epub(&["<a href='https://sudokupad.app/abcdefghij'>Play</a>"], &[]),
        "short link",
    );
}

#[test]
fn a_link_to_the_grid_beside_it_is_the_same_puzzle() {
    let [salt, pepper] =
        [SALT, PEPPER].map(|it| format!("<p><a href='{}'>Play</a></p>", link_to(it)));
    let grids = html_table(SALT) + &html_table(PEPPER);
    for page in [format!("{grids}{salt}{pepper}"), format!("{salt}{pepper}{grids}")] {
        assert_reads(epub(&[&page], &[]), &[SALT, PEPPER]);
    }
    assert_reads(epub(&[&(html_table(SALT) + &salt).repeat(2)], &[]), &[SALT, SALT]);
    let with_diagonals = format!("<a href='https://sudokupad.app/scf{}x'>Play</a>", zeros(SALT));
    assert!(only(epub(&[&(html_table(SALT) + &with_diagonals)], &[])).puzzle().is_variant());
    let pictured = epub(&[&format!("<img src='a.png'/>{salt}")], &[("book/text/a.png", PICTURE)]);
    assert_eq!(all_givens(&with_pictures(&pictured, &[SALT]).0), [SALT]);
}

#[test]
fn a_sheet_of_small_answers_is_left_out() {
    let sheet = |rows: &str| {
        let cells = rows.lines().enumerate().flat_map(|(row, text)| {
            text.char_indices()
                .filter(|it| it.1 != '.')
                .map(move |(column, digit)| (row + 1, column + 2, digit.into()))
        });
        [row_of(0, &["Small"]), cells.collect()].concat()
    };
    assert_reads(workbook(SMALL.map(sheet)), &[&SMALL[0].replace('\n', "")]);
}
