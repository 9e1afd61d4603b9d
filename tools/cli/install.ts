import * as fs from "node:fs";
import { join, relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { isLocked } from "../build/pack-lock.ts";
import { built } from "./built.ts";
import { findSystemsFolder } from "./data-folder.ts";

const ID = "deathbringer";
/** A script or stylesheet that the build names for its contents: "scripts/start-BVdQxL8i.js". */
const BUILT_FILE = /^(scripts|styles)\/[^/]+-[\w-]{8}\.(js|css)(\.map)?$/;

interface Manifest {
  id?: string;
  version?: string;
  packs?: { path: string }[];
}

interface Options {
  link?: boolean;
  downgrade?: boolean;
}

function manifestIn(folder: string): Manifest {
  try {
    return JSON.parse(fs.readFileSync(join(folder, "system.json"), "utf8")) ?? {};
  } catch {
    return {};
  }
}

/** What the folder holds that this version does not replace. An old build's scripts and packs are not kept. */
function filesToKeep(target: string, dist: string): string[] {
  if (!fs.lstatSync(target, { throwIfNoEntry: false })?.isDirectory()) return [];
  const { packs = [] } = manifestIn(dist);
  const isReplaced = (file: string) => BUILT_FILE.test(file) || packs.some(({ path }) => file.startsWith(`${path}/`));
  return fs
    .readdirSync(target, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(target, join(parentPath, name)).replaceAll(sep, "/"))
    .filter((path) => !fs.existsSync(join(dist, path)) && !isReplaced(path))
    .sort();
}

const someOf = (files: string[]) =>
  files.slice(0, 5).join(", ") + (files.length > 5 ? ` and ${files.length - 5} more` : "");

async function checkReplaceable(target: string, dist: string, { link, downgrade }: Options): Promise<void> {
  if (!fs.existsSync(target)) return; // Nothing there, or a link to nothing.
  const refuse = (reason: string) => new Error(`${target} ${reason} Nothing was changed.`);
  const stats = fs.lstatSync(target);
  if (stats.isDirectory() && fs.readdirSync(target).length === 0) return;
  const { id, version = "" } = manifestIn(target);
  if (id !== ID) throw refuse("is not this system. Move it away, then install again.");
  if (stats.isDirectory() && [".git", "package.json"].some((name) => fs.existsSync(join(target, name)))) {
    throw refuse("holds the system's source code. Move it out of Foundry's data folder, then install again.");
  }
  const ours = manifestIn(dist).version ?? "";
  if (!downgrade && version.localeCompare(ours, "en", { numeric: true }) > 0)
    throw refuse(`holds version ${version}, which is newer than ${ours}. To replace it, add --downgrade.`);
  const kept = link ? filesToKeep(target, dist) : [];
  if (kept.length) throw refuse(`holds files that a link would replace: ${someOf(kept)}. Move them away first.`);
  const packs = join(target, "packs");
  for (const pack of fs.existsSync(packs) ? fs.readdirSync(packs) : []) {
    if (await isLocked(join(packs, pack))) {
      throw refuse("is in use by a running world. Return Foundry to Setup, then install again.");
    }
  }
}

/** The new copy is complete before the old one moves. An old link is removed, never followed. */
export async function install(dist: string, systems: string, options: Options = {}) {
  const target = join(systems, ID);
  await checkReplaceable(target, dist, options);
  const kept = filesToKeep(target, dist);
  fs.mkdirSync(systems, { recursive: true });
  const staging = fs.mkdtempSync(join(systems, `.${ID}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    // On Windows, a junction needs no administrator.
    if (options.link) fs.symlinkSync(fs.realpathSync(dist), fresh, "junction");
    else fs.cpSync(dist, fresh, { recursive: true, dereference: true });
    for (const file of kept)
      fs.cpSync(join(target, file), join(fresh, file), { preserveTimestamps: true, verbatimSymlinks: true });
    const replacing = fs.lstatSync(target, { throwIfNoEntry: false });
    if (replacing) fs.renameSync(target, old);
    try {
      fs.renameSync(fresh, target);
    } catch (error) {
      if (replacing) fs.renameSync(old, target);
      throw error;
    }
  } finally {
    fs.rmSync(staging, { recursive: true });
  }
  return { target, kept };
}

export function explain(error: NodeJS.ErrnoException, systems: string): Error {
  if (!["EACCES", "EPERM", "EROFS"].includes(error.code ?? "")) return error;
  return new Error(`You do not have permission to write to ${systems}. Run this as the user who runs Foundry.`);
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { link: { type: "boolean" }, downgrade: { type: "boolean" } },
  });
  if (positionals.length > 1) throw new Error("Give one data folder. If its path has spaces, put it in quotes.");
  const systems = findSystemsFolder(positionals[0]);
  const { target, kept } = await install(built("dist"), systems, values).catch((error) => {
    throw explain(error, systems);
  });
  console.log(`${values.link ? "Linked" : "Installed"} Deathbringer at ${target}`);
  if (kept.length) console.log(`Kept the files there that are not part of this version: ${someOf(kept)}.`);
  console.log("Restart Foundry, then choose Deathbringer as a world's game system.");
}
