/** "123 456" is easier to read from the back of a hall. */
export const spacedPin = (pin: string): string => (pin.length === 6 ? `${pin.slice(0, 3)} ${pin.slice(3)}` : pin);

/** The PIN in what a player typed or pasted, or null. Spaces, dashes and full-width digits are all fine. */
export function parsePin(typed: string): string | null {
  const pin = typed
    .normalize('NFKC')
    .replace(/^.*\/join\//, '')
    .replace(/[\s-]/g, '');
  return /^\d{1,12}$/.test(pin) ? pin : null;
}
