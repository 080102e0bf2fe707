"""The tour and the exercises of `optimality`."""

import numpy as np

from bayes_core.count_table import CountTable
from bayes_core.drawn_rules import between_thresholds
from bayes_core.excess import Excess

from ..guide import Calculation, Goal, Guide, Question, Step
from ..i18n import _
from ..numbers import tex


def find_the_excess(rng: np.random.Generator) -> Question:
    tenths = 1 + rng.multinomial(7, [1 / 3] * 3)
    first = np.array([rng.integers(6, 10), rng.integers(1, 5), rng.integers(1, 5)])
    table = CountTable([tenths * first, tenths * (10 - first)])
    # The rule says class 2 at x = 3 alone, which is wrong at x = 2 only.
    excess = Excess.of(table.evaluate(between_thresholds([2.5], [0, 1])), table.evaluate()).risk
    return Question(
        _(
            "A feature takes the values 1, 2 and 3, with probabilities {chances}. At these values the"
            " posteriors of class 1 are {posteriors}. Your rule says class 2 at $x = 3$ and class 1 elsewhere."
            " By how much does its error exceed the Bayes error?",
            chances=", ".join(map(str, tenths / 10)),
            posteriors=", ".join(map(str, first / 10)),
        ),
        excess,
        hint=_("Only the values at which you pick the less probable class add anything."),
        solution=_(
            "You disagree with Bayes only at $x = 2$. Multiply its probability by the gap between the"
            " posteriors: ${steps}$.",
            steps=rf"{tenths[1] / 10}\cdot({(10 - first[1]) / 10} - {first[1] / 10}) = {tex(excess)}",
        ),
    )


GUIDE = Guide(
    tour=[
        Step(
            _(
                "Any rule errs on each class outside that class's own region. Your error is the coloured area."
            ),
            {"step": "1"},
        ),
        Step(
            _("Move your thresholds as you like: the area under the lower curve is always paid."),
            {"step": "2"},
        ),
        Step(
            _(
                "The rest is the red excess. Drag your thresholds onto the crossings: it shrinks to zero, never below."
            ),
            {"step": "4"},
        ),
        Step(
            _(
                "The same holds in the plane. Bend your boundary: it can match Bayes', but not beat it."
            ),
            {"view": "plane", "boundary": "bent", "step": "3"},
        ),
        Step(
            _(
                "With more classes, count the right answers. No rule earns more than the highest curve."
            ),
            {"classes": "3", "threshold2": 3, "step": "4"},
        ),
    ],
    exercises=[
        Calculation(find_the_excess),
        Goal(
            _(
                "With two features and a bent boundary, bring your excess under 0.2% while the Bayes error is over 5%."
            ),
            lambda v, shown: (
                (v.view, v.classes, v.boundary) == ("plane", "2", "bent")
                and shown.excess < 0.002
                and shown.error > 0.05
            ),
            hint=_("Your boundary is the circle through your three points. What shape is Bayes'?"),
            solution=_(
                "With unequal sigmas the Bayes boundary is a circle too, so put all three points on it,"
                " well apart: for the opening classes, near (1.7, −1.6), (−0.4, 0.5) and (1.7, 2.5)."
            ),
            values={
                "view": "plane",
                "boundary": "bent",
                "point1": (1.7, -1.6),
                "point2": (-0.4, 0.5),
                "point3": (1.7, 2.5),
            },
        ),
    ],
)
