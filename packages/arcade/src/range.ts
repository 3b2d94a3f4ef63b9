/** The whole numbers from 0 up to, but not including, `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
