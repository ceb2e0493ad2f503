/** Keeps every job from its worker, as on a slow device, until `release`. That waits for their ends. */
export async function holdWorkers(page) {
  const release = await page.evaluateHandle(() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (message) {
      held.push({ worker: this, message, id: message[0], isCancel: message.length === 1 });
    };
    const end = ({ worker, id }) =>
      new Promise((resolve) => worker.addEventListener("message", ({ data }) => data[1] === id && data[0] !== "reply" && resolve()));
    const isCancelled = ({ worker, id }) => held.some((other) => other.isCancel && other.worker === worker && other.id === id);
    return async () => {
      Worker.prototype.postMessage = post;
      for (const { worker, message } of held) worker.postMessage(message);
      await Promise.all(held.filter((job) => !isCancelled(job)).map(end));
    };
  });
  return { release: () => release.evaluate((run) => run()) };
}
