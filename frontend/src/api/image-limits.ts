import { LIMITS, megabytes, Refusal } from '@bigbrain/core';

export const imageTooLarge = (): Refusal =>
  new Refusal('image-too-large', { megabytes: megabytes(LIMITS.imageBytes), megapixels: LIMITS.imagePixels / 1e6 });
