import { expect, test } from 'vitest';
import { Sender } from 'ws';
import { textFrame } from './text-frame';

test.each([0, 125, 126, 65_535, 65_536])('a text of %i bytes is framed as ws frames it', (bytes) => {
  const text = 'é'.repeat(bytes >> 1) + 'x'.repeat(bytes % 2);
  expect(textFrame(text).equals(Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 })))).toBe(true);
});
