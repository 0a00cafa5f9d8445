import { useEffect, useState } from "preact/hooks";
import { useBeat } from "../beat.ts";

/** The store's latest answer to a question that is asked on every beat, and whenever its inputs change. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[] = [], beatMs?: number): T | undefined {
  const [beat] = useBeat(beatMs);
  const [latest, setLatest] = useState<{ answer?: T; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (answer) => isWanted && setLatest({ answer }),
      (error) => isWanted && setLatest({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [beat, ...inputs]);
  if (latest.error) throw latest.error;
  return latest.answer;
}
