"""The playground: two to six Gaussian classes in the plane."""

from collections.abc import Sequence

import numpy as np

from bayes_core import Evaluation, Gaussian, Problem
from bayes_core.arrays import log
from bayes_core.bounds import error_bounds
from bayes_core.conics import Conic, Shape, conic_between
from bayes_core.roc import likelihood_ratio_roc
from bayes_lab.controls import PRIOR1, SEED, Point, Slider, Values
from bayes_lab.i18n import _, say
from bayes_lab.lesson import Lesson
from bayes_lab.lessons.boundaries import classes as playground
from bayes_lab.lessons.boundaries.equation import NAMES, latex_equation, plain_equation
from bayes_lab.lessons.boundaries.gallery import PRESETS
from bayes_lab.lessons.boundaries.pictures import CAMERA, VIEW, move_camera, picture
from bayes_lab.numbers import number, percent, tex
from bayes_lab.scene import Cell, Chart, Readout, Scene, Script, Table, View
from bayes_lab.scene.palette import class_names
from bayes_lab.scene.readouts import confusion_table
from bayes_lab.scene.roc import mark_operating_point, roc_chart
from bayes_lab.shell import show

CONTROLS = (
    VIEW,
    playground.CLASSES,
    playground.COVARIANCE,
    PRIOR1,
    playground.EDIT,
    *playground.CLASS_CONTROLS,
    Point("probe", _("Probe"), -50, 50, default=(0.2, -2.4), place="more"),
    Slider("points", _("Sample size"), 0, 1000, step=10, integer=True, default=400, place="more"),
    SEED,
    *CAMERA,
)


def scene(v: Values, view: View) -> Scene:
    problem, classes = playground.problem_of(v)
    names, result = class_names(len(classes)), problem.evaluate(tolerance=view.tolerance)
    weights = problem.priors * problem.costs.max(axis=1)
    # With more than two classes, the boundary named is that of the two best at the probe.
    i, j = sorted(np.argsort(-problem.scores([v.probe])[:, 0], kind="stable")[:2].tolist())
    conic = conic_between(classes[i], classes[j], (weights[i], weights[j]))
    shape = NAMES[conic.shape]
    summary = _(
        "Gaussian classes in the plane. Boundary: {shape}. Error: {error}.",
        shape=shape,
        error=percent(result.error),
    )

    pair = _("classes {i} and {j}", i=i + 1, j=j + 1)
    readouts = [
        Readout("shape", _("Boundary"), conic.shape.value, shape, pair),
        Readout.error(result),
        Readout.risk(result),
    ]
    tables = [
        probe_table(v, problem, classes),
        confusion_table(result, list(playground.NUMBERS)[: len(names)]),
    ]
    side: Sequence[Chart | Table] = tables
    if len(classes) == 2:
        readouts += bounds(v, problem, classes, result)
        side = [roc(v, classes, result, view), *tables]
    return Scene(
        columns=[[picture(v, problem, classes, summary, view)], side],
        readouts=readouts,
        notes=notes(conic, result, names),
        formula=lambda: formula(v, classes, weights.tolist(), conic),
        script=lambda: Script.of_gaussians(problem),
    )


def bounds(
    v: Values, problem: Problem, classes: Sequence[Gaussian], result: Evaluation
) -> list[Readout]:
    """The bounds are on the rule that makes the fewest errors, whatever the costs are now."""
    plain = result if v.cost_ratio == 1 else Problem(classes, problem.priors).evaluate()
    found, detail = error_bounds(classes[0], classes[1], v.prior1), _("upper bound")
    return [
        Readout.error(plain, "error_01", _("Error, 0-1 rule")),
        Readout("chernoff", _("Chernoff"), found.chernoff, percent(found.chernoff, 4), detail),
        Readout(
            "bhattacharyya",
            _("Bhattacharyya"),
            found.bhattacharyya,
            percent(found.bhattacharyya, 4),
            detail,
        ),
    ]


def roc(v: Values, classes: Sequence[Gaussian], result: Evaluation, view: View) -> Chart:
    key = tuple((v[f"centre{k + 1}"], playground.shape_of(v, k)) for k in (0, 1))
    curve = view.remember("roc", key, lambda: likelihood_ratio_roc(classes[0], classes[1]))
    chart = roc_chart(view, curve.auc)
    chart.line(curve.fpr, curve.tpr, answer=True)
    chart.labels(1, 0, [_("AUC {auc}", auc=number(curve.auc, 4))], position="top left", answer=True)
    mark_operating_point(chart, result, _("Bayes"))
    return chart


def probe_table(v: Values, problem: Problem, classes: Sequence[Gaussian]) -> Table:
    costs = problem.costs.max(axis=1)
    distances = [gaussian.mahalanobis_squared([v.probe])[0] for gaussian in classes]
    terms = np.array([distances, [g.log_det for g in classes], -2 * log(problem.priors * costs)])
    posterior, winner = problem.posterior([v.probe])[0], problem.decide([v.probe])[0]
    rows = [
        [
            Cell(str(k + 1), of_class=k),
            *(Cell(number(round(term, 2), 4), term) for term in terms[:, k].tolist()),
            Cell(number(round(score, 2), 4), score, f"score{k + 1}", strong=bool(k == winner)),
            Cell(percent(posterior[k], 2), posterior[k], f"posterior{k + 1}"),
        ]
        for k, score in enumerate(terms.sum(axis=0).tolist())
    ]
    weight = "−2 ln P" if (costs == 1).all() else "−2 ln cP"
    header = ["k", "d²", "ln det C", weight, _("Score"), "P(k|x)"]
    return Table("probe", _("At the probe ◯, the lowest score wins"), header, rows)


def notes(conic: Conic, result: Evaluation, names: Sequence[str]) -> list[str]:
    unchosen = [say(name) for k, name in enumerate(names) if not result.confusion[:, k].any()]
    lines: list[str] = (
        [_("Never chosen: {classes}.", classes=", ".join(unchosen))] if unchosen else []
    )
    if conic.shape != Shape.NONE:
        lines.append(_("Boundary: {equation}", equation=plain_equation(conic)))
    return lines


def formula(v: Values, classes: Sequence[Gaussian], weights: Sequence[float], conic: Conic) -> str:
    lines = [r"g_k(x) &= (x-\mu_k)^\top C_k^{-1}(x-\mu_k) + \ln\det C_k - 2\ln\big(c_k P(k)\big)"]
    for k, (gaussian, weight) in enumerate(zip(classes, weights, strict=True), 1):
        terms = (
            gaussian.mahalanobis_squared([v.probe])[0],
            gaussian.log_det,
            -2 * float(log(weight)),
        )
        lines.append(
            rf"g_{k}({tex(v.probe[0])},\ {tex(v.probe[1])}) &= {tex(terms[0], 4)}"
            rf" {tex(terms[1], 4, signed=True)} {tex(terms[2], 4, signed=True)} = {tex(sum(terms), 4)}"
        )
    if conic.shape != Shape.NONE:
        lines.append(rf"\text{{{say(NAMES[conic.shape])}}}&:\ {latex_equation(conic)}")
    return r"\begin{aligned}" + r"\\".join(lines) + r"\end{aligned}"


LESSON = Lesson(
    "boundaries",
    CONTROLS,
    scene,
    PRESETS,
    {**playground.MOVES, "camera": move_camera},
    playground.for_class_count,
)

if __name__ == "__main__":
    show(LESSON.name)
