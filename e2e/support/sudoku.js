// Puzzles for the tests, and a checker of proofs that shares no code with the app.

export const PUZZLE = "..389.4.189.1..........328..8.......5.7...8.2.......5..157..........5.249.8.213..";
export const STRANGER = ".6..3....3.4.7....9.842..5..491.....7.......4.....291..2..541.6....6.4.5....1..2.";
export const EMPTY = ".".repeat(81);

export const nineLines = (grid) => grid.match(/.{9}/g).join("\n");
export const withCell = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);

/** `rows`, `cols` and `digits` are strings of the nine digits. */
export function transformed(grid, { transpose, rows, cols, digits }) {
  return Array.from({ length: 81 }, (_, cell) => {
    const [row, column] = [rows[Math.floor(cell / 9)] - 1, cols[cell % 9] - 1];
    const digit = grid[transpose ? column * 9 + row : row * 9 + column];
    return digit === "." ? "." : digits[digit - 1];
  }).join("");
}

export const disguised = (grid) => transformed(grid, { transpose: true, rows: "564213879", cols: "798312465", digits: "739182546" });

/** Does one written step or edit, as an editor with a pencil would. */
export function followed(grid, instruction) {
  const inOrder = "123456789";
  const still = { transpose: false, rows: inOrder, cols: inOrder, digits: inOrder };
  if (instruction.startsWith("Transpose")) return transformed(grid, { ...still, transpose: true });
  const swap = instruction.match(/^Swap (\w+) (\d) and (\d)$/);
  if (swap) {
    const [, things, a, b] = swap;
    const parts = ["bands", "stacks"].includes(things) ? inOrder.match(/.../g) : [...inOrder];
    if (["rows", "columns"].includes(things) && Math.ceil(a / 3) !== Math.ceil(b / 3)) throw new Error(`illegal: ${instruction}`);
    [parts[a - 1], parts[b - 1]] = [parts[b - 1], parts[a - 1]];
    const part = { bands: "rows", rows: "rows", stacks: "cols", columns: "cols", digits: "digits" }[things];
    return transformed(grid, { ...still, [part]: parts.join("") });
  }
  const [, verb, first, second, row, column] = instruction.match(/^(Add|Remove|Change) (\d)(?: to (\d))? \w+ row (\d), column (\d)$/);
  const cell = (row - 1) * 9 + (column - 1);
  const [before, after] = { Add: [".", first], Remove: [first, "."], Change: [first, second] }[verb];
  if (grid[cell] !== before) throw new Error(`does not fit: ${instruction}`);
  return withCell(grid, cell, after);
}
