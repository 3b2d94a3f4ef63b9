export const wordList = (text: string): string[] => text.trim().split(/\s+/);
