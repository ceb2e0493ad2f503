// Starts the worker program that the page named: "quick" or "heavy", which in turn starts "vision".

importScripts(`${self.name}.js`);

// A rejected promise alone would never reach the page.
wasm_bindgen({ module_or_path: `${self.name}_bg.wasm` }).catch(reportError);
