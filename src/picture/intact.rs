//! Checks for the damage that the decoders pass over in silence.

use std::io::Cursor;

use image::codecs::pnm::{PnmDecoder, SampleEncoding};

use crate::error::{Result, ensure};

const START_OF_SCAN: u8 = 0xDA;
const END_OF_IMAGE: u8 = 0xD9;

/// Refuses a JPEG that stops short, whose missing part would decode as flat grey.
pub(super) fn check_jpeg(bytes: &[u8]) -> Result<()> {
    ensure!(
        reaches_end_marker(bytes),
        "the JPEG is truncated: the file ends before the picture does; copy or download it again"
    );
    Ok(())
}

/// Steps over whole segments, since an embedded thumbnail has an end marker of its own.
fn reaches_end_marker(mut rest: &[u8]) -> bool {
    let mut has_scan = false;
    loop {
        let step = match *rest {
            [] => return false,
            [0xFF, END_OF_IMAGE, ..] => return has_scan,
            [0xFF, marker @ (0xC0..=0xCF | 0xDA..=0xFE), high, low, ..] => {
                has_scan |= marker == START_OF_SCAN;
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            _ => 1,
        };
        rest = rest.get(step..).unwrap_or_default();
    }
}

/// Refuses a binary PNM with more bytes than the `decoded` ones, whose pixels would be shifted.
pub(super) fn check_pnm(bytes: &[u8], decoded: usize) -> Result<()> {
    let mut file = Cursor::new(bytes);
    let is_binary = PnmDecoder::new(&mut file)
        .is_ok_and(|header| header.subtype().sample_encoding() == SampleEncoding::Binary);
    let surplus = &bytes[decoded..];
    if !is_binary || surplus.is_empty() {
        return Ok(());
    }
    let (header, pixels) = bytes.split_at(file.position() as usize);
    ensure!(
        !(header.ends_with(b"\r") && pixels.starts_with(b"\n")),
        "the PGM is damaged: its line ends were converted to CR LF, which shifts its pixels; \
         copy it again in binary mode"
    );
    // A final newline is common, and the format lets another picture follow.
    ensure!(
        matches!(surplus.trim_ascii(), [] | [b'P', b'1'..=b'7', ..]),
        "the PGM is damaged: it has {} bytes more than its header says, as when line ends are \
         converted; copy it again in binary mode",
        surplus.len()
    );
    Ok(())
}
