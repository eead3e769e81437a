//! Bringing pictures in from files, and saving them.

use std::num::NonZeroUsize;

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::classify::Gallery;
use super::convert::{Js, JsPicture, from_js, picture_from, to_js, total_area, typed};
use super::room;
use crate::gallery::{LabelBy, Layouts, Saved};
use crate::limits::ensure_room;
use crate::linalg::Shape;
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

/// A picture in whole grey levels.
#[derive(Serialize, Tsify)]
pub struct BytePicture {
    width: usize,
    height: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    data: Uint8Array,
}

impl From<Levels> for BytePicture {
    fn from(levels: Levels) -> Self {
        let upright = levels.upright();
        let Shape { width, height } = upright.shape();
        Self { width, height, data: upright.bytes().into() }
    }
}

/// A whole picture from a file, made smaller.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReducedPicture {
    image: BytePicture,
    /// The size in the file, once turned upright.
    source_width: usize,
    source_height: usize,
}

#[derive(Serialize, Tsify)]
pub struct FileSummary {
    paths: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<Vec<Saved>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layouts: Option<Layouts>,
}

/// The largest file and gallery.
#[derive(Serialize, Tsify)]
pub struct Limits {
    megabytes: u64,
    pictures: usize,
}

/// A file over the limit is never copied into the module's memory, which cannot shrink.
fn open(
    path: &str,
    bytes: &Uint8Array,
    layout: JsValue,
    size: WorkingSize,
) -> Js<gallery::PictureFile<'static>> {
    if gallery::check_size(bytes.length().into()).is_ok() {
        ensure_room(bytes.length().into())?;
    }
    let first = |count: usize| bytes.subarray(0, count as u32).to_vec().into();
    Ok(gallery::PictureFile::fetch(
        path,
        bytes.length() as usize,
        first,
        from_js(layout, "layout")?,
        size,
    )?)
}

/// A copy of a whole file, with room to read it as text.
pub fn file_from(path: &str, bytes: &Uint8Array) -> Js<Vec<u8>> {
    gallery::check_size(bytes.length().into()).map_err(|error| error.about(path))?;
    ensure_room(3 * u64::from(bytes.length()))?;
    Ok(bytes.to_vec())
}

#[wasm_bindgen(js_name = readMatrix)]
pub fn read_matrix(path: &str, bytes: &Uint8Array) -> Js<Ts<Picture>> {
    Ok(typed(&crate::arrays::read_matrix(path, &file_from(path, bytes)?)?))
}

/// The file's own name is level 0.
fn label_by(level: Option<usize>) -> LabelBy {
    level.map_or(LabelBy::Structure, |level| {
        NonZeroUsize::new(level).map_or(LabelBy::File, LabelBy::Folder)
    })
}

#[wasm_bindgen]
pub fn limits() -> Ts<Limits> {
    typed(&Limits { megabytes: gallery::MOST_MEGABYTES, pictures: gallery::MOST_PICTURES })
}

#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(bytes: &Uint8Array) -> Js<Ts<BytePicture>> {
    check_file_length(bytes.length().into())?;
    ensure_room(bytes.length().into())?;
    Ok(typed(&Levels::read(&bytes.to_vec())?.into()))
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

#[wasm_bindgen(js_name = zipFiles, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn zip_files(paths: Vec<String>, contents: Vec<Uint8Array>) -> Js<Vec<u8>> {
    let bytes = contents.iter().map(|bytes| u64::from(bytes.length())).sum();
    gallery::check_size(bytes).map_err(|error| error.about("the zip"))?;
    ensure_room(room::to_zip(bytes))?;
    let contents = contents.iter().map(Uint8Array::to_vec);
    Ok(gallery::zip_files(&Vec::from_iter(paths.into_iter().zip(contents)))?)
}

#[wasm_bindgen(js_name = holdOut, unchecked_return_type = "boolean[]")]
pub fn hold_out(labels: Vec<String>) -> JsValue {
    to_js(&gallery::hold_out(&labels))
}

#[wasm_bindgen(js_name = zipPictures, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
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
    pub fn new(path: &str, bytes: &Uint8Array, layout: JsValue) -> Js<Self> {
        open(path, bytes, layout, WorkingSize::default()).map(Self)
    }

    pub fn summary(&self) -> Ts<FileSummary> {
        typed(&FileSummary {
            paths: self.0.paths().iter().map(ToString::to_string).collect(),
            saved: self.0.saved(),
            labels: self.0.labels(),
            layouts: self.0.layouts().cloned(),
        })
    }

    pub fn read(&mut self, index: usize, longest_side: Option<usize>) -> Js<Ts<ReducedPicture>> {
        let (levels, Shape { width, height }) = self.0.read_levels(index, longest_side)?;
        Ok(typed(&ReducedPicture {
            image: levels.into(),
            source_width: width,
            source_height: height,
        }))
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
    pub fn add_file(&mut self, path: &str, bytes: &Uint8Array, layout: JsValue) -> Js<()> {
        Ok(self.0.add_opened(open(path, bytes, layout, self.0.size())?)?)
    }

    pub fn build(&self) -> Js<Gallery> {
        Ok(Gallery(self.0.build()?))
    }
}

#[wasm_bindgen]
impl Gallery {
    #[wasm_bindgen(js_name = toZip, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn to_zip(&self) -> Js<Vec<u8>> {
        ensure_room(room::to_zip(self.0.len() as u64 * self.0.area() as u64))?;
        Ok(self.0.to_zip()?)
    }
}
