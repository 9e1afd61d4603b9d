import { boot } from "../world/boot.ts";
import { STARTED_OVER, type Manifest } from "../world/protocol.ts";
import { session } from "../world/session.ts";
import { seedDemo } from "./demo.ts";
import { h } from "./dom.ts";
import { game, host, ui } from "./host.ts";
import { install, renderInterface } from "./install.ts";
import { askFaces } from "./manual-dice.ts";

const query = new URLSearchParams(location.search);
const url = new URL(".", location.href).href;
const systemFile = (path: string) => `${url}systems/${host.manifest.id}/${path}`;

function loadStyles({ styles = [] }: Manifest): Promise<unknown> {
  const imports = styles.map(({ src, layer = "system" }) => `@import "${systemFile(src)}" layer(${layer});`);
  return new Promise((onload, onerror) => document.head.append(h("style", { onload, onerror }, imports.join("\n"))));
}

let styled: Promise<unknown>;
try {
  await boot({
    url,
    user: query.get("user") ?? "Gamemaster",
    openSocket: (address) => new WebSocket(address),
    extend(booted) {
      install(booted);
      if (query.get("dice") === "manual") booted.askFaces = askFaces;
      styled = loadStyles(booted.manifest);
    },
    importModule: (path) => import(/* @vite-ignore */ systemFile(path)),
    renderInterface: () => styled.then(renderInterface),
  });
  if (session.isNew && !query.has("empty") && game.user.isActiveGM && !game.actors.size) await seedDemo();
  void host.closed.then((code) =>
    code === STARTED_OVER ? location.reload() : ui.notifications.warn("The preview has stopped.", { permanent: true }),
  );
  document.body.dataset.state = "ready";
} catch (error) {
  document.body.dataset.state = "failed";
  document.body.replaceChildren(h("pre", {}, `The table could not start.\n\n${String(error)}`));
  throw error;
}
