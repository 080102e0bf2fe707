"""Learning from a sample: fitted models, and honest estimates of their errors."""

from .budget import affordable_features, affordable_rows
from .em import EmStep
from .models import em_history, fit, fit_steps
from .options import FACTORS, MODELS, Options
from .validation import HeldOut, cross_validate, cross_validation_steps

__all__ = [
    "FACTORS",
    "MODELS",
    "EmStep",
    "HeldOut",
    "Options",
    "affordable_features",
    "affordable_rows",
    "cross_validate",
    "cross_validation_steps",
    "em_history",
    "fit",
    "fit_steps",
]
