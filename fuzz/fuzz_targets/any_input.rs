//! Any bytes: no panic, the same result however they are cut, and places that exist.
#![no_main]

use samedoku_solver::formats::{ReadError, Reader, Reading, read};

fn read_in_chunks(bytes: &[u8], size: usize) -> Result<Reading, ReadError> {
    let (mut reader, mut reading) = (Reader::new(), Reading::default());
    bytes.chunks(size).try_for_each(|chunk| reader.feed(chunk, &mut reading))?;
    reader.finish(&mut reading).map(|()| reading)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes);
    assert_eq!(whole, read_in_chunks(bytes, bytes.len() % 97 + 1));
    let errors = match whole {
        Ok(reading) => {
            assert!(!reading.puzzles.is_empty());
            assert!(reading.puzzles.is_sorted_by_key(|puzzle| puzzle.line));
            reading.skipped
        }
        Err(error) => vec![error],
    };
    let lines = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() + 1;
    for error in errors {
        assert!((1..=lines).contains(&error.line) && error.column > 0, "{error}");
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
    }
});
