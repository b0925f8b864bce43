import type * as vi from './vi';

export type MessageKey = keyof typeof vi.messages;
/** The name of a field, column, choice or sheet. */
export type Label = keyof typeof vi.labels;

export interface Locale {
  messages: Record<MessageKey, string>;
  labels: Record<Label, string>;
}
