import { expect, it } from 'vitest';
import { explainListenFailure } from './listen-failure';

const systemError = (code, syscall) => Object.assign(new Error(code), { code, syscall });

it.each([
  ['EACCES', 'listen', 'You may not listen on port 80.'],
  ['EADDRNOTAVAIL', 'listen', 'quiz is not an address of this computer.'],
  ['ENOTFOUND', 'getaddrinfo', 'quiz is not an address of this computer.'],
])('%s from %s is explained as: %s', (code, syscall, words) => {
  expect(explainListenFailure(systemError(code, syscall), 'quiz', 80).message).toContain(words);
});

it('a file that may not be opened is not blamed on the port', () => {
  const error = systemError('EACCES', 'open');
  expect(explainListenFailure(error, 'quiz', 80)).toBe(error);
});
