import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { workerData } from "node:worker_threads";
import { serve } from "./serve.ts";

await serve((path) => import(/* @vite-ignore */ pathToFileURL(join(workerData.dist, path)).href));
