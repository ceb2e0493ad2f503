// Starts the app, or says why this browser cannot. The syntax is old on purpose.

/** @param {string} message */
function refuse(message) {
  const box = document.getElementById("boot-failure");
  if (box) {
    box.textContent = message;
    box.hidden = false;
  }
}

/** @returns {boolean} */
function canRun() {
  // A module whose one function makes a vector: i32.const 0, i8x16.splat.
  const vectorModule = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return (
    typeof WebAssembly === "object" &&
    typeof Worker === "function" &&
    WebAssembly.validate(new Uint8Array(vectorModule))
  );
}

/**
 * Stores the whole app for offline use.
 * @param {string} ownAddress Tells the service worker which build this page is.
 */
function keepOffline(ownAddress) {
  if (navigator.serviceWorker) {
    navigator.serviceWorker
      .register("service-worker.js")
      .then((registration) => registration && registration.active && registration.active.postMessage(ownAddress))
      .catch((error) => console.warn("Samedoku will not work offline:", error));
  }
}

/**
 * After a panic the page is not drawn any more, though its buttons would still act.
 * @param {unknown} error
 */
function noteCrash(error) {
  const [app, notice] = [document.getElementById("app"), document.getElementById("crash")];
  if (!(error instanceof WebAssembly.RuntimeError) || !app || !notice) return;
  app.remove();
  notice.hidden = false;
  const button = notice.querySelector("button");
  if (button) {
    button.addEventListener("click", () => location.reload());
    button.focus();
  }
  // The next start then takes its question from the address, and not from the state that crashed.
  addEventListener("pagehide", () => sessionStorage.removeItem(`samedoku ${location.pathname} left`));
}

if (canRun()) {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  addEventListener("error", (event) => noteCrash(event.error));
  addEventListener("unhandledrejection", (event) => noteCrash(event.reason));
  addEventListener("online", () => keepOffline(script.src));
  import(new URL("app.js", script.src).href)
    .then((app) => app.default())
    .then(() => keepOffline(script.src))
    .catch((error) => refuse(`Samedoku could not be loaded (${error.message}). Check the connection and reload.`));
} else {
  refuse(
    "Samedoku needs WebAssembly with vector instructions (SIMD) and web workers, which this browser lacks or has " +
      "switched off. It runs in Chrome 117, Firefox 121, Safari 16.4 and their successors.",
  );
}
