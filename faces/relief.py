"""Frames a person's most frontal photo on the eyes, and estimates its depth from a face mesh."""

from dataclasses import dataclass

import numpy as np
from mediapipe.python.solutions.face_mesh import FaceMesh
from PIL import Image
from scipy import ndimage
from scipy.interpolate import RBFInterpolator
from scipy.spatial import ConvexHull

Array = np.ndarray

# src/gallery/studio.rs has the same working size and eyes.
WIDTH, HEIGHT = 56, 64
EYES = (0.29 * WIDTH + 0.34j * HEIGHT, 0.71 * WIDTH + 0.34j * HEIGHT)

# Landmarks of the mesh.
EYE_CORNERS = ([33, 133], [362, 263])
EYELIDS, LIPS = ([159, 386], [145, 374]), (13, 14)
CHEEKS, BROW, CHIN = [234, 454], 10, 152
# The mesh misses a face that fills a small picture.
PADDING, ZOOM = 30, 3
# At the mesh's full depth, the nose's shadow hides an eye.
RELIEF = 0.8


@dataclass
class Meshed:
    """A photo and its landmarks, as x, y and z in pixels, with z towards the camera."""

    photo: Array
    landmarks: Array

    def placement(self) -> tuple[complex, complex]:
        """A place in the frame, as x + iy, is at `origin + step * place` in the photo."""
        left, right = (complex(*self.landmarks[eye, :2].mean(0)) for eye in EYE_CORNERS)
        step = (right - left) / (EYES[1] - EYES[0])
        return left - step * EYES[0], step

    def framed_landmarks(self) -> Array:
        origin, step = self.placement()
        places = (self.landmarks[:, 0] + 1j * self.landmarks[:, 1] - origin) / step
        return np.stack([places.real, places.imag, self.landmarks[:, 2] / abs(step)], axis=1)

    def sources(self, zoom: int) -> Array:
        """The photo's row and column for each pixel of the frame, enlarged `zoom` times."""
        origin, step = self.placement()
        y, x = (np.indices((zoom * HEIGHT, zoom * WIDTH)) + 0.5) / zoom
        places = origin + step * (x + 1j * y)
        return np.stack([places.imag, places.real]) - 0.5

    def overhang(self, zoom: int) -> Array:
        """How far outside the photo each pixel of the frame lies."""
        sources = self.sources(zoom)
        last = np.reshape(self.photo.shape, (2, 1, 1)) - 1
        return np.linalg.norm(sources - np.clip(sources, 0, last), axis=0)


def meshed(photos: list[Image.Image]) -> list[Meshed]:
    """Those in which the model finds a face."""
    found = []
    with FaceMesh(static_image_mode=True) as model:
        for photo in photos:
            padded = Image.fromarray(np.pad(photo, PADDING, mode="edge"))
            width, height = padded.size
            large = padded.resize((ZOOM * width, ZOOM * height), Image.Resampling.BICUBIC)
            for face in model.process(np.asarray(large.convert("RGB"))).multi_face_landmarks or []:
                shares = np.array([(point.x, point.y, -point.z) for point in face.landmark])
                landmarks = shares * (width, height, width) - (PADDING, PADDING, 0)
                found.append(Meshed(np.asarray(photo, float), landmarks))
    return found


def awkwardness(face: Meshed) -> float:
    """In degrees: how far the head turns, with prices on a blink, a gape and a cut-off face."""
    points = face.framed_landmarks()
    across, down = points[CHEEKS[1]] - points[CHEEKS[0]], points[CHIN] - points[BROW]
    yaw, pitch = np.degrees(np.arctan2([across[2], down[2]], [across[0], down[1]]))
    y = points[:, 1]
    blink = max(0, 2.6 - np.mean(y[EYELIDS[1]] - y[EYELIDS[0]]))
    gape = max(0, y[LIPS[1]] - y[LIPS[0]])
    return float(np.hypot(yaw, 0.6 * pitch) + 6 * blink + 0.5 * gape + 25 * face.overhang(1).mean())


def framed_photo(face: Meshed) -> Array:
    """At twice the working size, which loses none of the photo's detail."""
    sharp = ndimage.map_coordinates(face.photo, face.sources(2), order=3, mode="nearest")
    # Repeating the photo's edge would leave streaks, so what lies beyond it goes out of focus.
    beyond = np.clip(face.overhang(2) / 2, 0, 1)
    return sharp + beyond * (ndimage.gaussian_filter(sharp, 4, mode="nearest") - sharp)


def depth_map(face: Meshed) -> Array:
    """At the working size and in its pixels, from 0 at the farthest."""
    points, margin = face.framed_landmarks(), 12
    y, x = np.indices((HEIGHT + 2 * margin, WIDTH + 2 * margin)) + 0.5 - margin
    spline = RBFInterpolator(points[:, :2], points[:, 2], smoothing=5)
    fine = spline(np.stack([x.ravel(), y.ravel()], axis=1)).reshape(x.shape)
    # Landmarks crowd at the face's outline, where the spline ripples. Only the middle stays fine.
    sides = ConvexHull(points[:, :2]).equations
    inside = -(np.stack([x, y, np.ones_like(x)], axis=-1) @ sides.T).max(axis=-1)
    middle = ndimage.gaussian_filter(np.clip((inside - 6) / 6, 0, 1), 1.5)
    smooth = ndimage.gaussian_filter(fine, 3, mode="nearest")
    depth = (smooth + middle * (fine - smooth))[margin:-margin, margin:-margin]
    return RELIEF * (depth - depth.min())
