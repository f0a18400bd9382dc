//! Works out how a file's text is encoded.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

/// A page of text is enough to tell, and keeps a huge file quick.
const SAMPLE_BYTES: usize = 4096;

/// The encoding, and the length of its byte-order mark.
fn of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (without_a_mark(bytes), 0))
}

/// A part at a time, because in one go encoding_rs takes three times the input's length.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    const PART_BYTES: usize = 1 << 16;
    let (encoding, mark) = of(bytes);
    let bytes = &bytes[mark..];
    if encoding == UTF_8
        && let Ok(text) = str::from_utf8(bytes)
    {
        return text.into();
    }
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut text, mut part) = (String::new(), String::with_capacity(4 * PART_BYTES));
    for input in bytes.chunks(PART_BYTES).chain([&[][..]]) {
        let _ = decoder.decode_to_string(input, &mut part, input.is_empty());
        text.push_str(&part);
        part.clear();
    }
    text.into()
}

/// How long the text could be in UTF-8, where one byte of another encoding can become three.
pub fn most_decoded_bytes(bytes: &[u8]) -> usize {
    match of(bytes).0 {
        encoding if encoding == UTF_8 && str::from_utf8(bytes).is_ok() => bytes.len(),
        encoding if encoding == UTF_16LE || encoding == UTF_16BE => {
            bytes.len() / 2 * 3
                - 2 * bytes.iter().filter(|&&byte| byte == 0).count().min(bytes.len() / 2)
        }
        _ => bytes.len() + 2 * bytes.iter().filter(|byte| !byte.is_ascii()).count(),
    }
}

fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE_BYTES)]
}

fn without_a_mark(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16 every other byte of ASCII text is zero.
    let start = sample(bytes);
    let zeros_from = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    if 4 * zeros_from(1) > start.len() {
        UTF_16LE
    } else if 4 * zeros_from(0) > start.len() {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        multi_byte(sample(&bytes[Encoding::ascii_valid_up_to(bytes)..])).unwrap_or(WINDOWS_1252)
    }
}

/// The detector knows words, and a board is made of shapes. So an encoding in which the sample
/// has such shapes as ■, ● or · comes first.
fn multi_byte(sample: &[u8]) -> Option<&'static Encoding> {
    const CANDIDATES: [&Encoding; 4] = [EUC_KR, GBK, BIG5, SHIFT_JIS];
    /// The shapes of one row. Fewer may be chance.
    const FEWEST_SHAPES: usize = 4;
    /// `·` and `×` in Windows-1252. Pairs of them pass for Chinese.
    const WESTERN_MARKS: [u8; 2] = [0xb7, 0xd7];

    let marks = sample.iter().filter(|byte| WESTERN_MARKS.contains(byte)).count();
    if 2 * marks >= sample.iter().filter(|byte| !byte.is_ascii()).count() {
        return None;
    }
    let shapes = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        // The sample may end inside a character.
        let is_clean = !text.trim_end_matches('\u{fffd}').contains('\u{fffd}');
        text.chars()
            .filter(|&c| is_clean && (('■'..='◯').contains(&c) || "★☆·・".contains(c)))
            .count()
    };
    let by_shapes = CANDIDATES.into_iter().max_by_key(|encoding| shapes(encoding));
    by_shapes.filter(|encoding| shapes(encoding) >= FEWEST_SHAPES).or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        Some(detector.guess(None, Utf8Detection::Deny)).filter(|guess| CANDIDATES.contains(guess))
    })
}
