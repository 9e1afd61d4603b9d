import { migration } from "../migration/migrate.ts";
import { STEPS, type Source, type Step } from "../migration/steps.ts";

const migrate = migration(STEPS, console.error);

export const { unstored } = migrate;

function beforeLoading(model: { migrateData(source: Source): unknown }, step: Step): void {
  const inherited = model.migrateData;
  model.migrateData = function (source) {
    step(source);
    return inherited.call(this, source);
  };
}

/** Every client reads old data in the new shape, wherever it comes from: the world, a compendium or an import. */
export function migrateOnLoad(): void {
  beforeLoading(CONFIG.Actor.documentClass, migrate.actor);
  beforeLoading(CONFIG.Item.documentClass, migrate.item);
  beforeLoading(CONFIG.Token.documentClass, migrate.token);
  beforeLoading(CONFIG.ChatMessage.dataModels.card as never, migrate.card);
}
