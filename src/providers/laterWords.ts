import { addVietnamese } from './i18nProvider';

// The build makes this a script of its own, and puts here the texts that the way to a sale does not need.
declare const LATER_WORDS: Parameters<typeof addVietnamese>[0];

addVietnamese(LATER_WORDS);
