/** How far the table has got with a death. */
export interface Burial {
  buried: boolean;
  mourned: boolean;
  replaced: boolean;
  /** They died for want of HP, which a surgeon can mend (D27). */
  operable: boolean;
}

/** The GM's commands that are still open. */
export function burialSteps({ buried, mourned, replaced, operable }: Burial): string[] {
  const steps = buried
    ? { replaceCharacter: !replaced, mourn: !mourned, exhume: true }
    : { surgery: operable, bury: true };
  return Object.entries(steps).flatMap(([command, open]) => (open ? command : []));
}
