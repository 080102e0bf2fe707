"""The peer: a posterior map and an ROC curve, as a Streamlit app is usually written."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.metrics import roc_curve

st.set_page_config(layout="wide")
prior = st.slider("Prior", 0.01, 0.99, 0.33, 0.005)

classes = np.repeat([0, 1, 2], 200)
means, sigmas = np.array([[-1.5, -1], [1.5, -0.5], [0, 2]]), np.array([[1.4], [0.8], [1.0]])
points = means[classes] + sigmas[classes] * np.random.default_rng(0).normal(size=(600, 2))
model = QuadraticDiscriminantAnalysis(priors=[prior, (1 - prior) / 2, (1 - prior) / 2])
model.fit(points, classes)

steps = np.linspace(-6, 6, 300)
nodes = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
posterior = model.predict_proba(nodes).reshape(300, 300, 3)
lines = {"contours_coloring": "lines", "ncontours": 3, "showscale": False}
picture = [
    go.Heatmap(x=steps, y=steps, z=posterior[:, :, 0]),
    go.Contour(x=steps, y=steps, z=posterior.argmax(axis=2), **lines),
    go.Scatter(x=points[:, 0], y=points[:, 1], mode="markers", marker_color=classes),
]
fpr, tpr, _ = roc_curve(classes == 0, model.predict_proba(points)[:, 0])

left, right = st.columns([3, 2])
left.plotly_chart(go.Figure(picture))
right.plotly_chart(go.Figure(go.Scatter(x=fpr, y=tpr)))
