//! From a file's bytes to text whose lines end in `\n`.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const NOT_TEXT: [(&[u8], &str); 6] = [
    (b"\x1F\x8B", "the file is compressed with gzip; unpack it first"),
    (b"PK\x03\x04", "the file is a zip archive or an office document; send plain text"),
    (b"\x28\xB5\x2F\xFD", "the file is compressed with zstd; unpack it first"),
    (b"BZh9", "the file is compressed with bzip2; unpack it first"),
    (b"%PDF-", "the file is a PDF; send plain text"),
    (b"{\\rtf", "the file is rich text; save it as plain text"),
];

pub fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let head = &bytes[..bytes.len().min(256)];
    let is_form = head.starts_with(b"--") && head.windows(11).any(|part| part == b": form-data");
    if let Some((_, cause)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(cause);
    } else if is_form {
        return Err("send the file as the body itself (curl --data-binary @FILE), not as a form");
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(head), 0));
    let text = if encoding == UTF_8 {
        bytes[mark..].split_inclusive(|byte| b"\r\n".contains(byte)).map(narrow_line).collect()
    } else {
        let whole = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
        whole.ok_or("the file is damaged UTF-16")?.into_owned()
    };
    // Old editors pad a file's end, and joining files leaves their marks in the middle.
    let text = text.trim_end_matches(['\0', '\x1A']).replace(['\u{FEFF}', '\u{200B}', '\x1A'], "");
    if text.contains('\0') {
        return Err("the file is not text in UTF-8, UTF-16 or Windows-1252");
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

/// These formats are mostly ASCII, so in UTF-16 every other byte is zero.
fn guess(head: &[u8]) -> &'static Encoding {
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > head.len() / 4 && even < odd / 4 + 1 => UTF_16LE,
        (even, odd) if even > head.len() / 4 && odd < even / 4 + 1 => UTF_16BE,
        _ => UTF_8,
    }
}

/// Each line is judged on its own, since a collection is often joined from files of both kinds.
fn narrow_line(line: &[u8]) -> std::borrow::Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Into::into)
}
