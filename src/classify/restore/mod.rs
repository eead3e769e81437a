//! Lifting the cover: finding the pixels that one person's photos cannot explain, and filling them
//! in from those photos.
//!
//! Sign agreement needs no fit, so it comes first: it bends the photos to the probe's pose, and says
//! roughly where the face shows. Then a fit to the clear pixels alternates with a minimum cut that
//! chooses them. Last, the fit's error is carried in from the cover's edge, so that no seam shows.

mod cover;
mod fit;
mod likeness;
mod noise;
mod seam;

use serde::Serialize;

use fit::{Fit, Model};
use likeness::Likeness;

use super::classifier::Question;
use crate::error::{Error, Result};
use crate::gallery::Gallery;
use crate::linalg::vector::{add_scaled, zip_map};
use crate::picture::Picture;

/// Of fitting and cutting, unless the cover settles sooner.
const ROUNDS: usize = 4;

/// A guess at the face under the cover. All three pictures have the working size.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Restoration {
    /// The person's photos, fitted to the clear pixels, in the probe's grey levels.
    pub face: Picture,
    /// From 0 (clear) to 1 (covered).
    pub cover: Picture,
    /// The probe, with `face` in the cover's place.
    pub restored: Picture,
}

impl Gallery {
    /// Finds what covers the probe, and fills it in from the photos of the person `label`. A probe
    /// of another size is first cropped and resized to the working size.
    ///
    /// Fails if nobody in the gallery has that label.
    pub fn restore(&self, probe: &Picture, label: &str) -> Result<Restoration> {
        probe.check_picture("probe")?;
        let class = (self.classes.iter().position(|class| class.label == label))
            .ok_or_else(|| Error::new(format!("label {label:?} is not in the gallery")))?;
        let question = Question::new(self, probe);
        let Portrait { face, cover, .. } = Portrait::draw(&question, class);
        let face = match cover.iter().all(|share| *share == 1.0) {
            true => self.mean_photo(class),
            false => question.in_grey_levels(&face),
        };
        let pixels = question.probe.data().iter().zip(&face).zip(&cover);
        let restored = pixels.map(|((seen, face), share)| (1.0 - share) * seen + share * face);
        let picture = |data| Picture::computed(self.width(), self.height(), data);
        Ok(Restoration {
            restored: picture(restored.collect()),
            face: picture(face),
            cover: picture(cover),
        })
    }

    /// The best guess when nothing shows, not even how bright the face is.
    fn mean_photo(&self, class: usize) -> Vec<f32> {
        let atoms = &self.classes[class].atoms;
        let mut mean = vec![0.0; self.width() * self.height()];
        for atom in atoms {
            add_scaled(&mut mean, 1.0 / atoms.len() as f32, self.picture(*atom).data());
        }
        mean
    }
}

/// The probe redrawn from one person's photos.
pub(super) struct Portrait {
    /// On the scale of the unit-norm probe.
    pub face: Vec<f32>,
    pub cover: Vec<f32>,
    /// Each unit-norm atom's part in the fit, and zero for other people's. So `A(x)` is the face
    /// without its changes of pose and light.
    pub coefficients: Vec<f32>,
}

impl Portrait {
    pub fn draw(question: &Question, class: usize) -> Self {
        let (probe, shape) = (&question.unit_probe, question.gallery.dictionary.shape());
        let Likeness { photos, agreement } = Likeness::find(question, class);
        let model = Model::new(&photos, shape);

        let mut clear = likeness::clarity(&agreement);
        let mut fit = model.first_fit(probe, &clear);
        for _ in 0..ROUNDS {
            let next = cover::clear_pixels(probe, &fit, &agreement, &clear, shape);
            if next == clear {
                break;
            }
            clear = next;
            if !clear.contains(&1.0) {
                break;
            }
            fit = model.refit(probe, &clear, &fit);
        }

        let cover = seam::softened(&clear, &fit, shape);
        let correction = seam::correction(&cover, &fit, shape);
        let Fit { face, mix, .. } = fit;
        // Light is never negative, though a fit can be.
        let is_signed = photos[0].pixels.iter().chain(probe).any(|level| *level < 0.0);
        let floor = if is_signed { f32::MIN } else { 0.0 };
        let mut coefficients = vec![0.0; question.gallery.len()];
        for (photo, part) in photos.iter().zip(mix) {
            coefficients[photo.atom] = part;
        }
        Self { face: zip_map(&face, &correction, |a, b| (a + b).max(floor)), cover, coefficients }
    }
}
