/** Each place where two pieces of plain data differ. */
export function differences(was, is, path = []) {
  if (typeof was !== "object" || typeof is !== "object" || !was || !is) return was === is ? [] : [{ path, was, is }];
  return Object.keys({ ...was, ...is }).flatMap((key) => differences(was[key], is[key], [...path, key]));
}

const brief = (value) => String(JSON.stringify(value?.name ?? value)).slice(0, 60);

export const describe = ({ path, was, is }) => `${path.join(" ")}: was ${brief(was)}, is ${brief(is)}`;
