import { expect, test } from 'vitest';
import { joinOrigin } from './join-link';

test.each([
  ['http://localhost:5005', null, '192.0.2.7', 'http://192.0.2.7:5005'],
  ['http://[::1]:3000', null, '192.0.2.7', 'http://192.0.2.7:3000'],
  ['http://localhost:5005', null, null, 'http://localhost:5005'],
  ['http://quiz.test:5005', null, '192.0.2.7', 'http://quiz.test:5005'],
  ['http://localhost:5005', 'https://quiz.example/', '192.0.2.7', 'https://quiz.example'],
])(
  'browsing at %s with public URL %s and network address %s, phones go to %s',
  (here, publicUrl, lanAddress, expected) => {
    expect(joinOrigin({ publicUrl, lanAddress }, here)).toBe(expected);
  },
);
