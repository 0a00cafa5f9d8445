import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { describeFault } from "../../src/hosts/stray-faults.ts";

test.each([
  ["connect ECONNREFUSED 203.0.113.7:3128", "connect ECONNREFUSED [address]:3128"],
  [
    "candidate:1 1 udp 1 2001:db8::7 9 typ srflx raddr ::1",
    "candidate:1 1 udp 1 [address] 9 typ srflx raddr [address]",
  ],
  ["to [2001:DB8:0:1:2:3:4:5]:9, 2001:db8:0:1:2:3:4:5:443", "to [[address]]:9, [address]"],
  ["from ::ffff:203.0.113.7.", "from [address]."],
  ["peer:2001:db8::7 left", "peer:[address] left"],
  ["Invalid URL: wss://lobby.example/host?token=secret", "Invalid URL: [address]"],
  ["webrtc::Error at 12:30:01\r\n\u001b[2Jsecond line", "webrtc::Error at 12:30:01 [2Jsecond line"],
  [null, "null"],
])("the fault %j is shown as %j", (fault, line) => {
  expect(describeFault(fault)).toBe(line);
});

test("an error keeps its name and the place that threw it", () => {
  const stack = "TypeError: bad\n    at Timeout._onTimeout (file:///srv/node_modules/haxball.js/src/index.js:2841:14)";
  expect(describeFault(Object.assign(new TypeError("bad"), { stack }))).toBe("TypeError: bad (index.js:2841)");
});

test("a process outlives exceptions and rejections, and logs ten of them a minute", () => {
  const program = `
    import { outliveStrayFaults } from "./src/hosts/stray-faults.ts";
    let now = 0;
    outliveStrayFaults(console, { now: () => now });
    console.warn = console.log;
    for (let n = 1; n <= 50; n++) Promise.reject("rejection " + n);
    setTimeout(() => { now = 60_000; setTimeout(() => console.log("alive")); throw "exception"; });`;
  const output = execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", program]);
  expect(String(output).trim().split("\n").slice(8)).toEqual([
    expect.stringMatching(/rejection 9$/),
    expect.stringMatching(/rejection 10 Further ones/),
    expect.stringMatching(/exception$/),
    "alive",
  ]);
});
