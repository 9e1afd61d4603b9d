interface Dice3d {
  showForRoll(roll: Roll, user: User.Implementation, synchronize: boolean): Promise<boolean>;
  waitFor3DAnimationByMessageID(id: string): Promise<boolean>;
}

const LONGEST_ANIMATION_MS = 8000;

export const dice3d = (): Dice3d | undefined => (game as { dice3d?: Dice3d }).dice3d;

/** The module's promise can hang once the dice have landed, so it has a time limit. */
export async function diceLanded(messageId: string): Promise<void> {
  await Promise.race([
    dice3d()?.waitFor3DAnimationByMessageID(messageId),
    new Promise((resolve) => setTimeout(resolve, LONGEST_ANIMATION_MS)),
  ]);
}
