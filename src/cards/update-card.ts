/** Anyone may delete their card at any moment, even while its update is on its way. Gives whether it was still there. */
export async function updateCard(message: ChatMessage.Implementation, changes: object): Promise<boolean> {
  const exists = () => game.messages.has(message.id!);
  try {
    if (exists()) await message.update(changes as ChatMessage.UpdateData);
  } catch (error) {
    if (exists()) throw error;
  }
  return exists();
}
