//! The renderer against geometry, and the Studio against what it is there to show.

use occlusion_lab::experiment::{Occluder, Partition, seeded};
use occlusion_lab::gallery::{Studio, zip_files};
use occlusion_lab::picture::{Lamp, Relief};
use occlusion_lab::{Options, Picture};

const SIDE: usize = 64;
const AMBIENT: f32 = 0.25;

fn drawn(value: impl Fn(f32, f32) -> f32) -> Picture {
    let values = (0..SIDE * SIDE).map(|at| value((at % SIDE) as f32, (at / SIDE) as f32));
    Picture::new(SIDE, SIDE, values.collect()).unwrap()
}

/// The lamp's own light on a white surface, by column and row.
fn light_on(depth: impl Fn(f32, f32) -> f32, lamp: Lamp) -> impl Fn(usize, usize) -> f32 {
    let lit = Relief::new(drawn(|_, _| 1.0), drawn(depth)).unwrap().lit(lamp).unwrap();
    move |x, y| lit.data()[y * SIDE + x] - AMBIENT
}

fn studio() -> Studio {
    Studio::new(&std::fs::read("faces/studio.zip").unwrap()).unwrap()
}

#[test]
fn a_sphere_follows_lamberts_law() {
    let height = |x: f32, y: f32| (900.0 - (x - 32.0).powi(2) - (y - 32.0).powi(2)).max(0.0).sqrt();
    // Each lamp's direction is to the right, up and towards the camera.
    for (lamp, [right, up, out]) in [
        ([0.0, 0.0], [0.0, 0.0, 1.0]),
        ([60.0, 0.0], [0.866, 0.0, 0.5]),
        ([0.0, 30.0], [0.0, 0.5, 0.866]),
        ([-45.0, -45.0], [-0.5, -0.7, 0.5]),
    ] {
        let light = light_on(height, lamp);
        for (x, y) in (16..=48).flat_map(|x| (16..=48).map(move |y| (x, y))) {
            let (across, down) = (x as f32, y as f32);
            let along = (across - 32.0) * right + (32.0 - down) * up + height(across, down) * out;
            let (cosine, found) = (along / 30.0, light(x, y));
            // The highlight adds up to 0.08, and the shadow's soft edge dims a grazing light.
            let allowed = match cosine {
                ..0.0 => -0.01..0.01,
                ..0.3 => -0.01..cosine + 0.01,
                _ => cosine - 0.01..cosine + 0.09,
            };
            assert!(allowed.contains(&found), "{lamp:?} at {x}, {y}: {found}, not {cosine}");
        }
    }
}

#[test]
fn a_wall_casts_a_shadow_as_long_as_the_lamp_makes_it() {
    // At 60°, a wall 10 high shades 17.3 pixels, and open ground gets half the light.
    let wall = |at: f32| if (30.0..=33.0).contains(&at) { 10.0 } else { 0.0 };
    let from_right = light_on(|x, _| wall(x), [60.0, 0.0]);
    let from_above = light_on(|_, y| wall(y), [0.0, 60.0]);
    for (behind, expected) in [(-10, 0.5), (5, 0.0), (10, 0.0), (17, 0.25), (29, 0.48)] {
        let [x, y] = [30 - behind, 33 + behind].map(|at: i32| at as usize);
        for found in [from_right(x, 32), from_above(32, y)] {
            assert!((found - expected).abs() < 0.04, "{behind} behind the wall: {found}");
        }
    }
}

#[test]
fn probes_are_whole_levels_and_never_atoms() {
    let studio = studio();
    let Partition { gallery, probes } = Partition::of_studio(&studio).unwrap();
    assert_eq!((gallery.len(), probes.len()), (280, 120));
    for (index, face) in probes {
        assert_eq!(face.label, format!("Person {}", index / 3 + 1));
        // Not even under an atom's lamp.
        for probe in [face.picture, studio.probe(index, Some([0.0, 0.0])).unwrap()] {
            assert!(probe.data().iter().all(|&level| level == f32::from(level as u8)));
            for atom in (0..7).map(|lamp| index / 3 * 7 + lamp) {
                assert_eq!(gallery.label_of(atom), face.label);
                let atom = gallery.picture(atom);
                let apart: f32 =
                    probe.data().iter().zip(atom.data()).map(|(a, b)| (a - b).abs()).sum();
                assert!(apart > probe.data().len() as f32, "probe {index}");
            }
        }
    }
}

#[test]
fn a_seed_picks_the_probes() {
    let [usual, other] = [studio(), studio().with_seed(1)];
    assert_eq!(usual.probe(5, None), studio().probe(5, None));
    assert_ne!(usual.probes(), other.probes());
    assert_ne!(usual.probe(5, Some([0.0; 2])), other.probe(5, Some([0.0; 2])));
}

#[test]
fn the_nuclear_norm_leads_under_a_large_photo() {
    let Partition { gallery, probes } = Partition::of_studio(&studio()).unwrap();
    let [msr, tnmr, src] = ["msr", "tnmr", "src"].map(|method| {
        let options = Options::method(method).with("verify", false);
        let right = probes.iter().step_by(4).filter(|(index, face)| {
            let mut rng = seeded(0, [*index as u32, 0]);
            let marks = Occluder::named("photo").unwrap().marks(&face.picture, 0.7, &mut rng);
            let probe = face.picture.painted(&marks).unwrap().picture;
            gallery.classify(&probe, &options).unwrap().label == face.label
        });
        right.count()
    });
    assert!(msr.min(tnmr) > src, "{msr} {tnmr} {src}");
}

#[test]
fn a_pack_with_the_wrong_pictures_is_refused() {
    let cat = std::fs::read("src/picture/cover.png").unwrap();
    let pack = zip_files(&[("Ann/depth.png", &cat), ("Ann/photo.png", &cat)]).unwrap();
    let refusal = Studio::new(&pack).unwrap().gallery().unwrap_err().to_string();
    assert!(refusal.starts_with("Ann/photo.png must be a grey PNG of 112 × 128"), "{refusal}");
}
