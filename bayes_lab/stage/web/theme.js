// Colours and sizes for what CSS cannot reach: canvases and Plotly.

const INK = "#1d2433";
const MUTED = "#7a8499";
const PAPER = "#ffffff";

export class Theme {
  /**
   * @param {{dark: Record<string, string>, colours: string[], symbols: string[]}} palette
   * @param {HTMLElement} root @param {boolean} projector
   */
  constructor(palette, root, projector) {
    const style = getComputedStyle(root);
    this.palette = palette;
    // Light text means a dark page. Streamlit's own word on that can be wrong on a first load.
    this.dark = Number(style.color.match(/[\d.]+/g)?.[1]) > 128;
    this.font = style.fontFamily;
    this.fontSize = projector ? 18 : 13;
    this.weight = projector ? 1.6 : 1;
    this.ink = this.colour(INK);
    this.muted = this.colour(MUTED);
    this.paper = this.colour(PAPER);
    this.key = `${this.dark} ${projector}`;
  }

  /** @param {string} light A colour of the light theme, as scenes give them. */
  colour(light) {
    return (this.dark && this.palette.dark[light]) || light;
  }

  /** @param {number} k */
  classMarker(k) {
    const { colours, symbols } = this.palette;
    return { color: colours[k % colours.length], symbol: symbols[k % symbols.length], size: 9 };
  }

  /** @param {any} axis As Python gave it. */
  axis(axis) {
    const labelled = axis.tickvals?.length !== 0;
    return {
      gridcolor: `${this.muted}26`,
      linecolor: `${this.muted}80`,
      showline: labelled,
      showticklabels: labelled,
      zeroline: false,
      automargin: labelled && "left",
      exponentformat: "power",
      ticklabelstandoff: 2,
      ...axis,
      range: [...axis.range],
      ticktext: axis.ticktext?.map(literal),
      title: { text: literal(axis.title.text), standoff: 2, font: { size: this.fontSize } },
    };
  }

  /** What every Plotly layout starts from. */
  layout() {
    return {
      font: { family: this.font, size: this.fontSize, color: `${this.ink}c8` },
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      showlegend: false,
    };
  }
}

/** Plotly reads tags and dollar signs in any text. @param {string} text */
export function literal(text) {
  return text.replace(/[&<>$]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
