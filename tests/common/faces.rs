//! Galleries and probes, split as the papers split them.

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
    let mut zip =
        zip::ZipArchive::new(std::io::Cursor::new(data_file("CroppedYale.zip")?)).unwrap();
    let (mut atoms, mut probes) = (Vec::new(), Vec::new());
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).unwrap();
        let path = entry.name().unwrap().to_string();
        let name = path.rsplit('/').next().unwrap();
        let Some((label, angles)) =
            name.strip_suffix(".pgm").and_then(|name| name.split_once("_P00A"))
        else {
            continue;
        };
        let Some((azimuth, elevation)) = angles.split_once('E') else { continue };
        let cos = |degrees: &str| degrees.parse::<f64>().unwrap().to_radians().cos();
        let angle = (cos(azimuth) * cos(elevation)).acos().to_degrees();
        if angle < 52.05 {
            let mut bytes = Vec::new();
            std::io::Read::read_to_end(&mut entry, &mut bytes).unwrap();
            let face = (label.to_owned(), Picture::read(&bytes).unwrap().resized(84, 96));
            if angle < 25.05 { &mut atoms } else { &mut probes }.push(face);
        }
    }
    assert_eq!((atoms.len(), probes.len()), (719, 455));
    Some(Faces { gallery: Gallery::from_images(atoms, WorkingSize::default()).unwrap(), probes })
}

pub fn baboon() -> Option<Picture> {
    Some(Picture::read(&data_file("baboon.png")?).unwrap())
}
