//! A source's bytes as text that can be edited, and back. Every byte that is not edited comes back
//! as it was, so what it means is left to the compiler.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A byte that is not UTF-8 is held as a character this much higher, in a private range.
const STAND_INS: u32 = 0x10_fe00;

/// What a file's byte-order mark says, if it has one.
#[derive(Clone, Copy, Default)]
pub struct SavedAs(pub Option<&'static Encoding>);

impl SavedAs {
    /// The text comes without the mark.
    pub fn read(bytes: &[u8]) -> (Self, String) {
        let (marked, bytes) = match Encoding::for_bom(bytes) {
            Some((encoding, length)) => (Some(encoding), &bytes[length..]),
            None => (None, bytes),
        };
        if let Some(utf16) = marked.filter(|&encoding| encoding != UTF_8) {
            return (Self(marked), utf16.decode_without_bom_handling(bytes).0.into_owned());
        }
        let stand_in = |&byte: &u8| char::from_u32(STAND_INS + u32::from(byte));
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().filter_map(stand_in));
        }
        (Self(marked), text)
    }

    pub fn bytes(self, text: &str) -> Vec<u8> {
        let text = if self.0.is_some() { &format!("\u{feff}{text}") } else { text };
        if self.0 == Some(UTF_16LE) {
            return text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        } else if self.0 == Some(UTF_16BE) {
            return text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        }
        let mut bytes = Vec::new();
        for c in text.chars() {
            match u8::try_from(u32::from(c).wrapping_sub(STAND_INS)) {
                Ok(byte) => bytes.push(byte),
                Err(_) => bytes.extend(c.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_leaves_every_other_byte_as_it_was() {
        let files: [(&[u8], &[u8]); 5] = [
            (b"\xc7\xd8\xff \xc3\xa9\r\nn = 8\x81", b"\xc7\xd8\xff \xc3\xa9\r\nn = 12\x81"),
            (b"\xef\xbb\xbfn = 8\r\x1b[0m", b"\xef\xbb\xbfn = 12\r\x1b[0m"),
            (b"\xff\xfe\x5b\x268\0", b"\xff\xfe\x5b\x261\x002\0"),
            (b"\xfe\xff\x26\x5b\x008", b"\xfe\xff\x26\x5b\x001\x002"),
            (b"", b""),
        ];
        for (file, edited) in files {
            let (saved_as, text) = SavedAs::read(file);
            assert_eq!(saved_as.bytes(&text.replace('8', "12")), edited);
        }
    }
}
