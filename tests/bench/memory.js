// The peak resident size of a new process that answers one large JSON request.
import { randomBuildings } from "../support/inputs.js";
import { memoryOf } from "../support/service.js";
import { factor, megabytes, printRow, requestTime, saved } from "./measure.js";
import { startOurs, withServers } from "./peers.js";

const MAX_RATIO = 6;

export const benchMemory = () =>
  withServers([startOurs], (ours) => {
    const body = JSON.stringify({ buildings: randomBuildings(500000, 9999) });
    requestTime(`${ours.url}/skyline`, saved("input", body));
    const peak = memoryOf(ours.pid, "VmHWM");
    const isMissed = peak > MAX_RATIO * body.length;
    printRow(
      "500,000 buildings as JSON, peak resident size",
      "the body",
      megabytes(peak),
      megabytes(body.length),
      factor(peak / body.length),
      `at most ${MAX_RATIO}×${isMissed ? " MISSED" : ""}`,
    );
    if (isMissed) process.exitCode = 1;
  });
