import type { Packet } from "./player.ts";
import type { Quench } from "./quench.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      quenchReady: (quench: Quench) => void;
    }
  }
}

/** A settings menu must name an application at start. This one only loads the real window. */
class SelfTestMenu extends foundry.applications.api.ApplicationV2 {
  override async render() {
    await (await import("./window.ts")).openSelfTest();
    return this;
  }
}

export function registerSelfTest(): void {
  game.settings.registerMenu("deathbringer", "selfTest", {
    name: "DB.selfTest.title",
    label: "DB.selfTest.open",
    hint: "DB.selfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestMenu,
    restricted: true,
  });
  game.socket.on("system.deathbringer", (packet: Packet, sender: string) => {
    if (packet.selfTest && game.ready) void import("./player.ts").then(({ receive }) => receive(packet, sender));
  });
  Hooks.on("quenchReady", (quench) => void import("./quench.ts").then(({ registerBatch }) => registerBatch(quench)));
}
