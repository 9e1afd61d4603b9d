import { runCommand } from "./commands.ts";
import { claimKeys } from "./redraw/focus.ts";
import { render } from "./window.ts";

/** The system's buttons in the Actors directory. */
export async function decorateActors(element: HTMLElement): Promise<void> {
  const html = await render("sidebar", { isGM: game.user.isGM });
  element.querySelector(".deathbringer")?.remove();
  element.querySelector(".directory-header .header-actions")?.insertAdjacentHTML("afterend", html);
  for (const tools of element.querySelectorAll(".deathbringer")) claimKeys(tools);
  for (const button of element.querySelectorAll<HTMLElement>(".deathbringer [data-command]"))
    button.addEventListener("click", ({ detail }) => detail > 1 || void runCommand(button.dataset.command!));
}
