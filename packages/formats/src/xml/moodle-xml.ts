import type { Draft, DraftGame, DraftMedia } from '../draft';
import { readHtml, type RichText } from '../html-text';
import { gradedChoice, shuffleIfRightIsFirst, withOurMaths } from '../moodle';
import { Unreadable } from '../read-result';
import { typeNamed } from '../words';
import { child, childrenNamed, parseXml, type XmlElement } from './walk-xml';

const PICTURE_TYPES = new Map(
  Object.entries({ png: 'png', jpg: 'jpeg', jpeg: 'jpeg', gif: 'gif', webp: 'webp', svg: 'svg+xml' }),
);

export function readMoodleXml(xml: string): DraftGame {
  const quiz = parseXml(xml);
  if (quiz?.name !== 'quiz') throw new Unreadable(quiz?.name === 'Workbook' ? 'other-spreadsheet' : 'not-a-quiz');
  const questions = childrenNamed(quiz, 'question').filter(({ attributes }) => attributes.type !== 'category');
  return { drafts: shuffleIfRightIsFirst(questions.map(readQuestion)) };
}

function readQuestion(question: XmlElement, index: number): Draft {
  const kind = question.attributes.type ?? '';
  const { text, media } = readRich(child(question, 'questiontext'));
  const graded = childrenNamed(question, 'answer').map((answer) => ({
    ...readRich(answer),
    credit: Number.parseFloat(answer.attributes.fraction ?? '0'),
    feedback: readRich(child(answer, 'feedback')).text,
  }));
  const choice = gradedChoice(graded, {
    general: readRich(child(question, 'generalfeedback')).text,
    several: /^(?:false|0)$/i.test(child(question, 'single')?.text.trim() ?? ''),
  });
  // Before Moodle 2, a question's one picture stood beside its text.
  const oldName = child(question, 'image')?.text.trim();
  if (oldName) media.push({ url: dataUrl(oldName, child(question, 'image_base64')) ?? oldName });
  const draft: Draft = { place: { unit: 'question', number: index + 1 }, text, media, ...choice };
  const type = typeNamed(kind);
  if (kind === '' || type === undefined) {
    return { ...draft, fault: { code: 'unsupported-type', params: { type: kind } } };
  }
  return type === 'choice' ? draft : { ...draft, type };
}

/** HTML belongs in CDATA, but files written by hand have it as elements. */
const innerHtml = ({ content }: XmlElement): string =>
  content
    .map((part) => {
      if (typeof part === 'string') return part;
      const source = part.attributes.src === undefined ? '' : ` src="${part.attributes.src}"`;
      return `<${part.name}${source}>${innerHtml(part)}</${part.name}>`;
    })
    .join('');

function readRich(element: XmlElement | undefined): RichText {
  const body = child(element, 'text');
  if (!element || !body) return { text: element?.text.trim() ?? '', media: [] };
  const format = element.attributes.format;
  if (format === 'plain_text') return { text: body.text.trim(), media: [] };
  const source = innerHtml(body);
  const isHtml = format === 'html' || /<\/\w+>|<(?:br|img)\b|&#?\w{1,32};/i.test(source);
  const { text, media } = isHtml ? readHtml(source) : { text: source.trim(), media: [] };
  const files = new Map(childrenNamed(element, 'file').map((file) => [file.attributes.name, file]));
  return { text: withOurMaths(text), media: media.slice(0, 10).map((found) => embedded(found, files)) };
}

function embedded(media: DraftMedia, files: Map<string | undefined, XmlElement>): DraftMedia {
  if (!media.url.startsWith('@@PLUGINFILE@@')) return media;
  const written = media.url.split(/[?#]/)[0]?.split('/').at(-1) ?? '';
  const name = new URLSearchParams(`name=${written.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? '';
  return { ...media, url: dataUrl(name, files.get(name) ?? files.get(written)) ?? media.url };
}

function dataUrl(name: string, file: XmlElement | undefined): string | undefined {
  const type = PICTURE_TYPES.get(name.split('.').at(-1)?.toLowerCase() ?? '');
  const base64 = file?.text.replace(/\s/g, '');
  return type && base64 ? `data:image/${type};base64,${base64}` : undefined;
}
