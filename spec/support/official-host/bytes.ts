// The host's wire types. Big-endian; text is UTF-8 applied to each UTF-16 unit.

export const u16 = (n) => [(n >>> 8) & 255, n & 255];
export const u32 = (n) => [...u16(n >>> 16), ...u16(n)];
export const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >>> 7)]);
export const sized = (bytes) => [...varint(bytes.length), ...bytes];

function units(text) {
  return text.split("").flatMap((unit) => {
    const code = unit.charCodeAt(0);
    if (code < 0x80) return [code];
    if (code < 0x800) return [0xc0 | (code >> 6), 0x80 | (code & 63)];
    return [0xe0 | (code >> 12), 0x80 | ((code >> 6) & 63), 0x80 | (code & 63)];
  });
}

export const text = (value) => sized(units(value));
export const optionalText = (value) => (value == null ? [0] : [...varint(units(value).length + 1), ...units(value)]);
export const buffer = (bytes) => Uint8Array.from(bytes).buffer;

export function reader(data) {
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
  let at = 0;
  const read = {
    u8: () => bytes[at++],
    u16: () => (read.u8() << 8) | read.u8(),
    i32: () => (read.u16() << 16) | read.u16(),
    varint() {
      const low = read.u8();
      return low < 128 ? low : (low & 127) | (read.varint() << 7);
    },
    take(count = bytes.length - at) {
      at += count;
      return bytes.subarray(at - count, at);
    },
    text() {
      const end = read.varint() + at;
      let result = "";
      while (at < end) {
        const lead = read.u8();
        const extra = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : 2;
        let code = extra ? lead & (extra === 1 ? 31 : 15) : lead;
        for (let i = 0; i < extra; i++) code = (code << 6) | (read.u8() & 63);
        result += String.fromCharCode(code);
      }
      return result;
    },
  };
  return read;
}
