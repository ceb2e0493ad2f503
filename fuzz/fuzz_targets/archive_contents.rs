//! Any text as the content of a workbook, a document or a book, which mutations of the archive
//! itself would never reach.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn link(kind: &str, target: &str) -> Vec<u8> {
    let link = format!("<Relationship Id='a' Type='{KINDS}/{kind}' Target='{target}'/>");
    format!("<Relationships>{link}</Relationships>").into()
}

/// The files of a workbook. A zero byte parts its sheet from its strings and its styles.
fn workbook(content: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    let sheets = format!(
        "<workbook xmlns:r='{KINDS}'><sheets><sheet name='A' r:id='a'/></sheets></workbook>"
    );
    let mut files = vec![
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        ("xl/workbook.xml", sheets.into()),
    ];
    let names = ["xl/worksheets/a.xml", "xl/sharedStrings.xml", "xl/styles.xml"];
    files.extend(names.into_iter().zip(content.split(|&byte| byte == 0).map(Vec::from)));
    files
}

/// The files of a document. A zero byte parts its text from its relationships and its styles.
fn document(content: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    let names = ["word/document.xml", "word/_rels/document.xml.rels", "word/styles.xml"];
    names.into_iter().zip(content.split(|&byte| byte == 0).map(Vec::from)).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((kind, content)) = bytes.split_first() else { return };
    let typed =
        |media_type: &str, name| vec![("mimetype", media_type.into()), (name, content.into())];
    let files = match kind {
        b'x' => workbook(content),
        b's' => typed("application/vnd.oasis.opendocument.spreadsheet", "content.xml"),
        b'e' => typed("application/epub+zip", "page.xhtml"),
        _ => document(content),
    };
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        archive.start_file(name, stored).unwrap();
        archive.write_all(&bytes).unwrap();
    }
    samedoku_fuzz::read(&archive.finish().unwrap().into_inner());
});
