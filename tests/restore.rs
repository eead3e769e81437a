//! Lifting the cover: planted answers, the built-in faces, and awkward input.

mod common;

use common::faces::orl;
use occlusion_lab::experiment::{Condition, Cover, Covered, Occluder, Partition};
use occlusion_lab::gallery::Studio;
use occlusion_lab::{Gallery, Mark, Options, Picture, Restoration, WorkingSize};

const FUR: Mark = Mark::Texture { from: [0.25, 0.25], to: [0.75, 0.75], seed: 3 };

fn mapped(picture: &Picture, level: impl Fn(usize, f32) -> f32) -> Picture {
    let data = picture.data().iter().enumerate().map(|(at, own)| level(at, *own));
    Picture::new(picture.width(), picture.height(), data.collect()).unwrap()
}

fn furred(picture: &Picture) -> Picture {
    picture.painted(&[FUR]).unwrap().picture
}

fn distance(a: &Picture, b: &Picture) -> f32 {
    a.data().iter().zip(b.data()).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

fn one_person(photos: impl IntoIterator<Item = Picture>, width: usize, height: usize) -> Gallery {
    let photos = photos.into_iter().map(|photo| ("one", photo));
    Gallery::from_images(photos, WorkingSize::new(width, height)).unwrap()
}

fn studio() -> Partition {
    Partition::of_studio(&Studio::new(&std::fs::read("faces/studio.zip").unwrap()).unwrap())
        .unwrap()
}

#[test]
fn a_planted_mix_of_photos_and_its_cover_come_back() {
    let gallery = studio().gallery;
    let (left, right) = (gallery.picture(1), gallery.picture(2));
    let face = mapped(&left, |at, level| 0.7 * level + 0.2 * right.data()[at]);
    let probe = furred(&face);
    let found = gallery.restore(&probe, gallery.label_of(0)).unwrap();
    assert!(distance(&found.restored, &face) < 0.03 * distance(&probe, &face));
    let changed = face.data().iter().zip(probe.data()).map(|(a, b)| a != b);
    let wrong = changed.zip(found.cover.data()).filter(|(is, share)| *is != (**share > 0.5));
    assert!(wrong.count() < 20);
    assert!(
        distance(
            &gallery.classify(&probe, &Options::method("lga")).unwrap().reconstruction,
            &found.face
        ) == 0.0
    );
}

#[test]
fn the_built_in_faces_meet_their_targets() {
    let load = |name: &str| {
        let bytes = std::fs::read(format!("faces/{name}")).unwrap();
        Gallery::from_files([(name, bytes)], WorkingSize::default()).unwrap()
    };
    let snapshots = Partition::between(&load("gallery.zip"), &load("probes.zip"));
    for (mut partition, most_left, least_overlap) in [(studio(), 0.12, 0.9), (snapshots, 0.4, 0.85)]
    {
        partition.probes = partition.probes.into_iter().step_by(4).collect();
        let mean = |probes: &[Covered], figure: fn(&Covered, &Restoration) -> f64| {
            let restore =
                |one: &Covered| partition.gallery.restore(&one.probe, &one.label).unwrap();
            probes.iter().map(|one| figure(one, &restore(one))).sum::<f64>() / probes.len() as f64
        };
        let under = |(name, share)| {
            let condition = Condition::under(Cover::Drawn(Occluder::named(name).unwrap()), share);
            Covered::all(&partition, &condition, 0).unwrap()
        };
        let covered =
            [("photo", 0.3), ("photo", 0.55), ("scarf", 0.4), ("strokes", 0.4)].map(under).concat();
        let (left, overlap) =
            (mean(&covered, Covered::damage_left), mean(&covered, Covered::overlap));
        assert!(left <= most_left && overlap >= least_overlap, "{left} left, {overlap} overlap");
        let taken =
            mean(&Covered::all(&partition, &Condition::clean(), 0).unwrap(), Covered::taken);
        assert!(taken < 0.04, "{taken} taken");
    }
}

#[test]
fn the_scale_of_grey_levels_does_not_matter() {
    let faces = orl();
    let (photos, probe) =
        (|| (0..7).map(|at| faces.gallery.picture(at)), furred(&faces.probes[0].1));
    let expected = one_person(photos(), 46, 56).restore(&probe, "one").unwrap().restored;
    for (of_photos, of_probe) in [(1.0 / 255.0, 1.0 / 255.0), (1e20, 1e20), (1e-20, 1.0)] {
        let photos = photos().map(|photo| mapped(&photo, |_, level| level * of_photos));
        let scaled = mapped(&probe, |_, level| level * of_probe);
        let found = one_person(photos, 46, 56).restore(&scaled, "one").unwrap().restored;
        let error = distance(&mapped(&found, |_, level| level / of_probe), &expected);
        assert!(error < 0.05 * distance(&probe, &expected), "{error} at {of_photos}");
    }
}

#[test]
fn any_size_and_any_number_of_photos_will_do() {
    let gallery = orl().gallery;
    for (count, width, height) in [
        (1, 46, 56),
        (280, 46, 56),
        (7, 256, 256),
        (7, 24, 24),
        (3, 8, 8),
        (2, 1, 9),
        (2, 9, 1),
        (1, 1, 1),
    ] {
        let own = one_person((0..count).map(|at| gallery.picture(at)), width, height);
        let (face, probe) = (own.picture(0), furred(&own.picture(0)));
        let found = own.restore(&probe, "one").unwrap();
        assert!(found.restored.data().iter().all(|level| level.is_finite()));
        let left = distance(&found.restored, &face) / distance(&probe, &face);
        assert!(width.min(height) < 16 || left < 0.25, "{left} with {count} of {width} × {height}");
    }
}

#[test]
fn black_photos_give_a_finite_answer() {
    let face = orl().gallery.picture(0);
    let black = mapped(&face, |_, _| 0.0);
    for photos in [vec![black.clone()], vec![black.clone(), face.clone()]] {
        let gallery = one_person(photos, 46, 56);
        for probe in [&face, &black] {
            let found = gallery.restore(probe, "one").unwrap();
            assert!(found.restored.data().iter().all(|level| level.is_finite()));
        }
    }
}
