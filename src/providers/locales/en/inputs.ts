import type * as vi from '../vi/inputs';

export const messages: typeof vi.messages = {
  named: {
    add: 'Add “%{name}”',
    type_to_add: 'Type a name to add it',
  },
  form: {
    remove_image: 'Remove image',
  },
  password_meter: {
    name: 'Password strength',
    length: '8 characters or more',
    lowercase: 'Lower case',
    uppercase: 'Upper case',
    digit: 'Digit',
    special: 'Special character',
  },
};
