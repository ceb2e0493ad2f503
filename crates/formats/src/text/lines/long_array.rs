//! Cuts a line that is one long array into its items, so that its length costs no memory.

/// A shorter line is read whole.
pub const SHORTEST: usize = 64 * 1024;
/// How far into the line the array may start, after a name or the like.
const LATEST_START: usize = 80;

#[derive(Default)]
pub struct LongArray {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    /// The characters of the line that have been handed on.
    pub columns: usize,
}

impl LongArray {
    /// The array that a line starts with, unless it lies within an object or an element.
    pub fn starting(line: impl Iterator<Item = u8>) -> Option<Self> {
        let opening = line.take(LATEST_START).find(|byte| b"[{<\"".contains(byte));
        (opening == Some(b'[')).then(Self::default)
    }

    /// The offset just past the comma that ends the current item, if it is among these bytes.
    pub fn item_end(&mut self, bytes: &[u8]) -> Option<usize> {
        for (offset, byte) in bytes.iter().enumerate() {
            match byte {
                _ if self.is_escaped => self.is_escaped = false,
                b'\\' if self.in_string => self.is_escaped = true,
                b'"' => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                b',' if self.depth == 1 => return Some(offset + 1),
                _ => {}
            }
        }
        None
    }
}
