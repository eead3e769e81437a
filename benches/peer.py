"""Puts the peers at the service of peer.js: a JSON line in names a call, a line out answers."""

import base64
import json
import sys
import time

from baseline import Array, Regression, unit  # First: it sets NumPy's thread count.
from problems import PROBLEMS, real_matrix

import numpy as np
from pyrpca import rpca_pcp_ialm


def encode(image: Array) -> str:
    return base64.b64encode(image.tobytes()).decode()


class Peer:
    def load(self, name: str) -> dict[str, object]:
        self.problem = PROBLEMS[name]()
        self.probes = [unit(probe) for probe in self.problem.probes]
        height, width = self.probes[0].shape
        return {
            "width": width,
            "height": height,
            "labels": [str(label) for label in self.problem.labels],
            "atoms": [encode(atom) for atom in self.problem.atoms],
            "probes": [encode(probe) for probe in self.problem.probes],
        }

    def calibrate(self, method: str, lam: float) -> list[int]:
        """Finds each probe's optimum, and returns the fewest steps that suffice for each."""
        self.model = Regression(self.problem.atoms, self.problem.labels, method, lam)
        self.optima, self.steps = zip(*map(self.model.calibrate, self.probes))
        return list(self.steps)

    def time(self) -> list[float]:
        """Milliseconds to classify each probe."""
        times = []
        for probe, steps in zip(self.probes, self.steps):
            start = time.perf_counter()
            self.model.classify(probe, steps)
            times.append((time.perf_counter() - start) * 1e3)
        return times

    def excess(self, coefficients: list[list[float]]) -> list[float]:
        """How far another solver's objectives lie above the optima, as shares of them."""
        return [
            self.model.objective(probe, np.array(x)) / optimum - 1
            for probe, x, optimum in zip(self.probes, coefficients, self.optima, strict=True)
        ]

    def split(self, name: str) -> dict[str, object]:
        """A real matrix, with pyrpca's time on it and the objective that it reaches."""
        levels = real_matrix(name)
        matrix, lam = levels.astype(float), len(levels) ** -0.5
        start = time.process_time()
        low_rank, _ = rpca_pcp_ialm(matrix, lam, tol=1e-5, verbose=False)
        return {
            "ms": (time.process_time() - start) * 1e3,
            "objective": np.linalg.norm(low_rank, "nuc") + lam * np.abs(matrix - low_rank).sum(),
            "height": levels.shape[0],
            "width": levels.shape[1],
            "levels": encode(levels),
        }


def main() -> None:
    peer = Peer()
    for line in sys.stdin:
        call, *arguments = json.loads(line)
        print(json.dumps(getattr(peer, call)(*arguments)), flush=True)


if __name__ == "__main__":
    main()
