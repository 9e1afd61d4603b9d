const CLOSE = 20;
const RANGED = 300;

/** Distance counts in three bands (D32). */
export const rangeBand = (feet: number) => (feet <= CLOSE ? "close" : feet <= RANGED ? "ranged" : "far");

/** Undefined on a map in miles, hexes or the like. Maps in metres take 1.5 m for 5 feet. */
export function inFeet(distance: number, units: string): number | undefined {
  // "Ft." reads as "ft".
  const unit = units.trim().toLowerCase().replace(/\.$/, "");
  if (["", "ft", "feet", "foot", "'"].includes(unit)) return distance;
  // "m", "meter" or "metres"
  return /^(m|met(er|re)s?)$/.test(unit) ? (distance * 10) / 3 : undefined;
}
