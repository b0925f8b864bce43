import type * as vi from '../vi/assignments';

export const messages: typeof vi.messages = {
  resources: {
    assignments: {
      name: 'Assigned products',
      create: 'Assign products',
      empty: "This person has no products yet. Assign some, or copy another person's.",
      all: {
        name: 'Products',
        empty: 'The store has no product on sale.',
      },
      meaning: 'Each person sells only the products assigned to them, at or above the assigned price.',
      choose_seller: 'Choose a sales person',
      choose_products: 'Please select products',
      needs_price: 'Enter a price for “%{name}”',
      bad_price: 'Not a valid price',
      update: 'Update prices',
      remove: 'Remove',
      remove_title: 'Remove this product? |||| Remove %{smart_count} products?',
      remove_message: 'This person will no longer see or sell them.',
      clone: 'Copy',
      clone_title: 'Copy from another person',
      clone_hint:
        "Adds that person's products at their prices. Shared products take the copied price, and the rest stay.",
      fields: {
        name: 'Product name',
        code: 'Code',
        cost_price: 'Cost price',
        price: 'List price',
        assigned_price: 'Assigned price',
        market_price: 'Market price',
        discount: 'Discount',
        clone_id: 'Copy from',
      },
    },
  },
};
