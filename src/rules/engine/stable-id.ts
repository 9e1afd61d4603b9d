const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

const hex = (bits: number): string => BYTES[(bits >>> 8) & 0xff]! + BYTES[bits & 0xff]!;

/** A Foundry id (16 letters and digits) that is always the same for the same text: 64-bit FNV-1a. */
export function stableId(text: string): string {
  // In two halves, since a forecast makes too many ids for BigInt. The prime is 2 ** 40 + 0x1b3.
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (let i = 0; i < text.length; i++) {
    low = (low ^ text.charCodeAt(i)) >>> 0;
    const product = low * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return hex(high >>> 16) + hex(high) + hex(low >>> 16) + hex(low);
}
