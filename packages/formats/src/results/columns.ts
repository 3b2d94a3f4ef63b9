import type { Column } from '../write/sheet';

export const figure = (header: string): Column => ({ header, width: Math.max(9, header.length + 3) });

export const words = (header: string, width: number): Column => ({ header, width });

export const tenths = (value: number | null): number | null => (value === null ? null : Math.round(value * 10) / 10);

export const inSeconds = (ms: number | null): number | null => (ms === null ? null : Math.round(ms) / 1000);
