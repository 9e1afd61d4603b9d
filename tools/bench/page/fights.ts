import { FIGHTS } from "../../../src/forecast/forecast.ts";
import type { Job, Report } from "../../../src/ui/forecast/slices.ts";
import { stableId } from "../../../src/rules/engine/stable-id.ts";
import { repeat, system } from "./stage.ts";

async function imported(pack: string, slug: string): Promise<Actor.Implementation> {
  const source = await game.packs.get(`deathbringer.${pack}`)!.getDocument(stableId(`${pack}.${slug}`));
  return (await Actor.implementation.create(game.actors.fromCompendium(source as never) as never))!;
}

const finished = (worker: Worker) =>
  new Promise<void>((done) =>
    worker.addEventListener("message", ({ data }: MessageEvent<Report>) => data.tally.fights === FIGHTS && done()),
  );

/** Opens the forecast on the ready party against six of a foe. Gives its time, and each rule set's in a new worker alone. */
export async function wholeForecast(foe: string): Promise<{ together: number; alone: [string, number][] }> {
  const party = await Promise.all(
    ["fighter", "magic-user", "specialist", "cleric"].map((slug) => imported("characters", slug)),
  );
  const fighters = [...party, ...repeat([await imported("bestiary", foe)], 6)];
  const combat = (await Combat.implementation.create({ active: true }))!;
  await combat.createEmbeddedDocuments(
    "Combatant",
    fighters.map(({ id }) => ({ actorId: id })),
  );

  const Real = Worker;
  const started: { worker: Worker; url: string | URL; job: Job; done: Promise<void> }[] = [];
  globalThis.Worker = class extends Real {
    constructor(
      readonly url: string | URL,
      options?: WorkerOptions,
    ) {
      super(url, options);
    }

    override postMessage(job: Job) {
      started.push({ worker: this, url: this.url, job, done: finished(this) });
      super.postMessage(job);
    }
  };
  const opened = performance.now();
  await system().command("forecast");
  await Promise.all(started.map(({ done }) => done));
  const together = performance.now() - opened;
  // The window's workers go on to other questions, and would slow those that are timed alone.
  for (const { worker } of started) worker.terminate();

  const alone: [string, number][] = [];
  for (const { url, job } of started) {
    const start = performance.now();
    const worker = new Real(url, { type: "module" });
    worker.postMessage(job);
    await finished(worker);
    alone.push([job.ruleSet, performance.now() - start]);
    worker.terminate();
  }
  return { together, alone };
}
