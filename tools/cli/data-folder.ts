import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

export interface Computer {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
}

const THIS_COMPUTER: Computer = { platform: process.platform, home: homedir(), env: process.env };
const HINT = `Give the "User Data Path" from Foundry's Setup screen: deathbringer install <data-folder>`;

function usualFolders({ platform, home, env }: Computer): string[] {
  if (env.FOUNDRY_VTT_DATA_PATH) return [env.FOUNDRY_VTT_DATA_PATH];
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  return [
    join(env.XDG_DATA_HOME || join(home, ".local/share"), "FoundryVTT"),
    join(home, "FoundryVTT"),
    "/local/FoundryVTT",
  ];
}

const holdsData = (folder: string) => existsSync(join(folder, "Data")) && statSync(join(folder, "Data")).isDirectory();

/** Where Foundry's settings in this folder say that the data has moved to. */
function movedTo(folder: string): string | undefined {
  const options = join(folder, "Config/options.json");
  if (!existsSync(options)) return undefined;
  try {
    const { dataPath } = JSON.parse(new TextDecoder().decode(readFileSync(options)));
    return dataPath ? resolve(folder, dataPath) : undefined;
  } catch (cause) {
    throw new Error(`Could not read ${options}: ${(cause as Error).message}\n${HINT}`, { cause });
  }
}

/** People also give Data or Data/systems. A named folder with data in it is taken at its word. */
function named(folder: string): string {
  if (holdsData(folder)) return folder;
  const data = [folder, dirname(folder)].find((path) => basename(path) === "Data");
  const meant = data && ["Data", "systems"].includes(basename(folder)) ? dirname(data) : movedTo(folder);
  return meant ?? folder;
}

/** Foundry's Data/systems, under the given data folder or the usual one. */
export function findSystemsFolder(given?: string, computer = THIS_COMPUTER): string {
  const candidates =
    given === undefined ? usualFolders(computer).map((folder) => movedTo(folder) ?? folder) : [named(resolve(given))];
  const folder = candidates.find(holdsData);
  if (!folder) throw new Error(`Found no Foundry "Data" folder in ${candidates.join(" or ")}.\n${HINT}`);
  return join(folder, "Data/systems");
}
