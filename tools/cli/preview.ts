import { parseArgs } from "node:util";
import open from "open";
import { startPreview } from "../preview/preview.ts";
import { WorldFile } from "../preview/server/world-file.ts";
import { built } from "./built.ts";

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "30100" },
      foundry: { type: "string", default: "13" },
      world: { type: "string" },
      open: { type: "boolean" },
    },
  });
  const port = Number(values.port);
  const generation = Number(values.foundry);
  if (!/^\d+$/.test(values.port) || port > 65535) throw new Error("--port takes a number from 0 to 65535.");
  if (generation !== 13 && generation !== 14) throw new Error("--foundry takes 13 or 14.");

  const folders = { dist: built("dist"), client: built("build/preview") };
  if (values.world === "") throw new Error("--world takes the path of a file.");
  const file = values.world ? new WorldFile(values.world) : undefined;
  const { url, close } = await startPreview({ ...folders, port, generation, file }).catch(
    async (error: NodeJS.ErrnoException) => {
      await file?.close();
      throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
    },
  );
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void close());
  const kept = file
    ? `The world is saved in ${values.world}.`
    : "The world is not saved: to keep one, use --world FILE.";
  console.log(`The preview table is at ${url}\n${kept}\nPress Ctrl+C to stop.`);
  if (values.open) await open(url).catch(() => console.log("No browser opened: go to that address yourself."));
}
