/** A question's id comes from whoever wrote the game's file, so it can hold anything. */
export const questionPath = (gameId: number, questionId: string): string =>
  `/game/${gameId}/question/${encodeURIComponent(questionId)}`;
