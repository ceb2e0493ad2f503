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

/** @type {Promise<unknown> | undefined} */
let furtherPages;

/**
 * Starts the program of the Library and Chessman, once. If it is not yet wanted, a failure waits
 * to be told until it is.
 * @param {string} ownAddress
 * @param {boolean} isWanted
 */
function loadFurtherPages(ownAddress, isWanted) {
  furtherPages = furtherPages || import(new URL("further.js", ownAddress).href).then((program) => program.default());
  furtherPages.catch(() => {
    const place = document.getElementById("further-pages");
    if (!place || !isWanted) return;
    place.innerHTML = '<main><div class="notice error" role="alert">This page could not be loaded. Check the connection and reload.</div></main>';
    addEventListener("hashchange", () => place.replaceChildren(), { once: true, capture: true });
  });
}

/**
 * Loads the rest and stores the whole app for offline use, but not before the first verdict: that has
 * the line to itself.
 * @param {string} ownAddress Tells the service worker which build this page is.
 */
function keepOffline(ownAddress) {
  // After a damaged link or a failure there is a message instead, and no verdict to wait for.
  const awaitsVerdict = document.querySelector(".verdict:empty") && !document.querySelector("[role=alert]");
  if (awaitsVerdict || document.querySelector(".loading-shape")) {
    setTimeout(keepOffline, 100, ownAddress);
    return;
  }
  loadFurtherPages(ownAddress, false);
  if (navigator.serviceWorker) {
    navigator.serviceWorker
      .register("service-worker.js")
      .then((registration) => registration && registration.active && registration.active.postMessage(ownAddress))
      .catch((error) => console.warn("Samedoku will not work offline:", error));
  }
}

if (canRun()) {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  addEventListener("furtherpageswanted", () => loadFurtherPages(script.src, true));
  import(new URL("app.js", script.src).href)
    .then((app) => app.default())
    .then(() => keepOffline(script.src))
    .catch((error) => refuse(`Samedoku could not be loaded (${error.message}). Check the connection and reload.`));
} else {
  refuse(
    "Samedoku needs WebAssembly with vector instructions (SIMD) and web workers, which this browser lacks or has " +
      "switched off. Chrome 96, Firefox 98, Safari 16.4 and their successors have them.",
  );
}
