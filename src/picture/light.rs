//! Lighting a surface with a distant lamp.
//!
//! A pixel with albedo `ρ` and unit normal `n`, which sees a share `v` of a lamp in direction `l`,
//! has the level
//!
//! ```text
//! ρ (ambient + v max(n·l, 0) + v shine max(n·h, 0)³²)
//! ```
//!
//! where `h` is halfway between the lamp and the camera: Lambert's law, with Blinn's highlight.

use std::iter::successors;

use nalgebra::Vector3;

use super::Picture;
use crate::error::{Result, ensure};

/// Azimuth and elevation in degrees, from the camera's axis. Right and up are positive.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Lamp = [f32; 2];

/// Light from the room, as a share of the lamp's, so that a face in shadow can still be seen.
const AMBIENT: f32 = 0.25;
const SHINE: f32 = 0.08;
/// The width of a shadow's soft edge, as a share of its distance from what casts it.
const PENUMBRA: f32 = 0.5;

/// A surface that faces the camera, ready to be lit from any side.
#[derive(Debug, Clone)]
pub struct Relief {
    albedo: Picture,
    depth: Vec<f32>,
    /// With x to the right, y down and z towards the camera.
    normals: Vec<Vector3<f32>>,
}

impl Relief {
    /// `depth` is each pixel's height towards the camera, in pixels. The two must be of one size.
    pub fn new(albedo: Picture, depth: Picture) -> Result<Self> {
        albedo.check_picture("albedo")?;
        depth.check_picture("depth")?;
        let (width, height) = (albedo.width, albedo.height);
        ensure!(depth.shape() == albedo.shape(), "depth must be {width} × {height}, as albedo is");
        let depth = depth.data;
        let slope = |pixel: usize, at: usize, length: usize, stride: usize| {
            let (back, on) = (usize::from(at > 0), usize::from(at + 1 < length));
            (depth[pixel + on * stride] - depth[pixel - back * stride]) / (back + on).max(1) as f32
        };
        let normal = |pixel: usize| {
            let across = slope(pixel, pixel % width, width, 1);
            let down = slope(pixel, pixel / width, height, width);
            Vector3::new(-across, -down, 1.0).normalize()
        };
        let normals = (0..depth.len()).map(normal).collect();
        Ok(Self { albedo, depth, normals })
    }

    /// From a photo under soft light from the front, whose own shading is taken out.
    pub fn of_photo(photo: Picture, depth: Picture) -> Result<Self> {
        let mut relief = Self::new(photo, depth)?;
        for (level, normal) in relief.albedo.data.iter_mut().zip(&relief.normals) {
            *level /= 0.6 + 0.4 * normal.z;
        }
        Ok(relief)
    }

    /// The surface under the lamp, whose angles must be from −90 to 90.
    pub fn lit(&self, lamp: Lamp) -> Result<Picture> {
        let towards = direction(lamp)?;
        let halfway = (towards + Vector3::z()).normalize();
        let mut levels = self.reached(towards);
        for ((level, normal), albedo) in levels.iter_mut().zip(&self.normals).zip(&self.albedo.data)
        {
            let highlight = (0..5).fold(normal.dot(&halfway).max(0.0), |power, _| power * power);
            let direct = normal.dot(&towards).max(0.0) + SHINE * highlight;
            *level = albedo * (AMBIENT + *level * direct);
        }
        Ok(Picture::computed(self.albedo.width, self.albedo.height, levels))
    }

    /// How much of the lamp each pixel sees. All the rays advance together, so that the inner
    /// loop runs along rows.
    fn reached(&self, towards: Vector3<f32>) -> Vec<f32> {
        let (width, height) = (self.albedo.width as isize, self.albedo.height as isize);
        let mut seen = vec![1.0_f32; self.depth.len()];
        let sideways = towards.xy().norm();
        if sideways < 1e-3 {
            return seen;
        }
        let ray = towards / sideways;
        let span = |ends: (f32, f32), depth: &f32| (ends.0.min(*depth), ends.1.max(*depth));
        let (lowest, highest) = self.depth.iter().fold((f32::MAX, f32::MIN), span);
        // Shadows soften with distance, so the strides can lengthen.
        let steps = successors(Some(1.0_f32), |step| Some(step + (0.2 * step).max(1.0)));
        for step in steps.take_while(|step| step * (ray.z - PENUMBRA / 2.0) < highest - lowest) {
            let end = step * ray;
            let (dx, dy) = (end.x.floor() as isize, end.y.floor() as isize);
            let (across, down) = (end.x - dx as f32, end.y - dy as f32);
            // Only the rays that are still over the picture.
            let (left, right) = ((-dx).max(0), width.min(width - 1 - dx));
            let (top, bottom) = ((-dy).max(0), height.min(height - 1 - dy));
            if left >= right || top >= bottom {
                break;
            }
            let (count, softness) = ((right - left) as usize, 1.0 / (PENUMBRA * step));
            for y in top..bottom {
                let start = y * width + left;
                let row = |x, y| &self.depth[(start + y * width + x) as usize..][..count];
                let (here, seen) = (row(0, 0), &mut seen[start as usize..][..count]);
                let (a, b) = (row(dx, dy), row(dx + 1, dy));
                let (c, d) = (row(dx, dy + 1), row(dx + 1, dy + 1));
                for x in 0..count {
                    let there = mix(mix(a[x], b[x], across), mix(c[x], d[x], across), down);
                    let clear = 0.5 + (here[x] + end.z - there) * softness;
                    // Unlike `min`, this is one SIMD instruction in wasm.
                    seen[x] = if clear < seen[x] { clear } else { seen[x] };
                }
            }
        }
        seen.into_iter().map(|share| share.max(0.0)).collect()
    }
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + share * (to - from)
}

fn direction(lamp: Lamp) -> Result<Vector3<f32>> {
    for (name, angle) in ["azimuth", "elevation"].into_iter().zip(lamp) {
        ensure!(angle.abs() <= 90.0, "the lamp's {name} must be from -90 to 90, not {angle}");
    }
    let [azimuth, elevation] = lamp.map(f32::to_radians);
    let level = elevation.cos();
    Ok(Vector3::new(azimuth.sin() * level, -elevation.sin(), azimuth.cos() * level))
}
