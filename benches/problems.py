"""The galleries and covered probes, as 8-bit pixels, on which wasm and the baseline are compared."""

import io
import zipfile
from dataclasses import dataclass
from functools import cache

from baseline import DATA, Array, cover, yale_b  # First: it sets NumPy's thread count.

import numpy as np
from PIL import Image

PROBES = 12
COVERED_SHARE = 0.4


@dataclass
class Problem:
    atoms: Array
    labels: Array
    probes: list[Array]


def orl() -> Problem:
    with zipfile.ZipFile(DATA / "att_faces.zip") as archive:

        def face(person: int, number: int) -> Array:
            suffix = f"/s{person}/{number}.pgm"
            name = next(name for name in archive.namelist() if f"/{name}".endswith(suffix))
            return np.asarray(Image.open(io.BytesIO(archive.read(name))).resize((46, 56), Image.BOX))

        people = range(1, 41)
        atoms = np.array([face(person, number) for person in people for number in range(1, 8)])
        others = np.array([face(person, number) for person in people for number in range(8, 11)])
    return Problem(atoms, np.repeat(people, 7), covered_sample(others))


@cache
def yale_faces() -> tuple[Array, Array, Array]:
    return yale_b(84, 96)


def yale() -> Problem:
    images, people, subsets = yale_faces()
    return Problem(images[subsets <= 2], people[subsets <= 2], covered_sample(images[subsets == 3]))


def covered_sample(faces: Array) -> list[Array]:
    rng, baboon = np.random.default_rng(0), Image.open(DATA / "baboon.png")
    evenly_spread = np.linspace(0, len(faces) - 1, PROBES).astype(int)
    return [cover(face, baboon, COVERED_SHARE, rng) for face in faces[evenly_spread]]


def real_matrix(name: str) -> Array:
    """A clip's frames as columns or, for a name such as "Yale B 11", all of that person's lights."""
    if name.startswith("Yale B"):
        images, people, _ = yale_faces()
        frames = images[people == int(name.split()[-1])]
    else:
        frames = np.load(DATA / f"clips/{name}.npz")["frames"]
    return np.ascontiguousarray(frames.reshape(len(frames), -1).T)


PROBLEMS = {"ORL": orl, "Yale B": yale}
