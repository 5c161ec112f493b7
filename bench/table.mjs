const COLUMNS = ["work", "ours", "yardstick", "ratio", "target"];

export function duration(ms) {
  return ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

export function verdict(target, met) {
  return `${target}: ${met ? "met" : "MISSED"}`;
}

/** A row for two measurements from `race`. */
export function ratioRow(work, ours, yardstick, maxRatio) {
  const ratio = ours.ms / yardstick.ms;
  return {
    work,
    ours: duration(ours.ms),
    yardstick: `${duration(yardstick.ms)} (${yardstick.name})`,
    ratio: `${ratio.toFixed(2)}x`,
    target: maxRatio && verdict(`at most ${maxRatio}x`, ratio <= maxRatio),
  };
}

export function speedupRow(work, ours, baseline, least) {
  const speedup = baseline.ms / ours.ms;
  return {
    ...ratioRow(work, ours, baseline),
    ratio: `${speedup.toFixed(2)}x faster`,
    target: verdict(`at least ${least}x`, speedup >= least),
  };
}

export function limitRow(work, value, max, format = String) {
  return { work, ours: format(value), target: verdict(`at most ${format(max)}`, value <= max) };
}

export function memoryRow(work, megabytes, maxMegabytes) {
  if (megabytes === undefined) return { work, ours: "needs /usr/bin/time" };
  return {
    work,
    ours: `${megabytes.toFixed(0)} MB`,
    target: maxMegabytes && verdict(`under ${maxMegabytes} MB`, megabytes < maxMegabytes),
  };
}

/** Prints Markdown. The docs take the figures, without the targets. */
export function printTable(rows) {
  const heading = COLUMNS.map((column) => column[0].toUpperCase() + column.slice(1));
  const body = rows.map((row) => COLUMNS.map((column) => row[column] ?? ""));
  const widths = heading.map((title, index) => Math.max(title.length, ...body.map((cells) => cells[index].length)));
  for (const cells of [heading, widths.map((width) => "-".repeat(width)), ...body]) {
    console.log(`| ${cells.map((cell, index) => cell.padEnd(widths[index])).join(" | ")} |`);
  }
}
