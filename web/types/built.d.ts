// What the build adds to the scripts.

declare const BUILD: string;
declare const FILES: string[];
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
