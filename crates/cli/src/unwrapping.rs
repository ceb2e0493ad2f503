//! Reads a link of ours that print or mail has broken into lines.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use samedoku_formats::own_link::{LONGEST_WRAPPED, unwrapped};

/// `source`, or the one link that it holds in pieces. Other input is not waited for, but streams.
pub fn rejoining(source: impl Read + Send + 'static) -> io::Result<Box<dyn Read + Send>> {
    let (mut source, mut start) = (BufReader::new(source), Vec::new());
    let links = |text: &[u8]| text.windows(3).filter(|&mark| mark == b"://").count();
    while start.is_empty() || (links(&start) == 1 && start.len() <= LONGEST_WRAPPED) {
        let length = source.fill_buf()?.len();
        if length == 0 {
            return Ok(Box::new(Cursor::new(unwrapped(&start).into_owned())));
        }
        start.extend(source.buffer());
        source.consume(length);
    }
    Ok(Box::new(Cursor::new(start).chain(source)))
}
