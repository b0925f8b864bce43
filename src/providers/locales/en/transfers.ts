import type * as vi from '../vi/transfers';

export const messages: typeof vi.messages = {
  lines: {
    columns: {
      cost: 'Value',
    },
  },
  resources: {
    transfers: {
      name: 'Transfers',
      create: 'New transfer',
      empty: 'Goods sent to or received from another store appear here.',
      cancel: 'Cancel transfer',
      cancel_effect: 'The goods leave the receiving store and return to the sender.',
      approve_effect:
        'The goods leave %{from} and enter %{to} at once, at average cost. A product that the receiver lacks is created there with the same code.',
      same_store: 'Choose a store other than the sender.',
      one_store: 'A transfer needs an account that belongs to two or more stores.',
      directions: {
        out: 'Sent',
        in: 'Received',
      },
      fields: {
        code: 'Code',
        store_name: 'From store',
        to_store_name: 'To store',
        direction: 'Direction',
        cost: 'Value',
      },
    },
  },
};
