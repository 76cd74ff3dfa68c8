import type { Translator } from '../i18n/translator.js';

/** What a dialog needs to speak the player's language. */
export type Words = Pick<Translator, 't' | 'find' | 'date' | 'language'>;
