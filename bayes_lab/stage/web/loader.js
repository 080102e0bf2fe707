// The stage component's entry point. The other modules arrive as text in its data, because a
// component outside an installed package has no folder that the browser could fetch them from.

/**
 * @param {Record<string, string>} sources
 * @returns {Promise<typeof import("./stage.js")>}
 */
function link(sources) {
  const urls = new Map();
  /** @type {(name: string) => string} */
  const urlOf = (name) => {
    if (!urls.has(name)) {
      const code = sources[name].replace(/from "\.\/(.+?)"/g, (_, file) => `from "${urlOf(file)}"`);
      const blob = new Blob([`${code}\n//# sourceURL=${name}`], { type: "text/javascript" });
      urls.set(name, URL.createObjectURL(blob));
    }
    return urls.get(name);
  };
  const styles = Object.keys(sources).filter((name) => name.endsWith(".css"));
  const sheet = document.head.appendChild(document.createElement("style"));
  sheet.textContent = styles.map((name) => sources[name]).join("\n");
  return import(urlOf("stage.js"));
}

/** @type {ReturnType<typeof link> | undefined} */
let linked;

/** @param {{data: Uint8Array, parentElement: HTMLElement}} component */
export default async function ({ data, parentElement }) {
  const setup = JSON.parse(new TextDecoder().decode(data.subarray(4)));
  linked ??= link(setup.modules);
  return (await linked).show(parentElement, setup);
}
