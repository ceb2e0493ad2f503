use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use samedoku_formats::import::FileKind;
use samedoku_formats::limits::{ARCHIVE_BYTES, ARCHIVE_NESTING};

use crate::support::*;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_puzzles_origin_names_its_inner_file() {
    let inner = zip(&[("b.sdk", nine_lines(PEPPER).as_bytes())]);
    let archive = zip(&[
        ("easy/a.txt", format!("\n{SALT}").as_bytes()),
        ("README", b"Puzzles for the summer."),
        ("__MACOSX/easy/._a.txt", b"\0\x05\x16\x07"),
        ("more.zip", &inner),
    ]);
    let batch = assert_reads(archive, &[SALT, PEPPER]);
    assert_eq!(places(&batch), ["file/easy/a.txt, line 2", "file/more.zip/b.sdk, line 1"]);
    assert_eq!(notes(&batch), ["file/README: left out, as it holds no puzzle"]);
}

#[test]
fn gzip_and_tar_are_unpacked() {
    let joined = [gzip(format!("{SALT}\n").as_bytes()), gzip(PEPPER.as_bytes())].concat();
    assert_eq!(places(&assert_reads(joined, &[SALT, PEPPER])), ["file, line 1", "file, line 2"]);

    let (mut archive, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
    header.set_size(SALT.len() as u64);
    archive.append_data(&mut header, "week/monday.txt", SALT.as_bytes()).unwrap();
    let batch = assert_reads(gzip(&archive.into_inner().unwrap()), &[SALT]);
    assert_eq!(places(&batch), ["file/week/monday.txt, line 1"]);
}

#[test]
fn damage_and_unread_files_within_an_archive_are_skipped_by_name() {
    let batch =
        read(zip(&[("a", &SALT.as_bytes()[1..]), ("b.png", PICTURE), ("c", SALT.as_bytes())]));
    assert_eq!(all_givens(&batch), [SALT]);
    assert!(batch.skipped[0].to_string().starts_with("file/a, line 1, column 81"));
    assert_eq!(batch.skipped[1].unread, Some(FileKind::Picture));
    assert_refused(zip(&[("README", b"Nothing yet.")]), "no puzzle was found");
}

#[test]
fn an_archive_that_is_cut_short_or_altered_says_so() {
    let list = format!("{SALT}\n").repeat(100);
    let packed = gzip(list.as_bytes());
    let broke_off = read(&packed[..packed.len() - 6]).broke_off.unwrap();
    assert!(broke_off.to_string().contains("the archive is damaged"), "{broke_off}");

    let mut archive = zip(&[("a", list.as_bytes())]);
    assert_refused(&archive[..archive.len() - 30], "the ZIP archive is damaged");
    let directory = archive.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
    archive[directory + 16] ^= 1;
    assert!(read(archive).broke_off.unwrap().to_string().contains("checksum"));
}

#[test]
fn an_archive_cannot_unpack_without_end() {
    // Pictures are only gathered, so this takes little time.
    let megabyte = gzip(&vec![0; 1 << 20]);
    let bomb = [gzip(PICTURE), megabyte.repeat((ARCHIVE_BYTES >> 20) + 1)].concat();
    let options = samedoku_formats::import::Options {
        handed_over: &[FileKind::Picture],
        ..Default::default()
    };
    let batch = samedoku_formats::import::read(None, &bomb, &options);
    assert_eq!(batch.skipped[0].to_string(), "it unpacks to more than the limit of 256 MB");

    let nested = |levels| (0..levels).fold(SALT.as_bytes().to_vec(), |inner, _| gzip(&inner));
    only(nested(ARCHIVE_NESTING));
    assert_refused(nested(ARCHIVE_NESTING + 1), "within too many others");
}

#[test]
fn padding_and_long_names_do_not_hide_an_archive() {
    only([gzip(SALT.as_bytes()), vec![0; 500]].concat());
    let mut header = tar::Header::new_ustar();
    header.set_size(81);
    let mut archive = tar::Builder::new(Vec::new());
    archive.append_data(&mut header, "a".repeat(100), SALT.as_bytes()).unwrap();
    only(archive.into_inner().unwrap());
    assert_refused(b"PAR1\x15\x04\x15\x10\x15\x14L\x15\x02\0", "a Parquet file");
}
