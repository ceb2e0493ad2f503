export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const goToPage = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

/** Drops files, given as `{ name: text }`, on an element. */
export async function drop(target, files) {
  const dataTransfer = await target.page().evaluateHandle((entries) => {
    const data = new DataTransfer();
    for (const [name, text] of entries) data.items.add(new File([text], name));
    return data;
  }, Object.entries(files));
  await target.dispatchEvent("drop", { dataTransfer });
}
