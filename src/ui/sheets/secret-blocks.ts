// Foundry shows a secret block to whoever owns its document. But items, monsters and stashes are written by the GM
// and then handed to players, so there a block stays the GM's unless its id marks it as a player's.

type Described = Actor.Implementation | Item.Implementation;

const PLAYERS = "secret-player-";
const SECRETS = "section.secret:not(.revealed)";
const GM_SECRETS = `${SECRETS}:not([id^="${PLAYERS}"])`;

function parsed(html: string, which = GM_SECRETS) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return { body, secrets: [...body.querySelectorAll(which)] };
}

export function withoutSecrets(html: string, which = SECRETS): string {
  if (!html.includes("secret")) return html;
  const { body, secrets } = parsed(html, which);
  for (const secret of secrets) secret.remove();
  return secrets.length ? body.innerHTML : html;
}

const storedIn = ({ system }: Described) => (system._source as { description: string }).description;

const readsAll = ({ type }: Described) => game.user.isGM || type === "character";

/** The description as this user may read and edit it. */
export const descriptionOf = (document: Described): string =>
  readsAll(document) ? storedIn(document) : withoutSecrets(storedIn(document), GM_SECRETS);

/** What to store once this user has edited it. The blocks that they were not shown go to its end. */
export function withSecretsKept(document: Described, edited: string): string {
  if (readsAll(document)) return edited;
  const { body, secrets: own } = parsed(edited);
  for (const secret of own) secret.id = PLAYERS + foundry.utils.randomID();
  const kept = parsed(storedIn(document)).secrets.filter((one) => !one.parentElement!.closest(GM_SECRETS));
  return (own.length ? body.innerHTML : edited) + kept.map(({ outerHTML }) => outerHTML).join("");
}
