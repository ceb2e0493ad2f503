//! Any bytes: no panic, the same result however they are cut, and places that exist.
#![no_main]

use samedoku_formats::import::{Batch, FileKind, Import, Options, Place};

fn read_in_chunks(bytes: &[u8], size: usize) -> Batch {
    let (mut import, mut all) = (Import::new(None, &Options::default()), Batch::default());
    bytes.chunks(size).for_each(|chunk| all.append(import.feed(chunk)));
    import.finish().for_each(|batch| all.append(batch));
    all
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = samedoku_fuzz::read(bytes);
    assert_eq!(whole, read_in_chunks(bytes, bytes.len() % 97 + 1));
    if FileKind::of(bytes) == FileKind::Text {
        assert!(whole.records.is_sorted_by_key(|record| record.origin().line()));
        let lines = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() + 1;
        for skip in whole.skipped {
            assert!(matches!(skip.place, Place::Text { line, .. } if line <= lines), "{skip}");
        }
    }
});
