//! Galleries and probes, split as the papers split them.

use occlusion_lab::experiment::{Face, Partition, read_faces, yale};
use occlusion_lab::{Gallery, Picture, WorkingSize};

use super::data_file;

pub struct Faces {
    pub gallery: Gallery,
    pub probes: Vec<(String, Picture)>,
}

fn labelled(gallery: &Gallery, index: usize) -> (String, Picture) {
    (gallery.label_of(index).to_owned(), gallery.picture(index))
}

/// The built-in faces.
pub fn orl() -> Faces {
    let load = |name: &str| {
        let bytes = std::fs::read(format!("faces/{name}")).unwrap();
        Gallery::from_files([(name, bytes)], WorkingSize::default()).unwrap()
    };
    let probes = load("probes.zip");
    Faces {
        gallery: load("gallery.zip"),
        probes: (0..probes.len()).map(|at| labelled(&probes, at)).collect(),
    }
}

/// Extended Yale B at 84 × 96: lighting subsets 1 and 2 against subset 3.
pub fn yale_b() -> Option<Faces> {
    let faces = read_faces("CroppedYale.zip", &data_file("CroppedYale.zip")?).unwrap();
    let resized = |face: &Face| face.altered(|picture| picture.resized(84, 96));
    let faces: Vec<_> = faces.iter().map(resized).collect();
    let Partition { gallery, probes } = yale::partition(&faces, 1..=2, 3).unwrap();
    assert_eq!((gallery.len(), probes.len()), (719, 455));
    let probes = probes.into_iter().map(|(_, face)| (face.label, face.picture));
    Some(Faces { gallery, probes: probes.collect() })
}

pub fn baboon() -> Option<Picture> {
    Some(Picture::read(&data_file("baboon.png")?).unwrap())
}
