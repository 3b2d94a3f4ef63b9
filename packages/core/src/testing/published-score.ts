/**
 * `round(points × (1 − seconds ÷ duration ÷ 2))`, never below half, as players are told. It shares nothing with the
 * code under test, and uses exact fractions because floating point misplaces some halves.
 */
export function publishedPoints(points, elapsedMs, durationMs) {
  const denominator = BigInt(durationMs) * 2n;
  const lost = BigInt(points) * BigInt(Math.min(elapsedMs, durationMs));
  const roundsUp = (lost % denominator) * 2n <= denominator;
  return points - Number(lost / denominator) - (roundsUp ? 0 : 1);
}

export function publishedScore(question, attempt) {
  const right = attempt && attempt.selection.toSorted().join() === question.correctAnswers.toSorted().join();
  return right ? publishedPoints(question.points, attempt.elapsedMs, question.duration * 1000) : 0;
}
