//! The binding of alignment, and of finding and following faces.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::classify::Gallery;
use super::convert::{Js, JsPicture, picture_from, to_js, typed};
use crate::gallery::{Aligned, FoundFace, MOST_LENGTH};
use crate::limits::ensure_room;
use crate::picture::{Eyes, Picture};

/// A person's span on the coarse grid, and their fits.
const BYTES_A_PERSON: u64 = 32 << 10;
/// The detector's layers at its finest view, for a photo and for a video's frame.
const BYTES_TO_FIND: u64 = 128 << 20;
const BYTES_TO_FOLLOW: u64 = 16 << 20;

/// `www/api` checks that there are two points, and lays them end to end.
fn eyes_from(shares: &[f32]) -> Eyes {
    [[shares[0], shares[1]], [shares[2], shares[3]]]
}

#[wasm_bindgen(js_name = frameFace)]
pub fn frame_face(
    photo: &JsPicture,
    eyes: &[f32],
    width: usize,
    height: usize,
    frame_eyes: &[f32],
) -> Js<Ts<Picture>> {
    let photo = picture_from(photo, "photo")?;
    Ok(typed(&photo.framed(eyes_from(eyes), width, height, eyes_from(frame_eyes))?))
}

#[wasm_bindgen(js_name = looksAligned)]
pub fn looks_aligned(sides: &[usize], images: Vec<JsPicture>) -> Js<bool> {
    let image = |at: usize| {
        let image = picture_from(&images[at], &format!("pictures[{at}].image"))?;
        ensure_room(image.bytes_to_resize(1, 1)).map(|()| image)
    };
    Ok(crate::gallery::looks_aligned(sides.as_chunks().0, image)?)
}

#[wasm_bindgen(js_name = findFaces)]
pub fn find_faces(photo: &JsPicture) -> Js<Vec<Ts<FoundFace>>> {
    let photo = picture_from(photo, "photo")?;
    let [width, height] = [photo.width(), photo.height()].map(|side| side.min(MOST_LENGTH));
    ensure_room(BYTES_TO_FIND + photo.bytes_to_resize(width, height))?;
    Ok(crate::gallery::find_faces(&photo)?.iter().map(typed).collect())
}

#[wasm_bindgen]
pub struct Follower(crate::gallery::Follower);

#[wasm_bindgen]
impl Follower {
    pub fn next(&mut self, frame: &JsPicture) -> Js<Option<Ts<Aligned>>> {
        let frame = picture_from(frame, "frame")?;
        ensure_room(BYTES_TO_FOLLOW + BYTES_A_PERSON * self.0.gallery().classes.len() as u64)?;
        Ok(self.0.next(&frame)?.as_ref().map(typed))
    }
}

#[wasm_bindgen]
impl Gallery {
    pub fn follow(&self) -> Js<Follower> {
        Ok(Follower(self.0.follow()?))
    }

    #[wasm_bindgen(unchecked_return_type = "Eyes")]
    pub fn eyes(&self) -> JsValue {
        to_js(&self.0.eyes())
    }

    pub fn align(&self, photo: &JsPicture, eyes: &[f32]) -> Js<Ts<Aligned>> {
        let photo = picture_from(photo, "photo")?;
        ensure_room(BYTES_A_PERSON * self.0.classes.len() as u64)?;
        Ok(typed(&self.0.align(&photo, eyes_from(eyes))?))
    }
}
