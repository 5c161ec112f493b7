import { peakMegabytes, run, slidewise } from "./harness.mjs";
import { duration, memoryRow } from "./table.mjs";

export default function census() {
  const command = slidewise(["census", "--size", "4x3", "--format", "json"]);
  const { output, ms } = run(command);
  const found = JSON.parse(output).counts.reduce((a, b) => a + b);
  if (found !== 239_500_800) throw new Error(`the census found ${found} boards`);
  return [{ work: "Census of 4x3", ours: duration(ms) }, memoryRow("Its peak memory", peakMegabytes(command), 512)];
}
