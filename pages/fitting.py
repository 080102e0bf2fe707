"""Models fitted to a sample from a known truth, and judged against that truth."""

from dataclasses import replace

from bayes_lab.controls import PRIOR1, SEED, Choice, Slider, Values
from bayes_lab.i18n import _
from bayes_lab.lesson import Lesson, Preset
from bayes_lab.lessons.fitting import experiment, repeats, views
from bayes_lab.lessons.fitting.experiment import Draw, Recipe, Trial
from bayes_lab.models import COMPONENTS, FACTORS, MODEL, MODEL_NAMES
from bayes_lab.numbers import number, percent, tex
from bayes_lab.scene import Readout, Scene, Script, View
from bayes_lab.scene.palette import YOURS
from bayes_lab.shell import show
from bayes_lab.truths import TRUTH

VIEWS = {
    "models": (_("Five models"), views.side_by_side),
    "confidence": (_("Confidence"), views.confidence),
    "resamples": (_("20 samples"), repeats.resamples),
    "curves": (_("Learning curves"), repeats.curves),
    "em": (_("EM, step by step"), views.em),
}

CONTROLS = (
    Choice(
        "view", _("View"), {name: label for name, (label, draw) in VIEWS.items()}, default="models"
    ),
    TRUTH,
    Slider("size", _("Sample size"), 10, 1000, log=True, integer=True, default=150),
    Slider(
        "step",
        _("EM step"),
        0,
        views.LAST_STEP,
        integer=True,
        default=0,
        when=lambda v: v.view == "em",
    ),
    replace(MODEL, default="mixture", when=lambda v: v.view != "em"),
    replace(FACTORS, when=lambda v: v.view != "em"),
    replace(COMPONENTS, default=3),
    PRIOR1,
    replace(SEED, place="panel"),
)

PRESETS = (
    Preset(
        _("Naive Bayes works, though dependent"), {"truth": "echo", "model": "naive", "size": 40}
    ),
    Preset(
        _("Naive Bayes is overconfident"),
        {"truth": "echo", "model": "naive", "size": 500, "view": "confidence"},
    ),
    Preset(_("Naive Bayes is a coin"), {"truth": "crossed", "model": "naive", "size": 200}),
    Preset(_("Rings defeat a line"), {"truth": "rings", "model": "lda", "factors": "histogram"}),
    Preset(_("Too flexible for its sample"), {"truth": "shared", "size": 30, "view": "resamples"}),
    Preset(
        _("The simple model learns first"), {"truth": "shared", "view": "curves", "model": "lda"}
    ),
    Preset(_("EM wraps a ring"), {"truth": "rings", "view": "em", "components": 6, "size": 400}),
)


def scene(v: Values, view: View) -> Scene:
    draw, model = Draw.of(v), "mixture" if v.view == "em" else v.model
    how = experiment.recipe(model, v) + ((("steps", v.step),) if v.view == "em" else ())
    chosen = experiment.trial(draw, how, view.live)
    picture = VIEWS[v.view][1](v, draw, chosen, view)
    floor = experiment.bayes_floor(v.truth, v.prior1, view.live)
    share = float(chosen.fitted.priors[0])
    whose = _("{model}: true error", model=MODEL_NAMES[model])
    true = Readout.error(
        chosen.result, "true_error", whose if v.view == "models" else _("True error"), YOURS
    )
    if view.live and experiment.is_quick(how):
        true = replace(
            true, text="≈ " + percent(chosen.result.error, 2), detail=_("of a quick fit")
        )
    return Scene(
        columns=picture.columns,
        widths=picture.widths,
        readouts=[
            Readout.error(floor, label=_("Bayes floor")),
            Readout.risk(floor),
            true,
            Readout(
                "training_error",
                _("Training error"),
                chosen.training_error,
                percent(chosen.training_error),
                _(
                    "{wrong} of {count}",
                    wrong=round(chosen.training_error * chosen.counted),
                    count=chosen.counted,
                ),
                YOURS,
            ),
            *picture.readouts,
            Readout(
                "prior1_estimate",
                _("Estimate of P(1)"),
                share,
                number(share),
                f"N₁/N = {round(share * v.size)}/{v.size}",
            ),
        ],
        notes=[picture.note, *chosen.fitted.notes[:1]],
        formula=lambda: formula(model, v, chosen, floor.error),
        script=lambda: script(draw, how),
    )


def formula(model: str, v: Values, chosen: Trial, floor: float) -> str:
    density = {
        "lda": r"\mathcal N(x;\ \hat\mu_k,\ \hat C)",
        "qda": r"\mathcal N(x;\ \hat\mu_k,\ \hat C_k)",
        "naive": r"\hat p(x_1|k)\,\hat p(x_2|k)",
        "mixture": r"\sum_j w_{kj}\,\mathcal N(x;\ \mu_{kj},\ C_{kj})",
        "parzen": r"\frac{1}{N_k V}\sum_i K\!\left(\frac{x-x_i}{h}\right)",
    }[model]
    share, error = chosen.fitted.priors[0], chosen.result.error
    return (
        rf"\hat P(1) = \frac{{{round(share * v.size)}}}{{{v.size}}},\qquad \hat p(x|k) = {density},\qquad"
        rf" \underbrace{{{error:.3f}}}_{{\text{{{_('true error')}}}}}"
        rf" \approx \underbrace{{{floor:.3f}}}_{{\text{{{_('Bayes floor')}}}}}"
        rf" + \underbrace{{{tex(max(0, round(error, 3) - round(floor, 3)))}}}_{{\text{{{_('excess')}}}}}"
    )


def script(draw: Draw, how: Recipe) -> Script:
    settings = ", ".join(f"{name}={value!r}" for name, value in how)
    return Script(
        [
            "from bayes_core import Gaussian, Mixture, Problem, fit",
            "from bayes_core.fitting.learning import draw_sample, training_error, true_error",
            "from bayes_core.ring import Ring",
        ],
        [
            "truth = Problem(",
            "    [",
            *(f"        {density!r}," for density in draw.truth.densities),
            "    ],",
            f"    priors={draw.truth.priors.tolist()},",
            ")",
            f"X, y = draw_sample(truth, {draw.size}, seed={draw.seed})",
            f"fitted = fit(X, y, {settings})",
        ],
        {
            "error": f"truth.evaluate(tolerance={experiment.FLOOR_TOLERANCE}).error",
            "risk": f"truth.evaluate(tolerance={experiment.FLOOR_TOLERANCE}).risk",
            "true_error": f"true_error(truth, fitted, {experiment.SETTLED_TOLERANCE}).error",
            "training_error": "training_error(fitted, X, y)",
            "prior1_estimate": "fitted.priors[0]",
        },
    )


LESSON = Lesson("fitting", CONTROLS, scene, PRESETS)

if __name__ == "__main__":
    show(LESSON.name)
