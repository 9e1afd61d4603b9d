import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import fixture from "../fixtures/world-1.json" with { type: "json" };
import { scratch } from "./sample-project.ts";

const command = (file: string) => ["build/cli/deathbringer.js", "preview", "--port", "0", "--world", file];
const stored = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const fileWith = (text: string) => join(scratch({ "world.json": text }), "world.json");
const FOLDER = { _id: "folder0000000009", name: "Crypt", type: "Actor" };

async function open(file: string, user = "Gamemaster") {
  const child = spawn(process.execPath, command(file));
  onTestFinished(() => void child.kill("SIGKILL"));
  const [url] = /http\S+/.exec(String(await once(child.stdout, "data")))!;
  const socket = new WebSocket(`${url.replace("http", "ws")}socket?user=${user}`);
  const { welcome } = JSON.parse(String((await once(socket, "message"))[0]));
  const send = (request) => socket.send(JSON.stringify({ id: 1, ...request }));
  const addFolder = (entry = FOLDER) =>
    send({
      kind: "write",
      write: { action: "create", type: "Folder", parentUuid: null, entries: [entry], options: {} },
    });
  const stop = (signal) => (child.kill(signal), once(child, "exit"));
  return { welcome, socket, send, addFolder, stop };
}

test("a stored world opens as it is, and what is played is there after a crash", async () => {
  const file = fileWith(`\uFEFF${JSON.stringify(fixture.world)}`);
  const first = await open(file);
  expect(first.welcome).toMatchObject({ isNew: false, world: fixture.world });
  first.addFolder();
  await vi.waitFor(() => expect(stored(file).Folder).toContainEqual(FOLDER));
  for (let count = 10; count < 60; count++) first.addFolder({ ...FOLDER, _id: `folder00000000${count}` });
  await first.stop("SIGKILL");

  const { world } = (await open(file)).welcome;
  expect(world.Folder).toContainEqual(FOLDER);
  expect(world.Actor).toEqual(fixture.world.Actor);
});

test("a file that does not exist yet gets a new world, and stopping leaves only that file", async () => {
  const folder = scratch();
  const { welcome, socket, addFolder, stop } = await open(join(folder, "new.json"));
  expect(welcome.isNew).toBe(true);
  addFolder();
  await once(socket, "message");
  await stop("SIGINT");
  expect(stored(join(folder, "new.json")).Folder).toEqual([FOLDER]);
  expect(readdirSync(folder)).toEqual(["new.json"]);
});

test.each([
  ["cut short", JSON.stringify(fixture.world).slice(0, 5000), /JSON/],
  ["empty", "", /JSON/],
  ["a list", "[]", /not a JSON object/],
  ["wrapped", JSON.stringify(fixture), /under "world"/],
  ["something else", `{ "name": "deathbringer" }`, /"name" is not a kind of document/],
  ["missing an id", `{ "Actor": [{ "name": "Ada" }] }`, /Entry 1 of "Actor" has no "_id"/],
  ["repeating an id", `{ "Actor": [{ "_id": "a" }, { "_id": "a" }] }`, /Entry 2 of "Actor" repeats/],
  ["broken inside an actor", `{ "Actor": [{ "_id": "a", "items": 7 }] }`, /"items" in Actor a is not a list/],
])("a file that is %s is refused with the reason, and left as it was", (_, text, reason) => {
  const file = fileWith(text);
  const { status, stderr } = spawnSync(process.execPath, command(file), { encoding: "utf8" });
  expect([status, readFileSync(file, "utf8")]).toEqual([1, text]);
  expect(stderr).toContain(file);
  expect(stderr).toMatch(reason);
});

test("a second preview cannot open the same world", async () => {
  const file = fileWith("{}");
  await open(file);
  expect(spawnSync(process.execPath, command(file), { encoding: "utf8" }).stderr).toMatch(
    /Another preview has it open/,
  );
});

test("starting over keeps a copy of the old world", async () => {
  const file = fileWith(JSON.stringify(fixture.world));
  (await open(file)).send({ kind: "startOver" });
  await vi.waitFor(() => expect(stored(file).Actor).toEqual([]));
  expect(stored(`${file}.bak`).Actor).toEqual(fixture.world.Actor);
});

test("a player cannot start over", async () => {
  const { socket, send } = await open(fileWith("{}"), "Player 1");
  send({ kind: "startOver" });
  expect(JSON.parse(String((await once(socket, "message"))[0])).error).toMatch(/Only a GM/);
});
