import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { colaConLimit } from "../../src/analysis/cola-con-limit.ts";

function forAnyQueue(check) {
  const property = fc.property(fc.integer({ min: 1, max: 8 }), fc.array(fc.anything()), (limit, added) => {
    const queue = new colaConLimit(limit);
    for (const element of added) queue.addElement(element);
    check(queue, limit, added);
  });
  fc.assert(property, { seed: 1 });
}

describe("colaConLimit", () => {
  it("is as long as what was added, up to the limit", () => {
    forAnyQueue((queue, limit, added) => expect(queue.length()).toBe(Math.min(limit, added.length)));
  });

  it("is empty only until something is added", () => {
    forAnyQueue((queue, _, added) => expect(queue.isEmpty()).toBe(added.length === 0));
  });

  it("holds the latest elements, newest first", () => {
    forAnyQueue((queue, limit, added) => {
      expect([...queue]).toEqual(added.slice(-limit).reverse());
      expect(queue.at(0)).toBe(added.at(-1));
      expect(queue.at(-1)).toBe(added.slice(-limit)[0]);
      expect(queue.at(limit)).toBeUndefined();
    });
  });

  it.each([0, -1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, "3", undefined])("refuses a limit of %s", (limit) => {
    expect(() => new colaConLimit(limit)).toThrow(RangeError);
  });
});
