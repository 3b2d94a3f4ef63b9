import sharp from 'sharp';

export async function picture(width, height, background = '#5FE0A8') {
  const buffer = await sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();
  return { name: 'picture.png', mimeType: 'image/png', buffer };
}

export const dataUrl = ({ mimeType, buffer }) => `data:${mimeType};base64,${buffer.toString('base64')}`;

export const naturalSize = (image) => image.evaluate((element) => [element.naturalWidth, element.naturalHeight]);
