import { Inflate } from "fflate";
import { ByteWriter, damaged, ReplayError } from "./bytes.ts";

/** Deflate packs about 1,000 to 1 at best, so one piece never overshoots a limit by much. */
const PIECE = 16 * 1024;
/** The code of fflate's error for a stream that ends too soon. */
const UNEXPECTED_END = 0;

/** Unpacks raw deflate, as much of it as there is. Throws `tooLarge()` past `limit` bytes. */
export function inflate(
  packed: Uint8Array,
  limit: number,
  tooLarge: () => ReplayError,
): { bytes: Uint8Array; isWhole: boolean } {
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
