// A book of a classic, a killer, a jigsaw and a 6×6, drawn by code that the app does not share.

import { link, properCages } from "./killers.js";
import { pdfOf } from "./pictures.js";
import { PUZZLE } from "./sudoku.js";

const WIDTH = 396;
const SMALL = ".5.41.41...5...1.6....32...251..5...";
const JIGSAW = {
  givens: "3.......4..2.6.1...1.9.8.2...5...6...2.....1...9...8...8.3.4.6...4.1.9..5.......7",
  regions: "111233333111222333144442223114555522444456666775555688977766668999777888999997888",
};

const boxes = (side, height) => (row, column) => `${Math.floor(row / height)} ${Math.floor(column / (side / height))}`;
const KINDS = [
  { side: 9, givens: PUZZLE, region: boxes(9, 3) },
  { side: 9, givens: ".".repeat(81), region: boxes(9, 3), cages: properCages(0) },
  { side: 9, givens: JIGSAW.givens, region: (row, column) => JIGSAW.regions[row * 9 + column] },
  { side: 6, givens: SMALL, region: boxes(6, 2) },
];

/** The same puzzles, as a setter's file. */
export const MIXED_LIST = [PUZZLE, link(properCages(0)), jigsawLink(), SMALL].join("\n");

function jigsawLink() {
  const cell = (at) => ({ region: JIGSAW.regions[at] - 1, ...(JIGSAW.givens[at] === "." ? {} : { value: Number(JIGSAW.givens[at]), given: true }) });
  return link([], { grid: Array.from({ length: 9 }, (_, row) => Array.from({ length: 9 }, (_, column) => cell(row * 9 + column))) });
}

/** With rows and columns exchanged, unless that would stand its boxes on end. */
function drawing({ side, givens, region, cages = [] }) {
  const step = WIDTH / side;
  const place = (row, column) => (side === 9 ? [row * step, column * step] : [column * step, row * step]);
  const edge = (from, to, isBorder) => `<path d="M${place(...from)} L${place(...to)}" stroke="black" stroke-width="${isBorder ? 3 : 1}"/>`;
  const text = ([x, y], size, anchor, content) => `<text x="${x}" y="${y + size * 0.36}" font-size="${size}" text-anchor="${anchor}">${content}</text>`;
  const cells = Array.from(givens, (digit, at) => {
    const [row, column] = [Math.floor(at / side), at % side];
    const above = edge([row, column], [row, column + 1], row > 0 && region(row, column) !== region(row - 1, column));
    const before = edge([row, column], [row + 1, column], column > 0 && region(row, column) !== region(row, column - 1));
    return above + before + (digit === "." ? "" : text(place(row + 0.5, column + 0.5), step * 0.6, "middle", digit));
  });
  const outlines = cages.map(({ cells: inside, sum }) => {
    const [[left, top], [right, bottom]] = [place(...inside[0]), place(...inside.at(-1).map((it) => it + 1))];
    const outline = `<path d="M${left + 19},${top + 4} H${right - 4} V${bottom - 4} H${left + 4} V${top + 16}" fill="none" stroke="black" stroke-dasharray="3 2"/>`;
    return outline + text([left + 4, top + 9], 11, "start", sum);
  });
  const frame = `<rect width="${WIDTH}" height="${WIDTH}" fill="none" stroke="black" stroke-width="3"/>`;
  return `<svg width="400" height="400" viewBox="-2 -2 400 400">${cells.join("")}${outlines.join("")}${frame}</svg>`;
}

/** A PDF with one on each page. */
export async function mixedBook(context) {
  const pages = KINDS.map((puzzle, index) => `<section style="break-before: page"><h2>Puzzle ${index + 1}</h2>${drawing(puzzle)}</section>`);
  return { name: "mixed.pdf", mimeType: "application/pdf", buffer: await pdfOf(context, pages.join("")) };
}
