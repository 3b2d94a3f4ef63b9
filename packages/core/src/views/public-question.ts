import type { Media, Question } from '../game/game-schema';
import type { PublicQuestion, SolvedQuestion } from './view-schemas';

const publicMedia = (media: Media): Media =>
  media.kind === 'image' ? { kind: 'image', url: media.url, alt: media.alt } : { kind: 'youtube', url: media.url };

/** Copies field by field, so that nothing added to a question later reaches players by accident. */
export function publicQuestion({ id, type, text, duration, points, media, answers }: Question): PublicQuestion {
  return {
    id,
    type,
    text,
    duration,
    points,
    ...(media && { media: publicMedia(media) }),
    answers: answers.map((answer) => ({ id: answer.id, text: answer.text })),
  };
}

export function solvedQuestion(question: Question, isVoid = false): SolvedQuestion {
  const { correctAnswers, explanation } = question;
  return {
    ...publicQuestion(question),
    correctAnswers,
    ...(explanation?.trim() && { explanation }),
    ...(isVoid && { void: true }),
  };
}
