import type { Game, Question } from './game-schema';

/** Our server keeps each picture at this path, followed by the hash of its content. */
export const MEDIA_PATH = '/media/';

export const isInlineImage = (address: string): boolean => /^data:image\/[\w.+-]+;base64,/i.test(address);

export const isStoredImage = (address: string): boolean => /^\/media\/[\w.-]{1,100}$/.test(address);

export function isImageAddress(address: string): boolean {
  return isInlineImage(address) || isStoredImage(address) || /^https?:\/\/\S{1,2000}$/i.test(address);
}

/** A copy of the game with each picture's address converted, one at a time and once for each distinct picture. */
export async function convertImages(game: Game, convert: (address: string) => Promise<string>): Promise<Game> {
  const converted = new Map<string, string>();
  const once = async (address: string): Promise<string> => {
    const result = converted.get(address) ?? (await convert(address));
    converted.set(address, result);
    return result;
  };
  const questions: Question[] = [];
  for (const question of game.questions) {
    const { media } = question;
    questions.push(
      media?.kind === 'image' ? { ...question, media: { ...media, url: await once(media.url) } } : question,
    );
  }
  return { ...game, ...(game.thumbnail !== undefined && { thumbnail: await once(game.thumbnail) }), questions };
}
