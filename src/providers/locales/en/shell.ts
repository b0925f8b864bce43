export const messages = {
  ra: {
    notification: {
      i18n_error: 'This language could not be loaded. Please try again.',
    },
  },
  shell: {
    menu: 'Main menu',
    user_menu: 'My account',
    language: 'Language',
    dark_mode: 'Dark mode',
    light_mode: 'Light mode',
  },
  menu: {
    products: 'Products',
    orders: 'Orders',
    warehouse: 'Warehouse',
    receipt: 'Stock-in',
    delivery: 'Stock-out',
    abilities: 'Cash',
    debt: 'Debts',
    accounts: 'Accounts',
  },
  errors: {
    not_found: 'Page not found',
    not_found_hint: 'This address does not exist, or is not for your account.',
    no_permission: 'You do not have permission to see this',
    no_permission_hint: 'Ask the store owner to add it to your role.',
    system: 'System error',
    system_hint: 'Please try again later.',
    go_home: 'Go to the home page',
  },
  auth: {
    sign_in: 'Sign in',
    sign_out: 'Sign out',
    intro: "Your store's sales, stock and debts.",
  },
  setup: {
    title: 'Welcome to Sokho',
    intro: "Create the administrator's account and the first store. You can change these details later.",
    needs_link: 'Open the set-up link that Sokho printed in the terminal when it started.',
    account: 'Your account',
    store: 'Your store',
    submit: 'Get started',
  },
  resources: {
    setup: {
      fields: {
        name: 'Full name',
        store: {
          name: 'Store name',
          is_company: 'Type of business',
          business_name: 'Registered name',
          supplier_tax_code: 'Tax code',
          address: 'Address',
          phone: 'Store phone',
          default_vat: 'Default VAT rate',
          prices_include_vat: 'Prices include VAT',
        },
      },
    },
  },
};
