//! Ends each editor's map and DOT graph with a checksum of itself, so that a later export can tell whether it has been edited.
//!
//! It stands where readers ignore it: in a comment after the XML or DOT, or as one more field of the JSON.

use xxhash_rust::xxh64::xxh64;

const XML_END: &str = " -->";
const DOT_END: &str = " */";
const JSON_END: &str = "\"}";

pub fn after_xml(xml: Vec<u8>) -> Vec<u8> {
    append(xml, "<!-- delvegen checksum ", XML_END)
}

pub fn after_dot(dot: Vec<u8>) -> Vec<u8> {
    append(dot, "/* delvegen checksum ", DOT_END)
}

/// `json` is one object.
pub fn within_json(mut json: Vec<u8>) -> Vec<u8> {
    json.truncate(json.trim_ascii_end().len() - "}".len());
    append(json, r#","delvegen_checksum":""#, JSON_END)
}

fn append(mut bytes: Vec<u8>, before: &str, after: &str) -> Vec<u8> {
    bytes.extend(before.bytes());
    let checksum = digits(&bytes);
    bytes.extend([&checksum, after, "\n"].concat().bytes());
    bytes
}

fn digits(bytes: &[u8]) -> String {
    format!("{:016x}", xxh64(bytes, 0))
}

/// Whether a file is a map exactly as it was exported. Git and shells change line ends and encodings, which is no edit.
#[cfg(feature = "load")]
pub fn holds(file: &[u8]) -> bool {
    let text = crate::decode_text(file).unwrap_or_default().replace("\r\n", "\n");
    let body = [XML_END, DOT_END, JSON_END].into_iter().find_map(|end| text.trim_end().strip_suffix(end));
    let parts = body.and_then(|body| body.as_bytes().split_last_chunk::<16>());
    parts.is_some_and(|(contents, checksum)| digits(contents).as_bytes() == checksum)
}
