"""scikit-learn and pyrpca on a job of sides.js. Prints what each run took."""

import json
import sys
import time
from collections.abc import Callable

import numpy as np
from pyrpca import rpca_pcp_ialm
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LinearRegression, Ridge

Array = np.ndarray
Fit = Callable[[Array], Array]


def since(start: float) -> float:
    return (time.process_time() - start) * 1e3


def refitting(atoms: Array, lam: float | None) -> Fit:
    """The estimator as it comes, which keeps nothing: each probe is a new target to fit."""
    model = Ridge(lam, fit_intercept=False) if lam else LinearRegression(fit_intercept=False)
    return lambda probe: model.fit(atoms.T, probe).coef_


def keeping(atoms: Array, lam: float | None) -> Fit:
    """Fits the identity once, which gives the Gram matrix's inverse. A probe is then two products."""
    gram, identity = (atoms @ atoms.T).astype(np.float64), np.eye(len(atoms))
    if lam:
        inverse = KernelRidge(lam, kernel="precomputed").fit(gram, identity).dual_coef_
    else:
        inverse = LinearRegression(fit_intercept=False).fit(gram, identity).coef_
    inverse = np.ascontiguousarray(inverse, np.float32)
    return lambda probe: inverse @ (atoms @ probe)


def classify(pictures: Array, labels: list[str], run: dict) -> dict[str, object]:
    """`crc` or `lrc`. Each person's atoms must lie together."""
    start = time.process_time()
    units = pictures.reshape(len(pictures), -1)
    units = units / np.linalg.norm(units, axis=1, keepdims=True)
    atoms, probes = np.split(units, [len(labels)])
    names = list(dict.fromkeys(labels))
    edges = [labels.index(name) for name in names[1:]]
    people = np.split(atoms, edges)
    fitter, is_crc = keeping if run["keeps"] else refitting, run["method"] == "crc"
    fits = [fitter(atoms, run["lambda"])] if is_crc else [fitter(own, None) for own in people]
    prepare_ms = since(start)

    def name(probe: Array) -> str:
        shares = np.split(np.concatenate([fit(probe) for fit in fits]), edges)
        misfits = np.array([np.linalg.norm(probe - x @ own) for x, own in zip(shares, people)])
        return names[np.argmin(misfits / [np.linalg.norm(x) for x in shares] if is_crc else misfits)]

    name(probes[0])
    start = time.process_time()
    named = [name(probe) for probe in probes]
    return {"ms": since(start) / len(probes), "prepareMs": prepare_ms, "named": named}


def recover(damaged: Array, truth: Array) -> dict[str, object]:
    start = time.process_time()
    lam = max(damaged.shape) ** -0.5
    low_rank, _ = rpca_pcp_ialm(damaged.astype(np.float64), lam, tol=1e-5, verbose=False)
    return {"ms": since(start), "error": np.linalg.norm(low_rank - truth) / np.linalg.norm(truth)}


def main() -> None:
    job = json.load(sys.stdin)
    file = job["pictures"]
    pictures = np.fromfile(file["path"], np.float32).reshape(-1, file["height"], file["width"])
    if job["task"] == "recover":
        print(json.dumps([recover(*pictures)]))
    else:
        print(json.dumps([classify(pictures, job["labels"], run) for run in job["runs"]]))


if __name__ == "__main__":
    main()
