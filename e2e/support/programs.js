import { existsSync } from "node:fs";
import path from "node:path";

export const findProgram = (name) =>
  process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(existsSync);
