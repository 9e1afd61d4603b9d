import { floorInView, floorOf, isOnFloor } from "../foundry/versions.ts";

type Token = TokenDocument.Implementation;
type Point = { x: number; y: number };

/** The map's squares, or the whole scene's if the GM has put `near` in the margin round it. */
function squaresOf({ dimensions }: Scene.Implementation, near: Point): Point[] {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight, width, height } = dimensions;
  const map = { left: sceneX, top: sceneY, right: sceneX + sceneWidth, bottom: sceneY + sceneHeight };
  const onMap = near.x >= map.left && near.x < map.right && near.y >= map.top && near.y < map.bottom;
  const { left, top, right, bottom } = onMap ? map : { left: 0, top: 0, right: width, bottom: height };
  const squares = [];
  for (let y = Math.ceil(top / size) * size; y < bottom; y += size)
    for (let x = Math.ceil(left / size) * size; x < right; x += size) squares.push({ x, y });
  return squares;
}

/**
 * Where new tokens go: the empty squares nearest to `beside`, or else to the selected token, the latest to join the
 * fight, or the middle of the map. On a full map they share squares.
 */
export function freeSquares(scene: Scene.Implementation, count: number, beside?: Token): object[] {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const floor = beside ? floorOf(beside) : floorInView(scene);
  const here = scene.tokens.filter((token) => isOnFloor(token, floor));
  const selected = canvas.ready ? canvas.tokens!.controlled[0]?.document : null;
  const neighbour = [beside, selected, game.combat?.combatants.contents.at(-1)?.token].find(
    (one) => one && here.includes(one),
  );
  const centre = neighbour ?? { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };

  const covers = (token: Token, { x, y }: Point) =>
    x + size > token.x && x < token.x + token.width * size && y + size > token.y && y < token.y + token.height * size;
  const distance = ({ x, y }: Point) => Math.hypot(x - centre.x, y - centre.y);
  const nearest = squaresOf(scene, centre).sort((a, b) => distance(a) - distance(b));
  const free = nearest.filter((square) => !here.some((token) => covers(token, square)));
  const squares = [...free, ...nearest];
  return Array.from({ length: count }, (_, index) => ({ ...squares[index % squares.length], ...floor }));
}
