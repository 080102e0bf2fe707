"""Cases with answers computed independently, in high precision. The file explains its format."""

import json
from pathlib import Path

import numpy as np
import pytest

from bayes_core import Gaussian, Problem

CASES = json.loads((Path(__file__).parent / "cases.json").read_text())["cases"]


def cases(kind):
    """Parametrises a test by `case`."""
    chosen = [case for case in CASES if case["kind"] == kind]
    return pytest.mark.parametrize("case", chosen, ids=[case["id"] for case in chosen])


def expected(case, name):
    tolerances = {"rel": case.get("rel_tol", 0), "abs": case.get("abs_tol", 0)}
    return pytest.approx(np.array(case["expected"][name]), **tolerances)


def vector(spec, n):
    match spec:
        case {"fill": value}:
            return np.full(n, float(value))
        case {"axis0": value}:
            return value * np.eye(1, n)[0]
        case {"linspace": ends}:
            return np.linspace(*ends, n)
    return np.array(spec, dtype=float)


def covariance(spec, n):
    match spec:
        case {"iso": variances} | {"diag": variances}:
            return variances
        case {"ar1": rho, "sd": sd}:
            lags = np.abs(np.subtract.outer(range(n), range(n)))
            return np.outer(vector(sd, n), vector(sd, n)) * rho**lags
    return spec


def problem_of(case):
    inputs = case["inputs"]
    n = inputs["n"]
    pairs = zip(inputs["means"], inputs["covs"], strict=True)
    densities = [Gaussian(vector(mean, n), covariance(cov, n)) for mean, cov in pairs]
    return Problem(densities, inputs["priors"], inputs.get("cost"))
