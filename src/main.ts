import { api } from "./api.ts";
import { registerModels } from "./models/register.ts";
import { registerFormat } from "./play/format.ts";
import { migrateOnLoad } from "./play/migrate-on-load.ts";
import { registerDocuments } from "./play/register.ts";
import { listenForRequests } from "./play/requests.ts";
import { registerSettings } from "./play/settings.ts";
import { watchTheTable } from "./play/watch.ts";
import { registerSelfTest } from "./self-test/register.ts";
import { runCommand } from "./ui/commands.ts";
import { redrawAll, registerInterface } from "./ui/register.ts";

Hooks.once("init", () => {
  Object.assign(globalThis, { deathbringer: api });
  registerModels();
  registerDocuments();
  migrateOnLoad();
  registerSettings(redrawAll);
  registerFormat();
  registerInterface();
  listenForRequests();
  registerSelfTest();
});

Hooks.once("ready", () => {
  watchTheTable();
  if (game.user.isGM && !game.settings.get("deathbringer", "welcomed")) void runCommand("welcome");
});
