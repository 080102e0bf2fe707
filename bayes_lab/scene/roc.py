"""The ROC chart that several lessons show."""

from bayes_core import Evaluation

from ..i18n import _
from ..numbers import number
from .axis import Axis
from .chart import Chart
from .palette import INK, MUTED
from .view import View


def roc_chart(view: View, auc: float, grow: float = 1.0) -> Chart:
    """Its axes and the diagonal of guessing; the lesson adds the curves."""
    chart = Chart(
        "roc",
        _("ROC curve"),
        view,
        Axis.shares(_("False alarms")),
        Axis.shares(_("Hits")),
        summary=_("Hits against false alarms. The area under the curve is {auc}.", auc=number(auc)),
        grow=grow,
    )
    chart.line([0, 1], [0, 1], MUTED, 1, "dot")
    return chart


def mark_operating_point(
    chart: Chart, result: Evaluation, name: str, colour: str = INK, symbol: str = "circle"
) -> None:
    false_alarms, hits = result.confusion[:, 1]
    chart.points(false_alarms, hits, colour, 11, symbol, name=name, answer=colour == INK)
