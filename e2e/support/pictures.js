// Pictures and PDFs of our own making, drawn by the browser.

const STYLE = `body { margin: 30px; font-family: "Liberation Sans", Arial, sans-serif; background: white }
  table { width: 380px; height: 380px; table-layout: fixed; border-collapse: collapse; border: 3px solid black; margin-bottom: 30px }
  td { padding: 0; border: 1px solid black; font-size: 28px; text-align: center }
  td:nth-child(3n) { border-right-width: 3px } tr:nth-child(3n) td { border-bottom-width: 3px }
  h2 { margin: 0 0 8px; font-size: 18px } section { break-inside: avoid }`;

const row = (cells) => `<tr>${[...cells].map((cell) => `<td>${cell === "." ? "" : cell}</td>`).join("")}</tr>`;
const table = (grid) => `<table>${grid.match(/.{9}/g).map(row).join("")}</table>`;

async function drawn(context, body, take) {
  const page = await context.newPage();
  await page.setViewportSize({ width: 440, height: 440 });
  await page.setContent(`<style>${STYLE}</style>${body}`);
  const buffer = await take(page);
  await page.close();
  return buffer;
}

/** The bytes of a page of HTML, printed. */
export const pdfOf = (context, body) => drawn(context, body, (page) => page.pdf({ format: "A4" }));

/** A screenshot of a grid, as a file for an input. `style` adds to the look. */
export async function pictureOf(context, grid, style = "") {
  const buffer = await drawn(context, `<style>${style}</style>${table(grid)}`, (page) => page.screenshot());
  return { name: "grid.png", mimeType: "image/png", buffer };
}

/** A PDF with two grids a page, titled "Puzzle 1" and so on. */
export async function bookOf(context, grids) {
  const sections = grids.map((grid, index) => `<section><h2>Puzzle ${index + 1}</h2>${table(grid)}</section>`);
  const buffer = await pdfOf(context, sections.join(""));
  return { name: "book.pdf", mimeType: "application/pdf", buffer };
}

/** A book with a title page, and then two grids on each page, whose numbers are printed at the foot. */
export async function publishedBook(context, name, { title, lines, grids, style = "" }) {
  const front = `<div style="break-after: page"><h1>${title}</h1>${lines.map((line) => `<p>${line}</p>`).join("")}</div>`;
  const sections = grids.map((grid, index) => `<section><h2>Puzzle ${index + 1}</h2>${table(grid)}</section>`);
  const look = `<style>@page { margin: 15mm; @bottom-center { content: counter(page) } } h1 { font-size: 40px } td { height: 40px } ${style}</style>`;
  const buffer = await pdfOf(context, look + front + sections.join(""));
  return { name, mimeType: "application/pdf", buffer };
}

/** Pastes a picture as a user does, through the clipboard. */
export async function pastePicture(page, { mimeType, buffer }) {
  await page.evaluate(
    ([type, bytes]) => navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([Uint8Array.from(bytes)], { type }) })]),
    [mimeType, [...buffer]],
  );
  await page.keyboard.press("ControlOrMeta+v");
}
