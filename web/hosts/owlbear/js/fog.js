// @ts-check
// Whether a point lies under the scene's drawn fog.
/** @import { Item, Vector2 } from "@owlbear-rodeo/sdk" */
import { Command, isCurve, isPath, isShape } from "@owlbear-rodeo/sdk";

const { MOVE, LINE, QUAD, CONIC, CUBIC, CLOSE } = Command;
const LETTERS = { [MOVE]: "M", [LINE]: "L", [QUAD]: "Q", [CONIC]: "Q", [CUBIC]: "C", [CLOSE]: "Z" };

/** From an item's own measures to the scene's. */
export const placing = (/** @type {Item} */ { position, rotation, scale }) =>
  new DOMMatrix().translate(position.x, position.y).rotate(rotation).scale(scale.x, scale.y);

/** An item's outline as SVG. Curves are taken as straight, and a hexagon as round. */
function outline(/** @type {Item} */ item) {
  if (isCurve(item)) return `M${item.points.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
  if (isPath(item)) {
    const drawn = item.commands.map(
      ([verb, ...at]) => LETTERS[verb] + (verb === CONIC ? at.slice(0, 4) : at).join(" "),
    );
    return drawn.join("");
  }
  if (!isShape(item)) return "";
  const [width, height, x, y] = [item.width, item.height, item.width / 2, item.height / 2];
  if (item.shapeType === "RECTANGLE") return `M0 0H${width}V${height}H0Z`;
  if (item.shapeType === "TRIANGLE") return `M0 0L${x} ${height}H${-x}Z`;
  return `M${-x} 0A${x} ${y} 0 1 0 ${x} 0A${x} ${y} 0 1 0 ${-x} 0Z`;
}

/** @param {Item[]} items @param {boolean} filled @returns {(point: Vector2) => boolean} */
export function fogOf(items, filled) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  const shapes = items
    .filter((item) => item.layer === "FOG")
    .map((item) => {
      const path = new Path2D();
      path.addPath(new Path2D(outline(item)), placing(item));
      return { path, cut: !item.visible };
    });
  return ({ x, y }) => {
    const over = shapes.filter(({ path }) => pen.isPointInPath(path, x, y, "evenodd"));
    return (filled || over.length > 0) && !over.some(({ cut }) => cut);
  };
}
