import { expect, it } from 'vitest';
import { canBuildOn } from './node-version.js';

it.each(['20.19.0', '22.12.0', '24.0.0', '100.0.0'])('Node %s can build the project', (version) => {
  expect(canBuildOn(version)).toBe(true);
});

it.each(['12.22.9', '18.20.4', '20.2.0', '20.18.3', '21.7.3', '22.11.0'])('Node %s is too old', (version) => {
  expect(canBuildOn(version)).toBe(false);
});
