"""The mathematics of Bayesian decisions: densities, posteriors, boundaries and error rates."""

from .costs import two_class_costs
from .density import Density
from .fitting import fit
from .gaussian import Gaussian
from .grid import Grid, Plane
from .messages import InputError, Message
from .mixture import Mixture
from .problem import Problem
from .rates import Evaluation, Method
from .roc import Roc, empirical_roc
from .rules import Intervals, QuadraticRule, Rule
from .windows import Parzen

__all__ = [
    "Density",
    "Evaluation",
    "Gaussian",
    "Grid",
    "InputError",
    "Intervals",
    "Message",
    "Method",
    "Mixture",
    "Parzen",
    "Plane",
    "Problem",
    "QuadraticRule",
    "Roc",
    "Rule",
    "empirical_roc",
    "fit",
    "two_class_costs",
]
