// Between an axis's values and pixels.

/** Plotly gives a log axis's range as powers of ten. @param {number} position @param {string} type */
export function unscaled(position, type) {
  return type === "log" ? 10 ** position : position;
}

/** @param {any} axis @param {number} start @param {number} end @returns {(value: number) => number} */
export function scale({ range: [low, high], type }, start, end) {
  const slope = (end - start) / (high - low);
  if (type === "log") return (value) => start + slope * (Math.log10(value) - low);
  return (value) => start + slope * (value - low);
}

/** @param {any} axis @param {number} along From 0 to 1. */
export function valueAt({ range: [low, high], type }, along) {
  const value = unscaled(low + along * (high - low), type);
  const grain = type === "log" ? (value * (high - low)) / 200 : (high - low) / 300;
  const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(grain)) + 1;
  return digits >= 1 ? Number(value.toPrecision(Math.min(17, digits))) : 0;
}
