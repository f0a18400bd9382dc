//! Works out how a file's text is encoded.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

/// A page of text is enough to tell, and keeps a huge file quick.
const SAMPLE_BYTES: usize = 4096;
const EAST_ASIAN: [&Encoding; 4] = [EUC_KR, GBK, BIG5, SHIFT_JIS];

/// Decodes a part at a time, because in one go encoding_rs takes three times the input's length.
/// It may stop once the text is longer than `most_bytes`.
pub fn decode(bytes: &[u8], most_bytes: usize) -> Cow<'_, str> {
    const PART_BYTES: usize = 1 << 16;
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let bytes = &bytes[mark..];
    if encoding == UTF_8
        && let Ok(text) = str::from_utf8(bytes)
    {
        return text.into();
    }
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::new();
    let mut part = String::with_capacity(4 * PART_BYTES);
    for input in bytes.chunks(PART_BYTES).chain([&[][..]]) {
        let _ = decoder.decode_to_string(input, &mut part, input.is_empty());
        text.push_str(&part);
        part.clear();
        if text.len() > most_bytes {
            break;
        }
    }
    text.into()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector does not know UTF-16, in which every other byte of ASCII text is zero.
    let start = sample(bytes);
    let zeros_from = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    if 4 * zeros_from(1) > start.len() {
        UTF_16LE
    } else if 4 * zeros_from(0) > start.len() {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        code_page(sample(&bytes[Encoding::ascii_valid_up_to(bytes)..]))
    }
}

fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE_BYTES)]
}

/// The detector knows words, and a board is made of shapes. So the code page in which the sample
/// has the most such shapes as ■, ● or · comes first.
fn code_page(sample: &[u8]) -> &'static Encoding {
    // `·` and `×` in Windows-1252. Pairs of them pass for Chinese.
    let marks = sample.iter().filter(|byte| matches!(byte, 0xb7 | 0xd7)).count();
    if 2 * marks >= sample.iter().filter(|byte| !byte.is_ascii()).count() {
        return WINDOWS_1252;
    }
    if let Some(encoding) = EAST_ASIAN.into_iter().max_by_key(|encoding| shapes(encoding, sample))
        && shapes(encoding, sample) > 0
    {
        return encoding;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    if EAST_ASIAN.contains(&guess) { guess } else { WINDOWS_1252 }
}

fn shapes(encoding: &'static Encoding, sample: &[u8]) -> usize {
    let text = encoding.decode_without_bom_handling(sample).0;
    // The sample may end inside a character.
    if text.trim_end_matches('\u{fffd}').contains('\u{fffd}') {
        return 0;
    }
    text.matches(|c| matches!(c, '■'..='◯' | '★' | '☆' | '·' | '・')).count()
}
