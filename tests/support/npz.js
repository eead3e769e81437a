import assert from "node:assert/strict";

/** The arrays of an `.npz` whose files are stored, by name. @param {Buffer} zip */
export function arraysOf(zip) {
  const arrays = {};
  for (let at = 0; zip.readUInt32LE(at) === 0x04034b50;) {
    const nameEnd = at + 30 + zip.readUInt16LE(at + 26);
    const name = zip.toString("utf8", at + 30, nameEnd - ".npy".length);
    const start = nameEnd + zip.readUInt16LE(at + 28);
    const npy = zip.subarray(start, (at = start + zip.readUInt32LE(at + 18)));
    assert.equal(npy.toString("latin1", 0, 8), "\x93NUMPY\x01\x00");
    const dataStart = 10 + npy.readUInt16LE(8);
    const [, type, sides] = /'<(\w+)'.*False.*\((.*)\)/.exec(npy.toString("latin1", 10, dataStart));
    const Values = { f4: Float32Array, f8: Float64Array }[type] ?? Uint32Array;
    const data = new Values(Uint8Array.from(npy.subarray(dataStart)).buffer);
    arrays[name] = { type, shape: sides.match(/\d+/g)?.map(Number) ?? [], data };
  }
  return arrays;
}
