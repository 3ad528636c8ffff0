#!/usr/bin/python3
"""Speed baseline: batch hidden-structure MaxEnt in vectorised NumPy with SciPy's L-BFGS-B.

Reads tableau files in Pater & Prickett's layout (UR,SR,p,HR,constraints...) with one
attested form per input, and prints the mean time of one fit. Reading is not timed.
Needs Debian's python3-scipy.

    numpy_maxent.py ts52.csv --runs 100
"""
import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"
for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):  # these pin NumPy to a slow kernel
    os.environ.pop(name, None)

import argparse
import csv
import json
import time

import numpy as np
from scipy.optimize import minimize


class Candidates:
    """Violation rows, grouped by tableau."""

    def __init__(self, violations: np.ndarray, tableau: np.ndarray) -> None:
        self.violations = violations
        self.tableau = tableau
        self.starts = np.flatnonzero(np.r_[1, np.diff(tableau)])

    def compute_log_partition(self, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each tableau's log partition, and expected violations summed over tableaux."""
        harmony = -self.violations @ weights
        best = np.maximum.reduceat(harmony, self.starts)
        mass = np.exp(harmony - best[self.tableau])
        total = np.add.reduceat(mass, self.starts)
        return best + np.log(total), (mass / total[self.tableau]) @ self.violations


def read_tableaux(path: str) -> tuple[Candidates, Candidates]:
    """All candidates, and those consistent with the data."""
    with open(path, newline="") as file:
        header, *rows = csv.reader(file)
    violations, tableau, attested = [], [], []
    index, probability = -1, 0.0
    for row in rows:
        if row[0]:
            index += 1
        elif row[1]:
            probability = float(row[2])
        else:
            violations.append([float(cell) for cell in row[4 : len(header)]])
            tableau.append(index)
            attested.append(probability > 0)
    v, t, a = np.array(violations), np.array(tableau), np.array(attested)
    return Candidates(v, t), Candidates(v[a], t[a])


def fit_and_check(all_candidates: Candidates, attested: Candidates, start: np.ndarray) -> bool:
    tableau_count = len(all_candidates.starts)

    def compute_loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        log_z, expected = all_candidates.compute_log_partition(weights)
        log_data, observed = attested.compute_log_partition(weights)
        return (log_z - log_data).sum() / tableau_count, (observed - expected) / tableau_count

    weights = minimize(compute_loss, start, jac=True, method="L-BFGS-B", bounds=[(0, None)] * len(start)).x
    log_p = attested.compute_log_partition(weights)[0] - all_candidates.compute_log_partition(weights)[0]
    return bool(np.exp(log_p).min() > 0.9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+")
    parser.add_argument("--runs", type=int, default=10, help="random starts per file")
    args = parser.parse_args()
    problems = [read_tableaux(path) for path in args.files]
    rng = np.random.default_rng(0)
    start_time = time.perf_counter()
    results = [
        fit_and_check(all_candidates, attested, rng.uniform(0, 10, all_candidates.violations.shape[1]))
        for all_candidates, attested in problems
        for _ in range(args.runs)
    ]
    milliseconds = 1000 * (time.perf_counter() - start_time) / len(results)
    print(json.dumps({"runs": len(results), "successes": sum(results), "msPerRun": round(milliseconds, 3)}))


if __name__ == "__main__":
    main()
