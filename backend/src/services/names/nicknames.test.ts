import { LIMITS } from '@bigbrain/core';
import { expect, test } from 'vitest';
import { isRudeName } from './name-filter';
import { nickname } from './nicknames';

test('a full room gets nicknames that differ, fit and pass the filter', () => {
  const names = Array.from({ length: LIMITS.playersPerSession }, (_, index) => nickname('654321', index + 1));
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => name.length > LIMITS.playerName || !/^\w+ \w+( \d)?$/.test(name))).toEqual([]);
  expect(names.filter((name) => !/\d/.test(name)).filter(isRudeName)).toEqual([]);
});
