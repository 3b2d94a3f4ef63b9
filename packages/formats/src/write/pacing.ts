const SLICE_MS = 8;

/** Awaited between small steps of long work, it lets the event loop run whenever a slice of time is used up. */
export type Pause = () => Promise<void>;

export function pacer(): Pause {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  };
}

/** Copies chunk by chunk, since a large file in one go would hold the event loop. */
export async function joinBytes(chunks: Uint8Array[], pause: Pause): Promise<Uint8Array> {
  const bytes = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
    await pause();
  }
  return bytes;
}
