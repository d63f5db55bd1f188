// Measures a printed deck from the ink of its PDF alone, in millimetres.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

const MM = 25.4 / 72;
/** What the rounding of coordinates may cost. */
const SLACK = 0.05;

const poppler = (tool, ...words) =>
  execFileSync(tool, words.map(String), { encoding: "utf8", maxBuffer: 1e8 });
const numbers = (text) => text.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const textOf = (file) => poppler("pdftotext", file, "-");

/** Each page's width and height. */
export function pageSizes(file) {
  const sizes = poppler("pdfinfo", "-l", 9999, file).matchAll(/size: +([\d.]+) x ([\d.]+) pts/g);
  return [...sizes].map((size) => [size[1] * MM, size[2] * MM]);
}

function shapeOf(tag) {
  const [a, b, c, d, e, f] = numbers(tag.match(/matrix\((.*?)\)/)?.[1] ?? "1 0 0 1 0 0");
  // Some versions of Cairo end a closed path with a move.
  const path = tag.match(/ d="(.*?)"/)[1].replace(/Z M [^A-Z]*$/, "Z");
  const points = [...path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => [
    (a * x + c * y + e) * MM,
    (b * x + d * y + f) * MM,
  ]);
  const ends = (axis) => [Math.min, Math.max].map((end) => end(...points.map((it) => it[axis])));
  const [[left, right], [top, bottom]] = [ends(0), ends(1)];
  return {
    points,
    width: right - left,
    height: bottom - top,
    centre: [(left + right) / 2, (top + bottom) / 2],
    pen: (tag.match(/stroke-width[:="]+([\d.]+)/)?.[1] ?? 0) * Math.hypot(a, b) * MM,
    curved: path.includes("C"),
    white: /fill[:="]+rgb\(100%/.test(tag),
  };
}

function shapesOf(file, page) {
  const drawing = poppler("pdftocairo", "-svg", "-f", page, "-l", page, file, "-");
  const tags = drawing.split("</defs>").at(-1);
  return tags.match(/<path .*?>/g).map(shapeOf);
}

/** The rectangles between the cut lines, which are the only shapes as long as a card. */
function slotsOf(shapes) {
  const cuts = (axis, thin, long) =>
    shapes.filter((it) => it[thin] < 0.3 && it[long] > 95).map((it) => it.centre[axis]);
  const spans = (lines) => lines.slice(1).map((end, at) => [lines[at], end]);
  const columns = spans(cuts(0, "width", "height"));
  return spans(cuts(1, "height", "width")).flatMap(([top, bottom]) =>
    columns.map(([left, right]) => ({ left, top, width: right - left, height: bottom - top })),
  );
}

/** The checker wants an arrow's end on the rim to within less than the rounding. */
function onRim(point, vertices, radius) {
  const away = ({ x, y }) => distance(point, [x, y]);
  const vertex = vertices.find((it) => Math.abs(away(it) - radius) < SLACK);
  assert.ok(vertex, `an arrow ends at ${point}, on no rim`);
  const ratio = radius / away(vertex);
  const { id, x, y } = vertex;
  return { id, point: [x + (point[0] - x) * ratio, y + (point[1] - y) * ratio] };
}

function cardIn(slot, shapes, title) {
  const local = ([x, y]) => [x - slot.left, y - slot.top];
  const inside = ([x, y]) => x > 1 && y > 1 && x < slot.width - 1 && y < slot.height - 1;
  const own = shapes.filter((shape) => inside(local(shape.centre)));
  const circles = own.filter((shape) => shape.curved && shape.white && shape.pen > 0);
  if (circles.length === 0) return [];
  const diameter = Math.round(circles[0].width + circles[0].pen);
  const vertices = circles.map((circle, id) => {
    assert.ok(Math.abs(circle.width + circle.pen - diameter) < SLACK, "a circle was scaled");
    const [x, y] = local(circle.centre);
    return { id, x, y };
  });
  // An arrow is a shaft, then a triangle that starts at its tip.
  const arcs = own.flatMap((shaft, at) => {
    if (shaft.curved || shaft.pen === 0) return [];
    const from = onRim(local(shaft.points[0]), vertices, diameter / 2);
    const to = onRim(local(own[at + 1].points[0]), vertices, diameter / 2);
    const points = [from.point, ...shaft.points.slice(1, -1).map(local), to.point];
    return { from: from.id, to: to.id, points };
  });
  return { title, size: "card", slot, diameter, vertices, arcs };
}

/** The cards of a page of the default size, as tests/layout.py reads them. */
export function cardsOn(file, page) {
  const shapes = shapesOf(file, page);
  return slotsOf(shapes).flatMap((slot, at) => cardIn(slot, shapes, `page ${page}, card ${at}`));
}

/** The centres of the frames on a page of backs. */
export function backsOn(file, page) {
  const frames = shapesOf(file, page).filter((shape) => shape.width > 70 && shape.height > 110);
  return frames.map((frame) => frame.centre);
}
