import type * as vi from '../vi/inputs';

export const messages: typeof vi.messages = {
  named: {
    add: '„%{name}“ anlegen',
    type_to_add: 'Zum Anlegen einen Namen eingeben',
  },
  form: {
    remove_image: 'Bild entfernen',
  },
  password_meter: {
    name: 'Passwortstärke',
    length: 'Mindestens 8 Zeichen',
    lowercase: 'Kleinbuchstabe',
    uppercase: 'Großbuchstabe',
    digit: 'Ziffer',
    special: 'Sonderzeichen',
  },
};
