//! From bytes to text.

use encoding_rs::{
    BIG5, Encoding, GBK, ISO_8859_2, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use parlor::formats::import::{Charset, Undecodable, decode};

fn read(bytes: &[u8], charset: Option<Charset>) -> (String, &'static str) {
    decode(bytes, charset).map(|decoded| (decoded.text, decoded.charset)).unwrap()
}

fn file(name: &str, comment: &str) -> String {
    format!("[White \"{name}\"]\n\n1. e4 {{{comment}}} e5 *\n")
}

fn saved(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, has_lost_letters) = encoding.encode(text);
    assert!(!has_lost_letters);
    bytes.into_owned()
}

#[test]
fn a_code_page_is_detected() {
    for (encoding, name, comment) in [
        (WINDOWS_1250, "Dvořák, Jiří", "Bílý začíná, černý odpovídá stejně. Příliš těžké."),
        (ISO_8859_2, "Świercz, Dariusz", "Białe zaczynają, a czarne wciąż są ostrożne."),
        (WINDOWS_1251, "Ботвинник, Михаил", "Белые начинают и выигрывают."),
        (KOI8_R, "Таль, Михаил", "Белые начинают и выигрывают."),
        (GBK, "丁立人", "白方先走，黑方也走中兵。"),
        (BIG5, "謝軍", "白方先走，黑方也走中兵，這是最常見的開局。"),
        (SHIFT_JIS, "羽生善治", "これはよくある始まりです。"),
        (WINDOWS_1252, "Hübner, Robert", "Weiß eröffnet wie üblich."),
    ] {
        let text = file(name, comment);
        assert_eq!(read(&saved(&text, encoding), None).0, text, "{encoding:?}");
    }
}

/// Release 0.1.0 took every such file for Windows-1252, and so read these rightly. chardetng can't
/// tell a few others, such as a lone Hélène, from Czech or Baltic names.
#[test]
fn a_western_name_is_read_even_if_it_has_the_files_only_accent() {
    let names = "Réti, Hübner, Peña, Muñoz, Ibáñez, Sämisch, Grünfeld, Bacrot Étienne, Ståhlberg, Ólafsson, \
        Hjartarson Jóhann, Østenstad, Møller, Høi, Leitão, Gonçalves, François, Lékó, Maróczy, \
        Ljubojevic – Anand, Šulc, Nicolò, Weiß, Björn, Sæther, Þorsteins, Guðmundur, Zoë, O’Kelly";
    let garbled: Vec<String> = (names.split(", ").map(|name| file(name, "")))
        .map(|text| (read(&saved(&text, WINDOWS_1252), None).0, text))
        .filter_map(|(read, text)| (read != text).then_some(read))
        .collect();
    assert_eq!(garbled, [""; 0]);
}

#[test]
fn chess_symbols_in_windows_1252_are_not_taken_for_another_script() {
    for text in [
        "[Result \"½–½\"]\n1. e4 e5 2. Nf3 ½–½\n",
        "[White \"Réti\"]\n1. e4 e5 ½–½",
        "1. e4 e5 2. Nf3± Nc6 ± 1–0",
        "1. e4 d5 2. e×d5 ¤f6 3. ¥b5†",
        "[Event \"£100 Open\"]",
    ] {
        assert_eq!(read(&saved(text, WINDOWS_1252), None), (text.into(), "windows-1252"));
    }
    let czech = file("Dvořák, Jiří", "Remíza 1–1");
    assert_eq!(read(&saved(&czech, WINDOWS_1250), None).0, czech);
}

#[test]
fn every_form_of_unicode_gives_the_same_text() {
    let text = "[White \"Réti – Šulc\"]\n1. e4\n";
    let wide = |mark: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{text}").encode_utf16().flat_map(order).collect()
    };
    for (bytes, charset) in [
        (format!("\u{FEFF}{}\x1A", text.replace('\n', "\r\n")).into_bytes(), "UTF-8"),
        (text.replace('\n', "\r").into_bytes(), "UTF-8"),
        (wide("\u{FEFF}", u16::to_le_bytes), "UTF-16LE"),
        (wide("\u{FEFF}", u16::to_be_bytes), "UTF-16BE"),
        (wide("", u16::to_le_bytes), "UTF-16LE"),
        (wide("", u16::to_be_bytes), "UTF-16BE"),
    ] {
        assert_eq!(read(&bytes, None), (text.into(), charset));
    }
}

#[test]
fn a_collection_may_be_joined_from_utf_8_and_a_code_page() {
    let text = file("Réti", "Weiß eröffnet");
    for mark in ["", "\u{FEFF}"] {
        let joined = [mark.as_bytes(), text.as_bytes(), &saved(&text, WINDOWS_1252)].concat();
        assert_eq!(read(&joined, None).0, text.repeat(2));
    }
}

#[test]
fn a_named_charset_is_used_whatever_the_file_looks_like() {
    let named = |label| Charset::named(label).unwrap();
    assert_eq!(read(b"R\xE9ti", Some(named("CP1251"))), ("Rйti".into(), "windows-1251"));
    assert_eq!(read("é".as_bytes(), Some(named("latin1"))), ("Ã©".into(), "windows-1252"));
    assert_eq!(decode(b"R\xE9ti", Some(named("utf-8"))).err(), Some(Undecodable::NotIn("UTF-8")));
    assert_eq!(read(b"R\xE9ti", Some(named("utf-8").if_it_fits())).0, "Réti");
    assert_eq!(read("é".as_bytes(), Some(named("latin1").if_it_fits())).0, "é");
    assert!(Charset::named("klingon").is_err());
}

#[test]
fn what_is_not_text_is_named() {
    let gzip = decode(b"\x1F\x8B\x08", None);
    assert!(matches!(gzip, Err(Undecodable::NotText(cause)) if cause.contains("gzip")));
    assert!(decode(b"1. e4 e5 \0 2. Nf3 Nc6", None).is_err());
}
