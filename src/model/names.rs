//! What a username, a password, an email address and a line of text may be.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_script::{Script, UnicodeScript};
use unicode_security::skeleton;

use super::{Error, Result};

/// A text as it is shown, and the key by which it is unique.
pub struct Keyed {
    pub text: String,
    pub key: String,
}

/// Equal for texts that differ only in letter case or Unicode form.
pub fn key(text: &str) -> String {
    // It comes to the same, and an import does this for every tag.
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkc().default_case_fold().nfkc().collect()
}

pub fn username(given: &str) -> Result<Keyed> {
    let refuse = |message| Err(Error::invalid("username", message));
    let text: String = given.nfc().collect();
    let plain = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-');
    // Many scripts can't be written without marks that have no composed form.
    let visible = |letter| (plain(letter) || is_combining_mark(letter)) && !is_invisible(letter);
    let allowed = |(at, letter)| visible(letter) || is_needed_joiner(&text, at);
    if !(2..=24).contains(&text.chars().count()) {
        refuse("must have 2 to 24 characters")
    } else if !text.char_indices().all(allowed) || text.starts_with(is_combining_mark) {
        refuse("may hold only letters, digits, _ and -")
    } else if key(&text) == "me" {
        refuse("me is reserved")
    } else {
        Ok(Keyed { key: key(&text), text })
    }
}

/// Equal for names that a reader could take for each other, by the skeletons of UTS 39. Those tell
/// capitals from small letters, and count a capital I as an l.
pub fn look(name: &str) -> String {
    let folded = key(&skeleton(name).collect::<String>());
    skeleton(&folded).map(|letter| if letter == 'i' { 'l' } else { letter }).collect()
}

/// Whether a joiner stands at this byte, where spelling needs one: after the virama of an Indic
/// script, or as the non-joiner between two letters of the Arabic script (RFC 5892, A.1 and A.2).
fn is_needed_joiner(text: &str, at: usize) -> bool {
    const VIRAMA: u8 = 9;
    let is_arabic = |letter: Option<char>| {
        letter.is_some_and(|letter| letter.is_alphabetic() && letter.script() == Script::Arabic)
    };
    let (mut before, mut rest) = (text[..at].chars().rev(), text[at..].chars());
    let after_virama = before.clone().next().map(canonical_combining_class) == Some(VIRAMA);
    match rest.next() {
        Some('\u{200D}') => after_virama,
        Some('\u{200C}') => {
            let last_letter = before.find(|&letter| !is_combining_mark(letter));
            after_virama || (is_arabic(last_letter) && is_arabic(rest.next()))
        }
        _ => false,
    }
}

/// The letters and marks that draw nothing, and would let two names look the same.
fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}' | '\u{180B}'..='\u{180F}'
        | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFA0}' | '\u{E0100}'..='\u{E01EF}')
}

pub fn password(given: &str) -> Result<&str> {
    let fits = (8..=256).contains(&given.chars().count());
    fits.then_some(given).ok_or_else(|| Error::invalid("password", "must have 8 to 256 characters"))
}

pub fn email(given: &str) -> Result<Keyed> {
    let text = given.trim();
    let stray =
        |letter: char| letter.is_whitespace() || letter.is_control() || "<>,;".contains(letter);
    let plausible = text.split_once('@').is_some_and(|(local, domain)| {
        let labels_filled = domain.split('.').all(|label| !label.is_empty());
        !local.is_empty() && !domain.contains('@') && domain.contains('.') && labels_filled
    });
    if plausible && text.len() <= 254 && !text.contains(stray) {
        Ok(Keyed { text: text.to_owned(), key: key(text) })
    } else {
        Err(Error::invalid("email", "must look like name@example.org"))
    }
}

/// Free text, which may have line breaks and tabs but nothing else that steers a terminal.
pub fn text(field: &str, given: &str, longest: usize) -> Result<String> {
    if given.trim().is_empty() || given.chars().count() > longest {
        Err(Error::invalid(field, format!("must have 1 to {longest} characters")))
    } else if given.contains(|letter: char| letter.is_control() && !"\n\r\t".contains(letter)) {
        Err(Error::invalid(field, "must not hold control characters"))
    } else {
        Ok(given.to_owned())
    }
}
