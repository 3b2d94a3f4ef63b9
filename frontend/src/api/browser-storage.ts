/** One JSON value in the browser. Storage can be full or forbidden; the value then lasts as long as the page. */
export interface Slot<Value> {
  read(): Value | null;
  /** Null removes it. Returns whether the value will survive a reload. */
  write(value: Value | null): boolean;
}

const unstored = new Map<string, unknown>();

function slot<Value>(area: 'localStorage' | 'sessionStorage', name: string): Slot<Value> {
  const key = `bigbrain.${name}`;
  const fallbackKey = `${area}.${name}`;
  return {
    read() {
      if (unstored.has(fallbackKey)) return unstored.get(fallbackKey) as Value | null;
      try {
        return JSON.parse(window[area].getItem(key) ?? 'null') as Value | null;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        window[area].removeItem(key);
        if (value !== null) window[area].setItem(key, JSON.stringify(value));
        unstored.delete(fallbackKey);
        return true;
      } catch {
        unstored.set(fallbackKey, value);
        return false;
      }
    },
  };
}

/** Shared by every tab, and kept when they close. */
export const browserSlot = <Value>(name: string): Slot<Value> => slot('localStorage', name);

/** This tab's alone. It survives a reload. */
export const tabSlot = <Value>(name: string): Slot<Value> => slot('sessionStorage', name);
