import { wordList } from './word-list';

/** The entries of obscenity's English list whose patterns are safe to look for inside a name. */
export const LIBRARY_WORDS = wordList(`
  africoon arabush bastard bestiality blowjob bollocks buttplug chingchong cunt deepthroat dildo doggystyle
  ejaculate fellatio gangbang handjob incest lubejob masturbate retard vagina whore
`);

/** Rude wherever they stand in a word. */
export const RUDE_ANYWHERE = wordList(`
  arsehole asshole bitch biatch bullshit cocksuck dickhead dumbass faggot fuck fvck fcuk hitler jackass jerkoff
  nigga nigger orgasm paedophil pedophil phuck pussy raghead shithead towelhead wanker wetback
`);

/** Rude alone or among `COMPANIONS`, but also part of real names: Cassandra, Hancock, Harshit, Siriporn. */
export const RUDE_ALONE = wordList(`
  anal anus arse ass ballsack bastard beaner bellend boner boob boobie btch chink clit cock coon cum cunt darkie
  dick dyke fag fagot fck fcker fcking fuk fuker fuking fuq gook hentai horny jizz kike kkk milf nazi negro niga
  nigg nutsack orgy paedo paki pedo penis piss pissed porn porno prick rape raped rapist scrotum sex sexy shit
  shite shitter shitting shitty slut slutty spastic spaz spic stfu testicle tit tittie titty tosser tranny turd
  twat wank wanking whore wog
`);

/** Harmless words that rude ones get run together with. */
export const COMPANIONS = wordList(`
  bag big bitch black boi boy breath captain dumb eat eater face fat fuck girl hair hairy hard hat head heil hole
  holy horse hot hub huge iam ilike ilove im kick king kiss lick licker lil little lord lover master mc me mega mr
  mrs my off queen shot slayer small smart smelly stain star suck sucker super the tiny ur wad wipe xx you your
`);
