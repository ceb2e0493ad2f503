// Made-up killers, as f-puzzles links.

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** ASCII text in lz-string's format, with every character a literal. */
function packed(text) {
  const field = (value, width) => [...value.toString(2).padStart(width, "0")].reverse().join("");
  const codeWidth = (written) => (written ? Math.ceil(Math.log2(2 * written + 3)) : 2);
  const literals = Array.from(text, (character, written) => field(0, codeWidth(written)) + field(character.charCodeAt(0), 8));
  const bits = literals.join("") + field(2, codeWidth(text.length));
  return bits.match(/.{1,6}/g).map((six) => BASE64[parseInt(six.padEnd(6, "0"), 2)]).join("");
}

/** The cages of a 9×9 killer, as `{cells: [[row, column]], sum}` from 0. Its sums obey no solution. */
export function cages(seed) {
  const next = (end) => (seed = (seed * 48271) % 2147483647) % end;
  const taken = new Set();
  const take = ([row, column]) => row < 9 && column < 9 && !taken.has(row * 9 + column) && taken.add(row * 9 + column);
  const starts = Array.from({ length: 81 }, (_, cell) => [Math.floor(cell / 9), cell % 9]);
  return starts.flatMap((start) => {
    if (!take(start)) return [];
    const cells = [start];
    for (let tries = 2 + next(2); tries > 0; tries--) {
      const [[row, column], down] = [cells.at(-1), next(2)];
      if (take([row + down, column + 1 - down])) cells.push([row + down, column + 1 - down]);
    }
    return [{ cells, sum: 4 * cells.length + next(2 * cells.length + 1) }];
  });
}

/** A solved grid that no formula made. */
export const SOLUTION = "483921657967345821251876493548132976729564138136798245372689514814253769695417382";

/** Cages of one or two cells whose only solution is `SOLUTION`. Even and odd `shift`s share no pair. */
export function properCages(shift) {
  const cage = (cells) => ({ cells, sum: cells.reduce((sum, [row, column]) => sum + Number(SOLUTION[row * 9 + column]), 0) });
  const widths = [[2, 1, 2, 1, 2, 1], [1, 2, 1, 2, 1, 2]];
  return Array.from({ length: 9 }, (_, row) => {
    let column = 0;
    return widths[(row + shift) % 2].map((width) => cage(Array.from({ length: width }, () => [row, column++])));
  }).flat();
}

/** After a quarter turn clockwise, and stored backwards. */
export const turned = (list) => list.map(({ cells, sum }) => ({ cells: cells.map(([row, column]) => [column, 8 - row]), sum })).reverse();

/** With one sum raised, and one cage removed. */
export const touchedUp = ([first, , ...rest]) => [{ ...first, sum: first.sum + 1 }, ...rest];

export function link(list, more = {}) {
  const grid = Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => ({})));
  const killercage = list.map(({ cells, sum }) => ({ cells: cells.map(([row, column]) => `R${row + 1}C${column + 1}`), value: `${sum}` }));
  return `https://www.f-puzzles.com/?load=${packed(JSON.stringify({ size: 9, grid, killercage, ...more }))}`;
}
