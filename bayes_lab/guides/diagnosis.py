"""The tour and the exercises of `diagnosis`."""

import numpy as np

from bayes_core import two_class_costs
from bayes_core.count_table import CountTable

from ..guide import Calculation, Goal, Guide, Question, Step
from ..i18n import _
from ..numbers import tex


def find_the_risk(rng: np.random.Generator) -> Question:
    healthy, sick = 5 * rng.integers([6, 3, 1], [13, 7, 3]), rng.integers([1, 3, 6], [4, 9, 15])
    cost = int(rng.integers(2, 9))
    table = CountTable([healthy, sick], two_class_costs(cost))
    risk = table.evaluate().risk
    terms = "+".join(rf"\min({h}, {cost * s})" for h, s in zip(healthy, sick, strict=True))
    return Question(
        _(
            "A test has three results. The numbers of healthy people with each result are {healthy},"
            " and the numbers of sick people are {sick}."
            " A false alarm costs 1 and a miss costs {cost}. What is the Bayes risk, per person?",
            healthy=", ".join(map(str, healthy)),
            sick=", ".join(map(str, sick)),
            cost=cost,
        ),
        risk,
        hint=_(
            "In each cell you pay either for its healthy people or for its sick ones. Take the cheaper."
        ),
        solution=_(
            "Multiply the sick by {cost}, take the smaller loss in each cell, and divide by the"
            " number of people: ${steps}$.",
            cost=cost,
            steps=rf"\frac{{{terms}}}{{{table.totals.sum():.0f}}} = {tex(risk, 4)}",
        ),
    )


GUIDE = Guide(
    tour=[
        Step(
            _(
                "In each cell, side with the majority. The sick outnumber the healthy only at x = 5."
            ),
            {},
        ),
        Step(
            _(
                "Let a miss cost 3. The 8 sick at x = 4 now weigh 24 against 20, and that cell turns."
            ),
            {"cost_ratio": 3},
        ),
        Step(
            _("At 11, cell 2 has turned but cell 3 has not. No threshold on x gives this region."),
            {"cost_ratio": 11},
        ),
        Step(
            _(
                "Cells turn in order of likelihood ratio: 5, 4, 2, 3. That order gives the highest ROC polygon."
            ),
            {"cost_ratio": 13},
        ),
        Step(
            _("When the sick lie at both extremes, ordering by x is little better than a coin."),
            {"counts": ((2, 9), (20, 4), (56, 3), (20, 5), (2, 9))},
        ),
    ],
    exercises=[
        Calculation(find_the_risk),
        Goal(
            _("Make Bayes say “sick” at x = 2, 4 and 5, and nowhere else."),
            lambda v, shown: shown.region == "2, 4, 5",
            hint=_(
                "A cell turns when the cost of a miss exceeds its healthy count divided by its sick count."
            ),
            solution=_(
                "With the opening table, cell 2 turns at 20/2 = 10 and cell 3 at 50/4 = 12.5."
                " Any cost between them will do, such as 11."
            ),
            values={"cost_ratio": 11},
        ),
    ],
)
