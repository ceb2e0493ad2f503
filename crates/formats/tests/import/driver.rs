//! The skip policy, further readers, and chunks.

use std::sync::Arc;

use samedoku_formats::import;
use samedoku_formats::import::{Batch, Batches, FileKind, FileReader, Import, Options, Progress};
use samedoku_puzzle::{Origin, Record};

use crate::support::*;

/// Takes `%PDF-` and then a puzzle on each line for a PDF.
struct Pages;

impl FileReader for Pages {
    fn takes(&self, kind: FileKind, _: &[u8]) -> bool {
        kind == FileKind::Pdf
    }

    fn open(&self, file: Option<Arc<str>>, bytes: Vec<u8>) -> Result<Batches, String> {
        let text = String::from_utf8(bytes).map_err(|_| "it is damaged")?;
        let total = text.lines().count() - 1;
        let page = |(page, cells): (usize, &str)| Batch {
            records: vec![Record::new(
                grid(cells),
                Origin::Page { file: file.clone(), page, printed: None, picture: None },
            )],
            progress: Some(Progress { done: page, total }),
            ..Batch::default()
        };
        Ok(Box::new(text.lines().enumerate().skip(1).map(page).collect::<Vec<_>>().into_iter()))
    }
}

#[test]
fn a_further_reader_gets_whole_files_also_from_archives() {
    let options = Options { readers: vec![Arc::new(Pages)], ..Options::default() };
    let book = format!("%PDF-\n{SALT}\n{PEPPER}");
    let mut import = Import::new(Some("a.pdf"), &options);
    book.as_bytes().chunks(7).for_each(|chunk| assert_eq!(import.feed(chunk).records, []));
    let shares: Vec<f64> =
        import.finish().filter_map(|batch| Some(batch.progress?.share())).collect();
    assert_eq!(shares, [0.5, 1.0]);

    let archive = zip(&[("a.pdf", book.as_bytes()), ("b.pdf", b"%PDF-\xFF"), ("c.pdf", b"%PDF-")]);
    let batch = import::read(Some("all.zip"), &archive, &options);
    assert_eq!(places(&batch), ["all.zip/a.pdf, page 1", "all.zip/a.pdf, page 2"]);
    assert_eq!(batch.skipped[0].to_string(), "all.zip/b.pdf: it is damaged");
    assert_eq!(notes(&batch), ["all.zip/c.pdf: left out, as it holds no puzzle"]);
    assert_eq!(read(book).skipped[0].unread, Some(FileKind::Pdf));
}

#[test]
fn each_fault_counts_once() {
    let whole_files =
        |text: &str| read(text).skipped.iter().map(|skip| skip.is_whole_file).collect::<Vec<_>>();
    assert_eq!(whole_files("Dear Ann"), [true]);
    assert_eq!(whole_files(&SALT[1..]), [false]);
}

#[test]
fn a_file_that_stops_after_a_puzzle_has_broken_off() {
    let mut import = Import::new(Some("half.txt"), &Options::default());
    import.feed(format!("{SALT}\n").as_bytes());
    assert_eq!(import.give_up("it is gone").broke_off.unwrap().to_string(), "half.txt: it is gone");
    assert!(Import::new(None, &Options::default()).give_up("it is gone").skipped[0].is_whole_file);
}

#[test]
fn a_title_is_not_taken_for_a_signature() {
    for title in ["BMW special", "MZ one", "ID3 day", "GIF89a"] {
        assert_eq!(only(format!("{title}\n{SALT}")).title(), Some(title));
    }
}

#[test]
fn a_long_array_is_read_as_it_comes_wherever_it_is_cut() {
    let nested = format!(
        "[{}]",
        rows(&zeros(SALT), |row| format!(
            "{:?},",
            row.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()
        ))
        .replace('\n', "")
        .trim_end_matches(',')
    );
    for item in
        [nested, format!("\"{SALT}\""), format!("{{\"title\": \"a, [b\", \"puzzle\": \"{SALT}\"}}")]
    {
        let count = 100_000 / item.len();
        let text = format!("{PEPPER}\n[{}]\n", vec![item; count].join(", "));
        for size in [1000, 70_000] {
            let (mut import, mut all) =
                (Import::new(Some("file"), &Options::default()), Batch::default());
            text.as_bytes()[..90_000].chunks(size).for_each(|chunk| all.append(import.feed(chunk)));
            assert!(all.records.len() > count / 2);
            all.append(import.feed(&text.as_bytes()[90_000..]));
            import.finish().for_each(|batch| all.append(batch));
            assert_eq!((all.records.len(), &all.skipped[..]), (count + 1, &[][..]));
            assert!(
                all.records[1..]
                    .iter()
                    .all(|record| givens(record) == SALT && record.origin().line() == 2)
            );
        }
    }
}

#[test]
fn damage_in_a_long_array_has_its_column() {
    let text = format!("[{}\"{}\"]", format!("\"{SALT}\",").repeat(1000), SALT.replace('9', "q"));
    let expected = format!("line 1, column {}: “q”", text.find('q').unwrap() + 1);
    assert!(read(text).skipped[0].fault().starts_with(&expected));
}

#[test]
fn an_oversized_file_is_refused_by_its_start_unless_it_streams() {
    let options = Options { readers: vec![Arc::new(Pages)], ..Options::default() };
    let start = |text: &str| {
        let mut import = Import::new(Some("a"), &options).of_length(2 << 30);
        (import.feed(format!("{text:200}").as_bytes()), import.wants_more())
    };
    let (refused, wants_more) = start("%PDF-1.4");
    assert_eq!(refused.skipped[0].to_string(), "a: the file is over the limit of 1024 MB");
    assert!(!wants_more && start("A long list").1);
}
