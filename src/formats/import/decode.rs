//! From a file's bytes to text whose lines end in `\n`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::quoted;

/// The detector is slow, and has long made up its mind by then.
const BYTES_TO_DETECT_BY: usize = 16 << 10;

const NOT_TEXT: [(&[u8], &str); 6] = [
    (b"\x1F\x8B", "the file is compressed with gzip; unpack it first"),
    (b"PK\x03\x04", "the file is a zip archive or an office document; send plain text"),
    (b"\x28\xB5\x2F\xFD", "the file is compressed with zstd; unpack it first"),
    (b"BZh9", "the file is compressed with bzip2; unpack it first"),
    (b"%PDF-", "the file is a PDF; send plain text"),
    (b"{\\rtf", "the file is rich text; save it as plain text"),
];

/// The encoding that a file is said to be in.
#[derive(Debug, Clone, Copy)]
pub struct Charset {
    encoding: &'static Encoding,
    is_binding: bool,
}

impl Charset {
    pub fn named(label: &str) -> Result<Self, String> {
        let unknown =
            || format!("{} is not an encoding, as utf-8 and windows-1250 are", quoted(label));
        let encoding = Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown)?;
        Ok(Self { encoding, is_binding: true })
    }

    /// One that holds only if the bytes fit it, and are not plainly UTF-8. HTTP libraries name
    /// their default for any file.
    pub fn if_it_fits(self) -> Self {
        Self { is_binding: false, ..self }
    }
}

pub struct Text {
    pub text: String,
    /// The name of the encoding that was used.
    pub charset: &'static str,
}

#[derive(Debug, PartialEq)]
pub enum Undecodable {
    NotText(&'static str),
    /// The bytes are not valid in the encoding of this name.
    NotIn(&'static str),
}

pub fn decode(bytes: &[u8], charset: Option<Charset>) -> Result<Text, Undecodable> {
    check_is_text(bytes).map_err(Undecodable::NotText)?;
    let (marked, mark) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[mark.unwrap_or(0)..];
    // A mark of UTF-8 may be only that of the first of several files that were joined.
    let marked = marked.map(|encoding| Charset { encoding, is_binding: encoding != UTF_8 });
    let given = marked.into_iter().chain(charset).find_map(|Charset { encoding, is_binding }| {
        let decoded = whole(encoding, bytes);
        let fits = || {
            decoded.is_ok()
                && (encoding == UTF_8 || bytes.is_ascii() || str::from_utf8(bytes).is_err())
        };
        (is_binding || fits()).then_some(decoded)
    });
    let (text, encoding) = given.unwrap_or_else(|| detected(bytes))?;
    // Old editors pad a file's end, and joining files leaves their marks in the middle.
    let text = text.trim_end_matches(['\0', '\x1A']).replace(['\u{FEFF}', '\u{200B}', '\x1A'], "");
    if text.contains('\0') {
        return Err(Undecodable::NotText("the file is not text"));
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Ok(Text { text, charset: encoding.name() })
}

fn check_is_text(bytes: &[u8]) -> Result<(), &'static str> {
    let head = &bytes[..bytes.len().min(256)];
    if head.starts_with(b"--") && head.windows(11).any(|part| part == b": form-data") {
        return Err("send the file as the body itself (curl --data-binary @FILE), not as a form");
    }
    NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)).map_or(Ok(()), |it| Err(it.1))
}

type Decoded<'a> = Result<(Cow<'a, str>, &'static Encoding), Undecodable>;

fn whole<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Decoded<'a> {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    Ok((text.ok_or(Undecodable::NotIn(encoding.name()))?, encoding))
}

/// As chardetng has it, but for what it does not know: UTF-16 without a mark, and a collection that
/// was joined from files in UTF-8 and in a code page.
fn detected(bytes: &[u8]) -> Decoded<'_> {
    if let Some(encoding) = unmarked_utf_16(bytes) {
        return whole(encoding, bytes);
    } else if let Ok(text) = str::from_utf8(bytes) {
        return Ok((text.into(), UTF_8));
    }
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let encoding = code_page_of(lines().filter(|line| str::from_utf8(line).is_err()));
    // A short line of Chinese can pass for UTF-8.
    if !encoding.is_single_byte()
        && let Ok(decoded) = whole(encoding, bytes)
    {
        return Ok(decoded);
    }
    let line = |line| whole(UTF_8, line).or_else(|_| whole(encoding, line)).map(|(text, _)| text);
    Ok((lines().map(line).collect::<Result<String, _>>()?.into(), encoding))
}

/// The detector knows only prose, and would take `½–½` or `Nf3±` for Japanese or Polish. So it is
/// not shown those, and without any other word it names Windows-1252.
fn code_page_of<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let is_notation = |word: &[u8]| {
        let text = WINDOWS_1252.decode_without_bom_handling(word).0;
        let has_accent = text.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii());
        let is_mark = word.len() <= 2 && text.ends_with([' ', '\r', '\n']);
        !has_accent
            && (is_mark || text.contains(|letter: char| letter.is_ascii_digit() || letter == '½'))
    };
    let words = lines.flat_map(|line| line.split_inclusive(|byte| b" \"".contains(byte)));
    let prose = words.filter(|word| !word.is_ascii()).filter(|word| !is_notation(word));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample: Vec<u8> =
        prose.flat_map(|word| word.iter().chain(b" ")).take(BYTES_TO_DETECT_BY).copied().collect();
    detector.feed(&sample, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// These formats are mostly ASCII, so in UTF-16 every other byte is zero.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(256)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > head.len() / 4 && even < odd / 4 + 1 => Some(UTF_16LE),
        (even, odd) if even > head.len() / 4 && odd < even / 4 + 1 => Some(UTF_16BE),
        _ => None,
    }
}
