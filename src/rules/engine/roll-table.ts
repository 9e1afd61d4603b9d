export interface TableRow {
  from: number;
  to: number;
  key: string;
}

/** Its words are at `DB.table.<id>`. The build makes a RollTable of each one in a `tables.ts`. */
export interface Table<R extends TableRow = TableRow> {
  formula: string;
  icon: string;
  rows: readonly R[];
}

/** A total past either end reads as that end (D6, D30). */
export function lookUp<R extends TableRow>({ rows }: Table<R>, total: number): R {
  return rows.find((row) => total <= row.to) ?? rows.at(-1)!;
}
