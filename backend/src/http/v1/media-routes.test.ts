import { randomBytes } from 'node:crypto';
import { LIMITS } from '@bigbrain/core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { newHost } from '../../testing/people';
import { canvas } from '../../testing/sample-games';
import { ok, refusal, TestServer } from '../../testing/test-server';

const svg = (side: number): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><circle r="9"/></svg>`);

async function uploader() {
  const server = await TestServer.start();
  const host = await newHost(server);
  const upload = (bytes?: Buffer) => host.call<{ url: string }>('POST /api/v1/media', bytes);
  async function stored(bytes: Buffer) {
    const response = await fetch(server.url + (await ok(upload(bytes))).url);
    return { headers: response.headers, picture: await sharp(await response.arrayBuffer()).metadata() };
  }
  return { server, upload, stored };
}

test('a 12 MB phone photo is turned upright, scaled down and stripped of its metadata', async () => {
  const { stored } = await uploader();
  const photo = await sharp(randomBytes(4000 * 3000 * 3), { raw: { width: 4000, height: 3000, channels: 3 } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Hana' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '48/1 12/1 30/1' } })
    .jpeg({ quality: 97, optimiseCoding: false })
    .toBuffer();
  expect(photo.length).toBeGreaterThan(12e6);
  const { picture } = await stored(photo);
  expect(picture).toMatchObject({ format: 'webp', width: 1200, height: 1600 });
  expect(picture.exif).toBeUndefined();
});

test('a picture keeps its transparency and one address, and any site may cache and show it', async () => {
  const { stored, upload } = await uploader();
  const png = await canvas(20, 10).png().toBuffer();
  const { picture, headers } = await stored(png);
  expect(picture).toMatchObject({ width: 20, height: 10, hasAlpha: true });
  expect(await ok(upload(png))).toEqual(await ok(upload(png)));
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': expect.stringContaining('immutable'),
    'cross-origin-resource-policy': 'cross-origin',
  });
});

test('an animation keeps its frames, and an SVG becomes pixels', async () => {
  const { stored } = await uploader();
  const frames = [
    await canvas(9, 9).removeAlpha().png().toBuffer(),
    await canvas(9, 9).removeAlpha().negate().png().toBuffer(),
  ];
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  expect((await stored(gif)).picture).toMatchObject({ pages: 2, width: 9 });
  expect((await stored(svg(24))).picture).toMatchObject({ format: 'webp', width: LIMITS.imageSide });
});

test('what is not a picture, or is too large a one, is refused', async () => {
  const { server, upload } = await uploader();
  expect(await refusal(upload(Buffer.from('{"not": "a picture"}')))).toBe('400 bad-image');
  expect(await refusal(upload())).toBe('400 bad-image');
  expect(await refusal(upload(svg(8000)))).toBe('413 image-too-large');
  expect(await refusal(upload(Buffer.alloc(LIMITS.imageBytes + 1)))).toBe('413 image-too-large');
  expect(await refusal(server.call('POST /api/v1/media', svg(24)))).toBe('401 signed-out');
});
