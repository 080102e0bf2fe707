// A chart as an SVG or PNG file. Here Plotly draws all of it, map and points included.

import { download } from "./dom.js";
import { literal } from "./theme.js";

/** @param {import("./chart.js").Chart} chart @param {"svg" | "png"} format */
export async function saveImage(chart, format) {
  const [width, height] = [Math.max(760, chart.size[0]), Math.max(520, chart.size[1] + 60)];
  const options = { format, width, height, scale: format === "png" ? 2 : 1 };
  const image = await window.Plotly.toImage(wholeFigure(chart), options);
  download(`${chart.stage.setup.lesson}-${chart.name}.${format}`, image);
}

/** @param {import("./chart.js").Chart} chart */
function wholeFigure(chart) {
  const { theme } = chart.stage;
  const { traces, images } = chart.layers;
  const data = traces.map((trace) => {
    const copy = { ...trace, name: literal(trace.name ?? ""), showlegend: Boolean(trace.name) };
    if (trace.text) copy.text = trace.text.map(literal);
    if (trace.fillcolor) copy.fillcolor = theme.colour(trace.fillcolor);
    for (const part of ["line", "marker", "textfont"].filter((key) => trace[key])) {
      copy[part] = { ...trace[part], color: theme.colour(trace[part].color) };
    }
    return copy;
  });
  const layout = chart.layout();
  // Equal scales on the screen stay equal on a sheet of another shape.
  if (chart.panel.equal) {
    layout.xaxis.constrain = "domain";
    Object.assign(layout.yaxis, { scaleanchor: "x", constrain: "domain" });
  }
  const inline = ({ bitmap, source, ...image }) => ({ ...image, source: dataUrl(source) });
  return {
    data,
    layout: {
      ...layout,
      images: images.map(inline),
      title: { text: literal(chart.panel.title) },
      margin: { ...layout.margin, t: 48 },
      paper_bgcolor: theme.paper,
      showlegend: true,
    },
  };
}

/** @param {Uint8Array} png */
function dataUrl(png) {
  return `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(""))}`;
}
