export const messages = {
  dashboard: {
    menu: 'Dashboard',
    title: 'General statistics',
  },
  first_steps: {
    title: 'First steps',
    progress: '%{done} of %{total} steps to your first paid sale are done.',
    product: 'Add a product',
    product_hint: 'Its name, unit and price',
    supplier: 'Add a supplier',
    supplier_hint: 'Who you buy from',
    agent: 'Add an agent',
    agent_hint: 'Who buys from you',
    receipt: 'Receive goods',
    receipt_hint: 'Records stock and its cost',
    order: 'Make a sale',
    order_hint: 'Write and approve the first order',
    voucher: 'Collect money',
    voucher_hint: 'A receipt voucher lowers the debt',
  },
};
