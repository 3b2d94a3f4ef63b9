import { expect, test } from 'vitest';
import { cloudRows } from './cloud-rows';

const entries = (length) =>
  Array.from({ length }, (_, index) => ({ text: `word${index}`, count: length - index, right: false, hidden: false }));

test.each([1, 2, 12, 60])('a cloud of %i has each word once, and the commonest in its middle row', (length) => {
  const rows = cloudRows(entries(length));
  expect(
    rows
      .flat()
      .map(({ rank }) => rank)
      .sort((a, b) => a - b),
  ).toEqual([...Array(length).keys()]);
  expect(rows[Math.floor(rows.length / 2)].map(({ rank }) => rank)).toContain(0);
});

test('no entries make no rows', () => {
  expect(cloudRows([])).toEqual([]);
});
