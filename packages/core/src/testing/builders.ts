import { copyQuestion, DEFAULT_OPTIONS, isRefusal, LOBBY_RUN } from '..';

/** A finished single-choice question with the answers a, b and c, of which b is right. */
export const aQuestion = (changes = {}) => ({
  id: 'q1',
  type: 'single',
  text: 'Which river flows through Vienna?',
  duration: 20,
  points: 1000,
  answers: [
    { id: 'a', text: 'Rhine' },
    { id: 'b', text: 'Danube' },
    { id: 'c', text: 'Elbe' },
  ],
  correctAnswers: ['b'],
  ...changes,
});

export const aGame = (questions, changes = {}) => ({ format: 'bigbrain/1', name: 'Rivers', questions, ...changes });

export const aSession = (questions, run = {}, options = {}) => ({
  pin: '123456',
  gameId: 1,
  title: 'Rivers',
  foreign: false,
  options: { ...DEFAULT_OPTIONS, ...options },
  locked: false,
  run: { ...LOBBY_RUN, ...run },
  questions: questions.map(copyQuestion),
});

export const someSeats = (count) => Array.from({ length: count }, (_, id) => ({ id, name: `Player ${id}` }));

export const anAttempt = (selection, elapsedMs = 0) => ({ selection, seq: 1, elapsedMs });

/** The same numbers on every run, from the Park-Miller generator. */
export function seededRandom(seed = 1) {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** The code with which an action is refused, or null if it goes through. Any other error fails the test. */
export function refusalOf(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (isRefusal(error)) return error.code;
    throw error;
  }
}
