//! A source's bytes as text that can be edited, and back. Every byte that is not edited comes back
//! as it was, so what it means is left to the compiler.

use encoding_rs::Encoding;

/// A byte that is not UTF-8 is held as a character this much higher, in a private range.
const STAND_INS: u32 = 0x10_fe00;

/// A byte-order mark leaves nothing to guess. Its file becomes plain UTF-8, which every compiler reads.
pub fn text(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0.into_owned();
    }
    let stand_in = |&byte: &u8| char::from_u32(STAND_INS + u32::from(byte));
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().filter_map(stand_in));
    }
    text
}

pub fn bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for c in text.chars() {
        match u8::try_from(u32::from(c).wrapping_sub(STAND_INS)) {
            Ok(byte) => bytes.push(byte),
            Err(_) => bytes.extend(c.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_leaves_every_other_byte_as_it_was_unless_the_file_has_a_mark() {
        let files: [(&[u8], &[u8]); 5] = [
            (b"\xc7\xd8\xff \xc3\xa9\r\nn = 8\x81", b"\xc7\xd8\xff \xc3\xa9\r\nn = 12\x81"),
            (b"\xef\xbb\xbfn = 8\r\x1b[0m", b"n = 12\r\x1b[0m"),
            (b"\xff\xfe\x5b\x268\0", "♛12".as_bytes()),
            (b"\xfe\xff\x26\x5b\x008", "♛12".as_bytes()),
            (b"", b""),
        ];
        for (file, edited) in files {
            assert_eq!(bytes(&text(file).replace('8', "12")), edited);
        }
    }
}
