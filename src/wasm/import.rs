//! Bringing pictures in from files, and saving them.

use std::num::NonZeroUsize;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::classify::Gallery;
use super::convert::{Js, JsPicture, extend, object, picture_from, to_js, total_area};
use super::room;
use crate::gallery::LabelBy;
use crate::limits::ensure_room;
use crate::picture::{Levels, check_file_length};
use crate::{Picture, WorkingSize, gallery};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ label: string; image: object }")]
    pub type JsLabelledPicture;
    #[wasm_bindgen(method, getter)]
    fn label(this: &JsLabelledPicture) -> String;
    #[wasm_bindgen(method, getter)]
    fn image(this: &JsLabelledPicture) -> JsPicture;
}

fn byte_picture(levels: Levels) -> JsValue {
    let upright = levels.upright();
    object([
        ("width", upright.shape().width.into()),
        ("height", upright.shape().height.into()),
        ("data", Uint8Array::from(upright.bytes()).into()),
    ])
}

/// A file over the limit is never copied into the module's memory, which cannot shrink.
fn open(path: &str, bytes: &Uint8Array) -> Js<gallery::PictureFile<'static>> {
    if gallery::check_size(bytes.length().into()).is_ok() {
        ensure_room(bytes.length().into())?;
    }
    let first = |count: usize| bytes.subarray(0, count as u32).to_vec().into();
    Ok(gallery::PictureFile::fetch(path, bytes.length() as usize, first)?)
}

/// The file's own name is level 0.
fn label_by(level: Option<usize>) -> LabelBy {
    level.map_or(LabelBy::Structure, |level| {
        NonZeroUsize::new(level).map_or(LabelBy::File, LabelBy::Folder)
    })
}

#[wasm_bindgen]
pub fn limits() -> JsValue {
    object([
        ("megabytes", to_js(&gallery::MOST_MEGABYTES)),
        ("pictures", gallery::MOST_PICTURES.into()),
    ])
}

#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(bytes: &Uint8Array) -> Js<JsValue> {
    check_file_length(bytes.length().into())?;
    ensure_room(bytes.length().into())?;
    Ok(byte_picture(Levels::read(&bytes.to_vec())?))
}

#[wasm_bindgen(js_name = labelsOf)]
pub fn labels_of(paths: Vec<String>, level: Option<usize>) -> Vec<String> {
    gallery::labels_by(&paths, label_by(level))
}

#[wasm_bindgen(js_name = isLitter)]
pub fn is_litter(path: &str) -> bool {
    gallery::is_litter(path)
}

#[wasm_bindgen(js_name = isManifest)]
pub fn is_manifest(path: &str) -> bool {
    gallery::is_manifest(path)
}

#[wasm_bindgen(js_name = zipFiles)]
pub fn zip_files(paths: Vec<String>, contents: Vec<Uint8Array>) -> Js<Vec<u8>> {
    let bytes = contents.iter().map(|bytes| u64::from(bytes.length())).sum();
    gallery::check_size(bytes).map_err(|error| error.about("the zip"))?;
    ensure_room(room::to_zip(bytes))?;
    let contents = contents.iter().map(Uint8Array::to_vec);
    Ok(gallery::zip_files(&Vec::from_iter(paths.into_iter().zip(contents)))?)
}

#[wasm_bindgen(js_name = holdOut)]
pub fn hold_out(labels: Vec<String>) -> JsValue {
    to_js(&gallery::hold_out(&labels))
}

#[wasm_bindgen(js_name = zipPictures)]
pub fn zip_pictures(known: Vec<JsLabelledPicture>, probes: Vec<JsLabelledPicture>) -> Js<Vec<u8>> {
    gallery::check_count(known.len())?;
    let area = |entries: &[JsLabelledPicture], name| {
        total_area(&Vec::from_iter(entries.iter().map(JsLabelledPicture::image)), name)
    };
    let pixels = area(&known, "gallery")? + area(&probes, "probes")?;
    ensure_room(4 * pixels + room::to_zip(pixels))?;
    let copied = |entries: &[JsLabelledPicture], name: &str| -> Js<Vec<(String, Picture)>> {
        let copy = |(at, entry): (usize, &JsLabelledPicture)| {
            Ok((entry.label(), picture_from(&entry.image(), &format!("{name}[{at}].image"))?))
        };
        entries.iter().enumerate().map(copy).collect()
    };
    Ok(gallery::zip_pictures(&copied(&known, "gallery")?, &copied(&probes, "probes")?)?)
}

#[wasm_bindgen]
pub struct PictureFile(gallery::PictureFile<'static>);

#[wasm_bindgen]
impl PictureFile {
    #[wasm_bindgen(constructor)]
    pub fn new(path: &str, bytes: &Uint8Array) -> Js<Self> {
        open(path, bytes).map(Self)
    }

    pub fn summary(&self) -> JsValue {
        let summary = object([("paths", to_js(&self.0.paths()))]);
        match self.0.saved() {
            Some(saved) => extend(summary, [("saved", to_js(&saved))]),
            None => summary,
        }
    }

    pub fn read(&mut self, index: usize, longest_side: Option<usize>) -> Js<JsValue> {
        let (levels, source) = self.0.read_levels(index, longest_side)?;
        Ok(object([
            ("image", byte_picture(levels)),
            ("sourceWidth", source.width.into()),
            ("sourceHeight", source.height.into()),
        ]))
    }
}

#[wasm_bindgen]
pub struct GalleryBuilder(crate::GalleryBuilder);

#[wasm_bindgen]
impl GalleryBuilder {
    #[wasm_bindgen(constructor)]
    pub fn new(width: Option<usize>, height: Option<usize>, level: Option<usize>) -> Self {
        Self(crate::GalleryBuilder::new(WorkingSize { width, height }).label_by(label_by(level)))
    }

    /// `whole` says of each picture whether it has whole grey levels.
    #[wasm_bindgen(js_name = checkFit)]
    pub fn check_fit(&self, images: Vec<JsPicture>, whole: &[u8]) -> Js<()> {
        total_area(&images, "images")?;
        let pictures = images.iter().zip(whole).map(|(image, whole)| (image.shape(), *whole != 0));
        Ok(self.0.check_fit(pictures)?)
    }

    #[wasm_bindgen(js_name = addPicture)]
    pub fn add_picture(&mut self, label: &str, image: &JsPicture, name: &str) -> Js<()> {
        Ok(self.0.add_picture(label, &picture_from(image, name)?)?)
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, path: &str, bytes: &Uint8Array) -> Js<()> {
        Ok(self.0.add_opened(open(path, bytes)?)?)
    }

    pub fn build(&self) -> Js<Gallery> {
        Ok(Gallery(self.0.build()?))
    }
}

#[wasm_bindgen]
impl Gallery {
    #[wasm_bindgen(js_name = toZip)]
    pub fn to_zip(&self) -> Js<Vec<u8>> {
        ensure_room(room::to_zip(self.0.len() as u64 * self.0.area() as u64))?;
        Ok(self.0.to_zip()?)
    }
}
