//! Finding faces in photos, and following one through frames.

use occlusion_lab::gallery::find_faces;

use super::*;

/// The picture in the middle of a grey one that is this many times as wide.
fn from_afar(picture: &Picture, times: usize) -> Picture {
    let (width, height) = (picture.width() * times, picture.height() * times / 2);
    let (left, top) = ((width - picture.width()) / 2, (height - picture.height()) / 2);
    drawn(width, height, |x, y| {
        let (x, y) = (x.wrapping_sub(left), y.wrapping_sub(top));
        let is_inside = x < picture.width() && y < picture.height();
        if is_inside { picture.data()[y * picture.width() + x] as usize } else { 90 }
    })
}

#[test]
fn a_pasted_face_is_found_once_with_its_eyes() {
    for (index, (face, eyes)) in probes().iter().enumerate().step_by(17) {
        let scene = Scene::new(&face.picture, *eyes, 4, index);
        let found = find_faces(&scene.photo).unwrap();
        assert_eq!(found.len(), 1, "{}", face.label);
        let gap = scene.gap(found[0].eyes, eyes.map(|eye| scene.in_photo(eye)));
        assert!(gap < 0.08, "{} is off by {gap} of the width", face.label);
    }
}

#[test]
fn a_face_a_twentieth_of_the_width_is_found() {
    for (face, _) in probes().iter().step_by(30) {
        let found = find_faces(&from_afar(&face.picture.stretched(69, 84), 20)).unwrap();
        assert_eq!(found.len(), 1, "{}", face.label);
        assert_near(found[0].eyes, [[0.49, 0.5], [0.51, 0.5]], 0.015);
    }
}

#[test]
fn patterns_blanks_and_slivers_have_no_face() {
    let plain = [(1, 1), (1, 900), (900, 2), (64, 64)].map(|(w, h)| drawn(w, h, |_, _| 7));
    for picture in samples().into_iter().map(|(_, picture)| picture).chain(plain) {
        assert_eq!(find_faces(&picture).unwrap(), []);
    }
}

#[test]
fn of_the_occluding_photos_only_the_cameraman_has_a_face() {
    let Some(folder) = std::env::var_os("OCCLUSION_LAB_DATA") else { return };
    let files = std::fs::read_dir(std::path::Path::new(&folder).join("occluders")).unwrap();
    for path in files.map(|file| file.unwrap().path()) {
        let found = find_faces(&Picture::read(&std::fs::read(&path).unwrap()).unwrap()).unwrap();
        assert!(found.is_empty() || path.ends_with("camera.png"), "{path:?}: {found:?}");
    }
}

#[test]
fn a_face_is_followed_under_a_cover_missed_when_gone_and_found_again() {
    let gallery = gallery_of(built_in("gallery.zip"));
    let (face, _) = probes().swap_remove(40);
    let covered = face.picture.painted(&[Mark::Scarf { at: [0.5, 0.65] }]).unwrap().picture;
    let filmed = |picture: &Picture, time: usize| {
        let x = 0.3 + 0.005 * time as f32;
        let eyes = [[x, 0.45], [x + 0.12, 0.45 + 0.001 * time as f32]];
        picture.framed(ORL_EYES, 320, 240, eyes).unwrap()
    };
    let mut follower = gallery.follow().unwrap();
    for time in 0..30 {
        let frame = filmed(if time < 10 { &face.picture } else { &covered }, time);
        let followed = follower.next(&frame).unwrap().expect("the face is in view");
        let named = gallery.classify(&followed.picture, &Options::method("lga")).unwrap();
        assert_eq!(named.label, face.label, "frame {time}");
    }
    assert!(follower.next(&drawn(320, 240, |_, _| 90)).unwrap().is_none());
    assert!((0..8).any(|_| follower.next(&filmed(&face.picture, 0)).unwrap().is_some()));
    let doorway = drawn(320, 240, |x, _| if x < 115 { 40 } else { 200 });
    // A textured room cannot be told at once from a face that is nearly all covered.
    assert!((0..=60).any(|_| follower.next(&doorway).unwrap().is_none()));
    assert!((0..8).any(|_| follower.next(&filmed(&face.picture, 0)).unwrap().is_some()));
}

/// For each method, the percentage that is named with no clicks.
fn unclicked_rates(gallery: &Gallery, probes: &[(Face, Eyes)], seeds: &[u32]) -> [f32; 2] {
    let mut rates = [0.0; 2];
    let share = 100.0 / (probes.len() * seeds.len()) as f32;
    for seed in seeds {
        for (index, (face, eyes)) in probes.iter().enumerate() {
            let Scene { photo, .. } = Scene::new(&face.picture, *eyes, *seed, index);
            let Some(found) = find_faces(&photo).unwrap().into_iter().next() else { continue };
            let picture = gallery.align(&photo, found.eyes).unwrap().picture;
            for (method, rate) in METHODS.iter().zip(&mut rates) {
                let named = gallery.classify(&picture, &Options::method(method)).unwrap();
                *rate += if named.label == face.label { share } else { 0.0 };
            }
        }
    }
    rates
}

#[test]
#[ignore = "prints the figures of docs/alignment.md"]
fn figures() {
    let (gallery, probes) = (gallery_of(built_in("gallery.zip")), probes());
    println!("covered, no clicks {:.1?}", unclicked_rates(&gallery, &covered(&probes), &[1]));
    println!("built-in, no clicks {:.1?}", unclicked_rates(&gallery, &probes, &[1, 2, 3]));
}
