import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import type { Files } from "./files.ts";
import { lazyStyles, START_CHUNK } from "./lazy-styles.ts";

const ENTRY = "\0entry";

// Foundry stores the names of Roll and sheet classes in the world.
const keepNames = { class: true, function: false };
const minify = { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } };

/**
 * The manifest's module holds one import and nothing else. A host may load it under another address than
 * a chunk would use, so any code shared from it would run twice.
 */
function emptyEntry(main: string): Plugin {
  return {
    name: "empty-entry",
    resolveId: (source) => (source === ENTRY ? ENTRY : undefined),
    load: (id) => (id === ENTRY ? `import ${JSON.stringify(main)};` : undefined),
  };
}

/** The entry file, one chunk with all that runs at start, and a chunk for each dynamic import and worker. */
export async function buildScripts(root: string, entryFileNames: string): Promise<{ entry: string; files: Files }> {
  const files: Files = new Map();
  const main = join(root, "src/main.ts");
  const chunkFileNames = "scripts/[name]-[hash].js";
  const [result] = (await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    base: "./",
    plugins: [emptyEntry(main), lazyStyles(root, files)],
    worker: { format: "es", rolldownOptions: { output: { entryFileNames: chunkFileNames, chunkFileNames, minify } } },
    build: {
      write: false,
      target: "es2023",
      sourcemap: true,
      // A library gets no preload helper.
      lib: { entry: main, formats: ["es"] },
      rolldownOptions: {
        input: ENTRY,
        preserveEntrySignatures: false,
        checks: { pluginTimings: false },
        output: {
          entryFileNames,
          chunkFileNames,
          minify,
          comments: false,
          minifyInternalExports: true,
          codeSplitting: { groups: [{ name: START_CHUNK, tags: ["$initial"], test: (id) => id !== ENTRY }] },
        },
      },
    },
  })) as Rolldown.RolldownOutput[];
  for (const file of result!.output) {
    files.set(file.fileName, Buffer.from(file.type === "chunk" ? file.code : file.source));
  }
  return { entry: result!.output.find((file) => file.type === "chunk" && file.isEntry)!.fileName, files };
}
