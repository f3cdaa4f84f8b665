//! Turns the bytes of a user's file into text.

use delvegen::Error;

use crate::invalid;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark, as Windows PowerShell's `>` writes. The mark is
/// dropped.
///
/// ```
/// assert_eq!(delvegen_formats::decode_text(b"\xff\xfeo\0k\0")?, "ok");
/// # Ok::<(), delvegen::Error>(())
/// ```
///
/// # Errors
///
/// The bytes are in another encoding, or are damaged. The error names the line.
pub fn decode_text(bytes: &[u8]) -> Result<String, Error> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if !is_malformed {
        return Ok(text.into_owned());
    }
    let line = 1 + text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
    let error = invalid(format!("line {line} is not {} text", encoding.name()));
    Err(error.with_help("save the file again with the encoding UTF-8"))
}

#[cfg(test)]
mod tests {
    use super::decode_text;

    #[test]
    fn every_encoding_with_a_mark_gives_the_same_text() {
        let text = "name = '龙 🐉'\r\n";
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [Vec::from(text), marked.into(), little, big] {
            assert_eq!(decode_text(&bytes).unwrap(), text);
        }
    }

    #[test]
    fn malformed_text_is_refused_at_its_line() {
        assert_eq!(decode_text(b"a\ncaf\xe9\n").unwrap_err().reason(), "line 2 is not UTF-8 text");
        assert_eq!(decode_text(b"\xff\xfea\0b").unwrap_err().reason(), "line 1 is not UTF-16LE text");
    }
}
