export const SPECTATORS = 0;
export const RED = 1;
export const BLUE = 2;

export type Side = typeof RED | typeof BLUE;
export type Team = typeof SPECTATORS | Side;

export const SIDES: readonly Side[] = [RED, BLUE];

export const opponentOf = (side: Side): Side => (side === RED ? BLUE : RED);

export interface BySide<T> {
  red: T;
  blue: T;
}

export const sideName = (side: Side): keyof BySide<unknown> => (side === RED ? "red" : "blue");
