import { reportFailure } from "./report-failure.ts";
import { describeFirstAttack } from "./start-size.ts";
import { buildSystem, DIST } from "./system.ts";

await reportFailure(async () => {
  await buildSystem(DIST);
  console.log(`Built dist/\n${describeFirstAttack(DIST)}`);
});
