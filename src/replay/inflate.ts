import { Inflate } from "fflate";
import { ByteWriter, damaged, ReplayError } from "./bytes.ts";

/** Deflate packs about 1,000 to 1 at best, so one piece never overshoots a limit by much. */
const PIECE = 16 * 1024;
/** The code of fflate's error for a stream that ends too soon. */
const UNEXPECTED_END = 0;

/** Unpacks raw deflate, as much of it as there is. */
export function inflate(packed: Uint8Array, limit: number): { bytes: Uint8Array; isWhole: boolean } {
  const output = new ByteWriter();
  const stream = new Inflate((piece) => {
    if (output.bytes.length + piece.length > limit) throw tooLarge();
    output.append(piece);
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE) stream.push(packed.subarray(at, at + PIECE));
    stream.push(new Uint8Array(), true);
    return { bytes: output.bytes, isWhole: true };
  } catch (error) {
    if (error instanceof ReplayError) throw error;
    if ((error as { code?: number }).code === UNEXPECTED_END) return { bytes: output.bytes, isWhole: false };
    throw damaged("it does not unpack");
  }
}

/** A busy room records about 1 MB an hour, unpacked, and a script that edits discs in every tick about 30. */
export const MAX_UNPACKED_MB = 64;

export const tooLarge = (): ReplayError =>
  new ReplayError(`The replay is too large: it holds more than ${MAX_UNPACKED_MB} MB.`);
