"""The front page: one live picture, and the contents."""

from dataclasses import replace

from bayes_lab.controls import COST_RATIO, PRIOR1, Values, centre_point, sigma_slider
from bayes_lab.i18n import _
from bayes_lab.lesson import Lesson, Preset
from bayes_lab.lessons.gaussians import classes_in_plane, two_class_problem
from bayes_lab.numbers import percent
from bayes_lab.scene import Axis, Chart, Readout, Scene, Script, View
from bayes_lab.scene.classes import draw_centres
from bayes_lab.scene.maps import posterior_map
from bayes_lab.scene.palette import class_names
from bayes_lab.scene.roc import bayes_roc_chart
from bayes_lab.shell import show

CONTROLS = (
    replace(PRIOR1, default=0.55),
    sigma_slider(0, 1.6),
    sigma_slider(1, 0.8),
    COST_RATIO,
    centre_point(0, (-1.5, 0)),
    centre_point(1, (1.2, 0.3)),
)

PRESETS = (
    Preset(_("Equal sigmas: a line"), {"sigma1": 1.2, "sigma2": 1.2}),
    Preset(_("A miss costs ten times more"), {"cost_ratio": 10}),
)


def scene(v: Values, view: View) -> Scene:
    classes = classes_in_plane(v)
    problem = two_class_problem(v, classes)
    result, names = problem.evaluate(), class_names(2)

    summary = _(
        "Two classes in the plane. The Bayes error is {error}.", error=percent(result.error)
    )
    plane = Axis("", -5, 5, ticks={}), Axis("", -3.2, 3.2, ticks={})
    chart = Chart("map", _("Posteriors"), view, *plane, summary=summary, equal=True)
    chart.class_points(*problem.sample(300), names)
    posterior_map(chart, problem, names)
    draw_centres(chart, classes)
    return Scene(
        [[chart], [bayes_roc_chart(view, classes, result)]],
        [Readout.error(result), Readout.risk(result)],
        script=lambda: Script.of_gaussians(problem),
        widths=(2, 1),
    )


LESSON = Lesson("home", CONTROLS, scene, PRESETS)

if __name__ == "__main__":
    show(LESSON.name)
