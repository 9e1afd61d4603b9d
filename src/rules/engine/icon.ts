/** The build ships each icon that is named in a call to this. */
export const icon = (name: string): string => `systems/deathbringer/icons/${name}.svg`;
