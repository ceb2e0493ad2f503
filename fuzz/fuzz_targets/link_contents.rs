//! Any text packed into each kind of link, which mutations of the link itself would never reach.
#![no_main]

use data_encoding::{BASE32HEX_NOPAD, BASE64};
use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lz = || lz_str::compress_to_base64(&*String::from_utf8_lossy(bytes));
    let Some(first) = bytes.first() else { return };
    let links = if *first == b's' {
        vec![format!("a.io/penpa-edit/#p={}", BASE64.encode(&compress_to_vec(bytes, 0)))]
    } else {
        let starts = ["sudokupad.app/scl", "f-puzzles.com/?load=", "sudokumaker.app/?puzzle="];
        let (lz, state) = (lz(), BASE32HEX_NOPAD.encode(&compress_to_vec_zlib(bytes, 0)));
        starts
            .map(|start| format!("{start}{lz}"))
            .into_iter()
            .chain([format!("SCv7_32_{state}")])
            .collect()
    };
    for link in links {
        let batch = samedoku_fuzz::read(link.as_bytes());
        assert_eq!(batch.records.len() + batch.skipped.len(), 1);
    }
});
