//! Telling what a file is from its first bytes.

use image::ImageFormat;

use crate::error::{Error, Result, ensure};

const READABLE: [ImageFormat; 7] = {
    use ImageFormat::*;
    [Bmp, Gif, Jpeg, Png, Pnm, Tiff, WebP]
};

/// The offset and bytes that mark each kind of archive that is not a zip.
const OTHER_ARCHIVES: [(usize, &[u8], &str); 6] = [
    (0, b"\x1f\x8b", "gzip (.tar.gz)"),
    (0, b"BZh", "bzip2 (.tar.bz2)"),
    (0, b"\xfd7zXZ", "xz (.tar.xz)"),
    (0, b"Rar!", "RAR"),
    (0, b"7z\xbc\xaf", "7z"),
    (257, b"ustar", "tar"),
];

/// Whether a file that starts like this is of a format that can be read.
pub(crate) fn looks_like_picture(start: &[u8]) -> bool {
    format_of(start).is_ok()
}

pub(super) fn format_of(bytes: &[u8]) -> Result<ImageFormat> {
    ensure!(!bytes.is_empty(), "the file is empty; copy or download it again");
    // `image` does not know the marks of BigTIFF.
    if matches!(bytes, [b'I', b'I', 43, 0, ..] | [b'M', b'M', 0, 43, ..]) {
        return Ok(ImageFormat::Tiff);
    }
    let format = image::guess_format(bytes).ok().filter(|format| READABLE.contains(format));
    format.ok_or_else(|| Error::new(why_unreadable(bytes)))
}

fn why_unreadable(bytes: &[u8]) -> String {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    if let Some((.., kind)) = OTHER_ARCHIVES.iter().find(|(at, mark, _)| has(*at, mark)) {
        return format!("{kind} archives cannot be read; unpack it, and use the folder or a zip");
    }
    match bytes.get(4..12) {
        Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1") => {
            "HEIC pictures cannot be read; export it as JPEG, or on an iPhone choose \
             Settings > Camera > Formats > Most Compatible"
        }
        Some(b"ftypavif" | b"ftypavis") => "AVIF pictures cannot be read; save it as JPEG or PNG",
        _ => "not a JPEG, PNG, GIF, WebP, BMP, TIFF or PGM picture; save it as JPEG or PNG",
    }
    .to_owned()
}
