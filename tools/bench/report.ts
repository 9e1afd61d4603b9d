type Cell = string | number | null;

/** Rows of figures under one title. Each row has the same keys, which head the columns. */
export interface Section {
  title: string;
  rows: Record<string, Cell>[];
  goals: Goal[];
}

export interface Goal {
  goal: string;
  /** The worst case. */
  found: string;
  met: boolean;
}

export const rounded = (value: number): number => Number(value.toFixed(value < 100 ? 1 : 0));

/** A goal that no figure is over `most`. None if there are no figures. */
export function atMost(goal: string, most: number, figures: [name: string, value: number][]): Goal[] {
  const [worst] = figures.toSorted((a, b) => b[1] - a[1]);
  return worst ? [{ goal, found: `${worst[1]} (${worst[0]})`, met: worst[1] <= most }] : [];
}

/** A Markdown table, padded so that it reads as well in a terminal. */
function tabulate(rows: Record<string, Cell>[]): string {
  const heads = Object.keys(rows[0]!);
  const cells = [heads, ...rows.map((row) => heads.map((head) => String(row[head] ?? "")))];
  const widths = heads.map((_, column) => Math.max(3, ...cells.map((row) => row[column]!.length)));
  cells.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return cells.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(" | ")} |`).join("\n");
}

const goalLine = ({ goal, found, met }: Goal) =>
  `- ${goal}. This is ${met ? "met" : "NOT met"}: the worst found is ${found}.`;

export function describe(machine: string, sections: Section[]): string {
  const goals = sections.flatMap(({ goals }) => goals.map(goalLine));
  const parts = sections
    .filter(({ rows }) => rows.length)
    .map(({ title, rows }) => `### ${title}\n\n${tabulate(rows)}`);
  return [machine, ...parts, ...(goals.length ? [`### Goals\n\n${goals.join("\n")}`] : [])].join("\n\n");
}
