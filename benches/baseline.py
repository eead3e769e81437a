"""Native NumPy/OpenBLAS solvers to measure the wasm build against, on one thread.

They are tuned as a careful user would tune them: float32, a factorisation kept between
probes, a tuned penalty, over-relaxation, and singular values from the small Gram matrix. They are
also told the fewest steps that suffice, which no real solver knows. `python baseline.py` times
them on Extended Yale B, from the folder that OCCLUSION_LAB_DATA names; unset OPENBLAS_CORETYPE and
OPENBLAS_L2_SIZE for that command, as they hold OpenBLAS to an older kernel.
`python baseline.py SET.npz OUT.csv` writes `msr`'s predictions for a test set from Measure.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import csv
import io
import re
import sys
import time
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image

Array = np.ndarray
DATA = Path(os.environ.get("OCCLUSION_LAB_DATA", ""))
RELAX = 1.8


def yale_b(width: int, height: int) -> tuple[Array, Array, Array]:
    """Images, person numbers and lighting subsets (1 to 5)."""
    rows = []
    with zipfile.ZipFile(DATA / "CroppedYale.zip") as archive:
        for name in sorted(archive.namelist()):
            if match := re.search(r"yaleB(\d+)_P00A([+-]\d+)E([+-]\d+)\.pgm$", name):
                person, azimuth, elevation = map(int, match.groups())
                angle = np.degrees(np.arccos(np.prod(np.cos(np.radians([azimuth, elevation])))))
                image = Image.open(io.BytesIO(archive.read(name))).resize((width, height), Image.BOX)
                subset = 1 + sum(round(angle, 1) > limit for limit in (12, 25, 52, 77))
                rows.append((np.asarray(image), person, subset))
    images, people, subsets = map(np.array, zip(*rows))
    return images, people, subsets


def cover(image: Array, texture: Image.Image, share: float, rng: np.random.Generator) -> Array:
    """Paste a block, square where it fits, over `share` of the image at a random place."""
    height, width = image.shape
    wide = min(width, round((share * image.size) ** 0.5))
    tall = min(height, round(share * image.size / wide))
    top, left = rng.integers(height - tall + 1), rng.integers(width - wide + 1)
    covered = image.copy()
    covered[top : top + tall, left : left + wide] = texture.resize((wide, tall), Image.BOX)
    return covered


def unit(values: Array) -> Array:
    return (values / np.linalg.norm(values)).astype(np.float32)


def soft(values: Array, by: float) -> Array:
    return np.sign(values) * np.maximum(np.abs(values) - by, 0)


def svt(matrix: Array, by: float) -> Array:
    squares, vectors = np.linalg.eigh(matrix.T @ matrix)
    values = np.sqrt(np.maximum(squares, 1e-30))
    return matrix @ ((vectors * (np.maximum(values - by, 0) / values)) @ vectors.T)


class Regression:
    """min ‖Y − A(x)‖_* + λ‖x‖₁ (`msr`) or + λ/2 ‖x‖² (`nmr`), atoms and probe of unit norm."""

    def __init__(self, images: Array, labels: Array, method: str, lam: float) -> None:
        self.atoms = np.array([unit(image.ravel().astype(float)) for image in images])
        self.labels, self.sparse, self.lam = labels, method == "msr", lam
        self.mu = 0.33 * images[0].size ** 0.5
        self.shift = lam if self.sparse else lam / self.mu
        gram = self.atoms.astype(float) @ self.atoms.T.astype(float)
        self.inverse = np.linalg.inv(gram + self.shift * np.eye(len(gram)))

    def iterates(self, probe: Array) -> Iterator[Array]:
        error, dual = np.zeros_like(probe), np.zeros_like(probe)
        z = u = np.zeros(len(self.atoms))
        while True:
            x = self.inverse @ (self.atoms @ (probe - error - dual).ravel() + self.shift * (z - u))
            fit = (x.astype(np.float32) @ self.atoms).reshape(probe.shape)
            fit = RELAX * fit + (1 - RELAX) * (probe - error)
            error = svt(probe - fit - dual, 1 / self.mu)
            dual = dual + fit + error - probe
            if self.sparse:
                mixed = RELAX * x + (1 - RELAX) * z + u
                z = soft(mixed, self.lam / self.mu / self.shift)
                u = mixed - z
            yield z if self.sparse else x

    def objective(self, probe: Array, x: Array) -> float:
        x = x.astype(np.float32)
        residual = (probe - (x @ self.atoms).reshape(probe.shape)).astype(float)
        penalty = np.abs(x).sum() if self.sparse else x @ x / 2
        return float(np.linalg.svd(residual, compute_uv=False).sum() + self.lam * penalty)

    def calibrate(self, probe: Array) -> tuple[float, int]:
        """The optimum, and the fewest steps that come within 0.1% of it."""
        path = list(islice(self.iterates(probe), 300))
        best = self.objective(probe, path[-1])
        steps = next(n for n, x in enumerate(path, 1) if self.objective(probe, x) <= best * 1.001)
        return best, steps

    def classify(self, probe: Array, steps: int) -> int:
        x = next(islice(self.iterates(probe), steps - 1, None)).astype(np.float32)
        people = np.unique(self.labels)
        members = [np.flatnonzero((self.labels == person) & (x != 0)) for person in people]
        parts = np.array([x[m] @ self.atoms[m] for m in members]).reshape(-1, *probe.shape)
        rest = (probe if self.sparse else parts.sum(0)) - parts
        squares = np.linalg.eigvalsh(rest.transpose(0, 2, 1) @ rest)
        return int(people[np.sqrt(np.maximum(squares, 0)).sum(1).argmin()])


def predict(test_set: str, output: str, steps: int = 60) -> None:
    arrays = np.load(test_set)
    names, people = np.unique(arrays["labels"], return_inverse=True)
    model = Regression(arrays["gallery"], people, "msr", 0.05)
    guesses = [names[model.classify(unit(probe), steps)] for probe in arrays["probes"]]
    with open(output, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "label"), *zip(arrays["ids"], guesses)])


def main() -> None:
    images, people, subsets = yale_b(84, 96)
    rng, baboon = np.random.default_rng(0), Image.open(DATA / "baboon.png")
    probes = [unit(cover(image, baboon, 0.4, rng)) for image in images[subsets == 3][::76]]
    for method in ("msr", "nmr"):
        model = Regression(images[subsets <= 2], people[subsets <= 2], method, 0.05)
        steps = [model.calibrate(probe)[1] for probe in probes]
        start = time.perf_counter()
        for probe, count in zip(probes, steps):
            model.classify(probe, count)
        each = (time.perf_counter() - start) / len(probes) * 1e3
        print(f"{method}: {each:.0f} ms a probe, {np.mean(steps):.0f} steps")


if __name__ == "__main__":
    predict(*sys.argv[1:3]) if len(sys.argv) > 1 else main()
