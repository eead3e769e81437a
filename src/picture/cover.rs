//! The built-in photo to cover faces with.

use std::sync::LazyLock;

use super::Picture;

/// Chelsea the cat, in grey at 128 × 128: a CC0 photo by Stefan van der Walt, from scikit-image.
pub fn cover_photo() -> &'static Picture {
    static PHOTO: LazyLock<Picture> = LazyLock::new(|| {
        Picture::read(include_bytes!("cover.png")).expect("the built-in photo is a whole PNG")
    });
    &PHOTO
}
