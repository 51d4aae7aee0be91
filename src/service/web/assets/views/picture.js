// Saves a drawing as an SVG file that is complete by itself, without the page's style sheets.
import { download } from "../clipboard.js";
import { set, svg } from "../dom.js";

const STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
];

/**
 * @param {Element} element
 * @returns {Element}
 */
function styledCopy(element) {
  const copy = /** @type {Element} */ (element.cloneNode(element.childElementCount === 0));
  const style = getComputedStyle(element);
  copy.append(...[...element.children].map(styledCopy));
  return set(copy, Object.fromEntries(STYLES.map((name) => [name, style.getPropertyValue(name)])));
}

/**
 * @param {SVGSVGElement} drawing
 * @param {string} fileName
 */
export function savePicture(drawing, fileName) {
  const { width, height } = drawing.getBoundingClientRect();
  const fill = getComputedStyle(drawing).getPropertyValue("--well");
  const picture = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}` },
    svg("rect", { width, height, fill }),
    ...[...drawing.children].map(styledCopy),
  );
  download(new XMLSerializer().serializeToString(picture), fileName, "image/svg+xml");
}
