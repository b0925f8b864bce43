import type * as vi from '../vi/brands';

export const messages: typeof vi.messages = {
  resources: {
    brands: {
      name: 'ブランド',
      create: 'ブランドを追加',
      empty: 'ブランドを追加すると、商品の分類や絞り込みができます。',
      fields: {
        name: 'ブランド名',
      },
    },
  },
};
