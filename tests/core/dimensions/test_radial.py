import math
from decimal import Decimal, localcontext

import numpy as np
import pytest
from scipy import integrate, stats

from bayes_core import InputError
from bayes_core.dimensions import RadialLaw, log_shell_volume, log_solid_angle, outer_share
from tests.reference import cases, expected

PI = Decimal("3.14159265358979323846264338327950288419716939937510")


@cases("chi_moments")
def test_moments_match_the_reference(case):
    laws = [RadialLaw(n, case["inputs"]["sigma"]) for n in case["inputs"]["n"]]
    assert [law.mean for law in laws] == expected(case, "mean")
    assert [law.sd for law in laws] == expected(case, "sd")
    assert [law.moment(3) for law in laws] == expected(case, "m3")


@pytest.mark.parametrize("n", [2, 50, 198, 200, 1000, 10_000])
def test_mean_and_sd_keep_their_digits(n):
    with localcontext(prec=45):
        # For even n, the ratio of gammas is a binomial coefficient.
        mean = (2 * PI).sqrt() * (n // 2) * math.comb(n, n // 2) / 2**n
        sd = (n - mean**2).sqrt()
    law = RadialLaw(n, 3)
    assert law.mean == pytest.approx(3 * float(mean), rel=1e-11)
    assert law.sd == pytest.approx(3 * float(sd), rel=1e-10)


@pytest.mark.parametrize("n", [1, 2, 7, 1000, 10_000])
def test_the_radial_law_is_a_scaled_chi(n):
    law, chi = RadialLaw(n, 0.3), stats.chi(n, scale=0.3)
    shares = np.array([1e-9, 0.1, 0.5, 0.999])
    r = np.r_[-1, 0, chi.ppf(shares)]
    assert law.pdf(r) == pytest.approx(chi.pdf(r), rel=1e-9)
    assert law.cdf(r) == pytest.approx(chi.cdf(r), rel=1e-9)
    assert law.quantile(shares) == pytest.approx(r[2:])
    assert integrate.quad(law.pdf, r[2], r[5])[0] == pytest.approx(0.999)
    assert law.moment(4) == pytest.approx(0.3**4 * n * (n + 2))


def test_solid_angles_and_volumes():
    assert np.exp(log_solid_angle([1, 2, 3])) == pytest.approx([2, 2 * np.pi, 4 * np.pi])
    step = log_solid_angle(10_000) - log_solid_angle(9998)
    assert step == pytest.approx(np.log(2 * np.pi / 9998))
    assert np.exp(log_shell_volume(3, 2)) == pytest.approx(4 / 3 * np.pi * 8)
    assert np.exp(log_shell_volume(2, 4, 0.25)) == pytest.approx(np.pi * (16 - 9))
    assert np.isfinite(log_shell_volume(10_000, 100, 1e-9))


def test_the_outer_share_from_no_depth_to_the_whole_ball():
    assert outer_share(3, [0, 0.5, 1]) == pytest.approx([0, 0.875, 1])
    assert outer_share(10_000, 1e-20) == pytest.approx(1e-16, rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: RadialLaw(0), "whole number"),
        (lambda: RadialLaw(2.5), "whole number"),
        (lambda: RadialLaw(2, 0), "sigma"),
        (lambda: RadialLaw(2).moment(-2), "does not exist"),
        (lambda: RadialLaw(2).quantile(2), "from 0 to 1"),
        (lambda: outer_share(2, 1.5), "from 0 to 1"),
        (lambda: log_shell_volume(2, -1), "radius"),
    ],
)
def test_bad_input_is_explained(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
