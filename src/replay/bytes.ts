// The game's own encodings of numbers and text. All are big-endian.

/** A file that cannot be read as a replay. The message names the cause. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
}

export const damaged = (what: string): ReplayError => new ReplayError(`The replay is damaged: ${what}.`);

/** Reading past the end throws a `RangeError`. */
export class ByteReader {
  readonly view: DataView;
  at = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get isAtEnd(): boolean {
    return this.at >= this.#bytes.length;
  }

  /** Moves on, and returns where it was. */
  skip(count: number): number {
    this.at += count;
    return this.at - count;
  }

  take(count: number): Uint8Array {
    if (this.at + count > this.#bytes.length) throw new RangeError("The bytes have run out");
    return this.#bytes.subarray(this.skip(count), this.at);
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  /** Seven bits a byte, the lowest first. */
  varint(): number {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 7) {
      const byte = this.u8();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
    throw damaged("a number is too long");
  }
}

export class ByteWriter {
  #bytes = new Uint8Array(1024);
  view = new DataView(this.#bytes.buffer);
  #length = 0;

  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  /** Returns where the new bytes start. It may replace `view`. */
  reserve(count: number): number {
    if (this.#length + count > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#length + count));
      larger.set(this.#bytes);
      this.#bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    this.#length += count;
    return this.#length - count;
  }

  append(bytes: ArrayLike<number>): void {
    const at = this.reserve(bytes.length);
    this.#bytes.set(bytes, at);
  }

  u8(value: number): void {
    const at = this.reserve(1);
    this.#bytes[at] = value;
  }

  varint(value: number): void {
    for (; value >= 0x80; value >>>= 7) this.u8(value | 0x80);
    this.u8(value);
  }
}

/** How one kind of value lies in bytes, said once for both directions. */
export interface Codec<T> {
  read(reader: ByteReader): T;
  write(writer: ByteWriter, value: T): void;
}

type Setter = "setUint16" | "setInt16" | "setInt32" | "setUint32" | "setFloat32" | "setFloat64";

const numberOf = (size: number, setter: Setter, read: Codec<number>["read"]): Codec<number> => ({
  read,
  write(writer, value) {
    const at = writer.reserve(size);
    writer.view[setter](at, value);
  },
});

export const u8: Codec<number> = { read: (reader) => reader.u8(), write: (writer, value) => writer.u8(value) };
export const varint: Codec<number> = { read: (reader) => reader.varint(), write: (writer, n) => writer.varint(n) };
export const u16 = numberOf(2, "setUint16", (reader) => reader.view.getUint16(reader.skip(2)));
export const i16 = numberOf(2, "setInt16", (reader) => reader.view.getInt16(reader.skip(2)));
export const i32 = numberOf(4, "setInt32", (reader) => reader.view.getInt32(reader.skip(4)));
export const u32 = numberOf(4, "setUint32", (reader) => reader.view.getUint32(reader.skip(4)));
export const f32 = numberOf(4, "setFloat32", (reader) => reader.view.getFloat32(reader.skip(4)));
export const f64 = numberOf(8, "setFloat64", (reader) => reader.view.getFloat64(reader.skip(8)));

export const mapped = <Stored, T>(
  codec: Codec<Stored>,
  parse: (stored: Stored) => T,
  make: (value: T) => Stored,
): Codec<T> => ({
  read: (reader) => parse(codec.read(reader)),
  write: (writer, value) => codec.write(writer, make(value)),
});

export const flag: Codec<boolean> = mapped(u8, Boolean, Number);

/** A value that is stored as its place in a list. Any other number means the first. */
export const oneOf = <const T>(number: Codec<number>, values: readonly T[]): Codec<T> =>
  mapped(
    number,
    (place) => values[place] ?? values[0],
    (value) => Math.max(values.indexOf(value), 0),
  );

/** The fields lie in the order in which they are given. */
export function record<T>(fields: { [Key in keyof T]: Codec<T[Key]> }): Codec<T> {
  const keys = Object.keys(fields) as (keyof T)[];
  return {
    read(reader) {
      // A copy of a finished object has room for every field, and keeps one shape.
      const value = { ...fields } as T;
      for (const key of keys) value[key] = fields[key].read(reader);
      return value;
    },
    write(writer, value) {
      for (const key of keys) fields[key].write(writer, value[key]);
    },
  };
}

export const listOf = <T>(item: Codec<T>, count = u8): Codec<readonly T[]> => ({
  read(reader) {
    const items: T[] = [];
    for (let left = count.read(reader); left > 0; left--) items.push(item.read(reader));
    return items;
  },
  write(writer, items) {
    count.write(writer, items.length);
    for (const each of items) item.write(writer, each);
  },
});

export const optional = <T>(codec: Codec<T>): Codec<T | null> => ({
  read: (reader) => (flag.read(reader) ? codec.read(reader) : null),
  write(writer, value) {
    flag.write(writer, value !== null);
    if (value !== null) codec.write(writer, value);
  },
});

export const bytesOf = (count: Codec<number>): Codec<Uint8Array> => ({
  read: (reader) => reader.take(count.read(reader)),
  write(writer, bytes) {
    count.write(writer, bytes.length);
    writer.append(bytes);
  },
});

/** Its length is stored plus one, and 0 is no text. */
export const optionalText: Codec<string | null> = {
  read(reader) {
    const size = reader.varint();
    return size === 0 ? null : decodeText(reader.take(size - 1));
  },
  write(writer, value) {
    const bytes = encodeText(value ?? "");
    writer.varint(value === null ? 0 : bytes.length + 1);
    writer.append(bytes);
  },
};

export const name: Codec<string> = mapped(optionalText, (value) => value ?? "", String);
export const text: Codec<string> = mapped(bytesOf(varint), decodeText, encodeText);

/** The game applies UTF-8 to each half of an emoji, which `TextDecoder` and `TextEncoder` refuse to do. */
function decodeText(bytes: Uint8Array): string {
  let result = "";
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes[at++];
    const following = lead < 0xc0 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    let code = following === 0 ? lead : lead & (0x3f >> following);
    for (let count = 0; count < following; count++) code = (code << 6) | (bytes[at++] & 0x3f);
    result += String.fromCodePoint(Math.min(code, 0x10ffff));
  }
  return result;
}

function encodeText(value: string): Uint8Array {
  const bytes: number[] = [];
  for (let at = 0; at < value.length; at++) {
    const code = value.charCodeAt(at);
    if (code < 0x80) bytes.push(code);
    else if (code < 0x800) bytes.push(0xc0 | (code >> 6), 0x80 | (code & 0x3f));
    else bytes.push(0xe0 | (code >> 12), 0x80 | ((code >> 6) & 0x3f), 0x80 | (code & 0x3f));
  }
  return Uint8Array.from(bytes);
}
