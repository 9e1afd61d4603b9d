import { api } from "./api.ts";
import { registerModels } from "./models/register.ts";
import { registerFormat } from "./foundry/format.ts";
import { migrateOnLoad } from "./foundry/migrate-on-load.ts";
import { registerDocuments } from "./documents/register.ts";
import { listenForRequests } from "./writer/requests.ts";
import { registerSettings } from "./foundry/settings.ts";
import { watchTheTable } from "./automation/watch.ts";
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
